package regionsim.scenario;

import java.util.OptionalDouble;

/**
 * How a family's data blocks are encoded and compressed.
 *
 * @param ratio bytes on disk for each raw byte, where the user has measured it
 * @param codecRatio bytes on disk for each encoded byte, likewise
 * @param sampleValues real values end to end, with one char for each byte; empty if none are known
 */
public record BlockSpec(
    Encoding encoding,
    Codec codec,
    OptionalDouble ratio,
    OptionalDouble codecRatio,
    String sampleValues) {
  public static final BlockSpec PLAIN = new BlockSpec(Encoding.NONE, Codec.NONE, "");

  /** HBase's DataBlockEncoding. */
  public enum Encoding {
    NONE,
    PREFIX,
    DIFF,
    FAST_DIFF,
    ROW_INDEX_V1
  }

  /** HBase's Compression.Algorithm, and a codec of which only the ratio is known. */
  public enum Codec {
    NONE,
    SNAPPY,
    LZ4,
    LZO,
    GZ,
    ZSTD,
    BZIP2,
    LZMA,
    BROTLI,
    UNNAMED;

    /** The codec whose ratio and speed it is given: itself, or the nearest that was measured. */
    public Codec measuredAs() {
      return switch (this) {
        case LZMA -> BZIP2;
        case BROTLI -> GZ;
        case UNNAMED -> SNAPPY;
        default -> this;
      };
    }
  }

  public BlockSpec(Encoding encoding, Codec codec, String sampleValues) {
    this(encoding, codec, OptionalDouble.empty(), OptionalDouble.empty(), sampleValues);
  }

  public boolean isRatioGiven() {
    return ratio.isPresent() || codecRatio.isPresent();
  }

  /** Whether the sizes of its blocks depend on what is in their cells. */
  public boolean needsSample() {
    return encoding != Encoding.NONE || (codec != Codec.NONE && !isRatioGiven());
  }
}
