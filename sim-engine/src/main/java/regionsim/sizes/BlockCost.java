package regionsim.sizes;

import regionsim.scenario.BlockSpec.Codec;
import regionsim.scenario.BlockSpec.Encoding;

/**
 * Processor seconds to write and to read, as CodecBenchmark and EncodingBenchmark measure them on
 * one core of an AMD EPYC. docs/compression.md has the method.
 */
record BlockCost(double write, double read) {
  private static final BlockCost FREE = new BlockCost(0, 0);

  /** The ratio to which a codec brought one kind of values, and its nanoseconds for each byte. */
  private record Measured(double ratio, double write, double read) {}

  /**
   * For each uncompressed byte of data that shrinks to the ratio, between JSON and random bytes.
   */
  static BlockCost perByte(Codec codec, double ratio) {
    return switch (codec.measuredAs()) {
      case SNAPPY -> at(ratio, new Measured(0.31, 0.82, 0.78), new Measured(0.98, 0.21, 0.25));
      case LZ4 -> at(ratio, new Measured(0.29, 0.93, 0.37), new Measured(0.94, 0.61, 0.23));
      case LZO -> at(ratio, new Measured(0.31, 1.46, 0.71), new Measured(0.94, 1.19, 0.23));
      case ZSTD -> at(ratio, new Measured(0.19, 1.99, 0.47), new Measured(0.92, 1.79, 0.054));
      case GZ -> at(ratio, new Measured(0.18, 9.89, 1.83), new Measured(0.93, 13.9, 2.54));
      case BZIP2 -> at(ratio, new Measured(0.14, 76.9, 13.2), new Measured(0.94, 102, 29.6));
      default -> FREE;
    };
  }

  /** For each cell, beyond what a plain one takes. */
  static BlockCost perCell(Encoding encoding) {
    return switch (encoding) {
      case NONE, ROW_INDEX_V1 -> FREE;
      case PREFIX -> nanoseconds(84, 0);
      case DIFF -> nanoseconds(92, 8);
      case FAST_DIFF -> nanoseconds(86, 2);
    };
  }

  private static BlockCost at(double ratio, Measured json, Measured random) {
    double part = Math.max(0, Math.min(1, (ratio - json.ratio) / (random.ratio - json.ratio)));
    return nanoseconds(
        json.write + part * (random.write - json.write),
        json.read + part * (random.read - json.read));
  }

  private static BlockCost nanoseconds(double write, double read) {
    return new BlockCost(1e-9 * write, 1e-9 * read);
  }
}
