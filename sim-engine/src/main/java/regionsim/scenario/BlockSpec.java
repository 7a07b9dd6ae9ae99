package regionsim.scenario;

import java.util.OptionalDouble;

/**
 * How a family's data blocks are encoded and compressed.
 *
 * @param ratio bytes on disk for each raw byte, where the user has measured it
 */
public record BlockSpec(Encoding encoding, Codec codec, OptionalDouble ratio) {
  public static final BlockSpec PLAIN =
      new BlockSpec(Encoding.NONE, Codec.NONE, OptionalDouble.empty());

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
    UNNAMED
  }
}
