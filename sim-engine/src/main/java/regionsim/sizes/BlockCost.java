package regionsim.sizes;

import regionsim.scenario.BlockSpec;

/** Processor seconds for each byte that goes into an encoder or a codec, and comes back out. */
record BlockCost(double write, double read) {
  private static final BlockCost FREE = new BlockCost(0, 0);

  static BlockCost of(BlockSpec.Codec codec) {
    return switch (codec) {
      case NONE -> FREE;
      case SNAPPY, UNNAMED, LZ4, LZO -> megabytesPerSecond(400, 1500);
      case ZSTD -> megabytesPerSecond(200, 800);
      case GZ, BROTLI -> megabytesPerSecond(35, 300);
      case BZIP2, LZMA -> megabytesPerSecond(8, 40);
    };
  }

  static BlockCost of(BlockSpec.Encoding encoding) {
    return switch (encoding) {
      case NONE, ROW_INDEX_V1 -> FREE;
      case PREFIX, DIFF, FAST_DIFF -> megabytesPerSecond(2000, 4000);
    };
  }

  private static BlockCost megabytesPerSecond(double write, double read) {
    return new BlockCost(1e-6 / write, 1e-6 / read);
  }
}
