package regionsim.sizes;

import regionsim.scenario.FamilySpec;
import regionsim.settings.Behaviour;
import regionsim.settings.CompactionSettings;

/**
 * The length of what HBase's {@code HFileWriterImpl} and {@code CompoundBloomFilterWriter} write.
 * Metadata has a fixed size, and the index has one level.
 */
public final class HFileFormat {
  private static final int BLOCK_HEADER = 33;
  private static final int CHECKSUM = 4;
  private static final int BYTES_PER_CHECKSUM = 16 << 10;
  private static final int INDEX_ENTRY = 25;
  private static final int BLOOM_CHUNK = 128 << 10;
  public static final int METADATA = 5_000;

  /** The index keeps a shortened key between two rows; this much is assumed to tell them apart. */
  private static final int SEPARATOR = 16;

  private final FamilySpec family;
  private final double bloomBytesPerKey;
  private final int encodedBlockSize;

  public HFileFormat(FamilySpec family) {
    this.family = family;
    encodedBlockSize =
        (int) (family.blockSize() * family.settings().get(CompactionSettings.ENCODED_BLOCK_RATIO));
    double errorRate = family.settings().get(CompactionSettings.BLOOM_ERROR_RATE);
    if (family.bloomFilter() == FamilySpec.BloomType.ROWCOL) {
      // A read asks such a filter twice, so HBase makes it finer.
      errorRate = 1 - StrictMath.sqrt(1 - errorRate);
    }
    bloomBytesPerKey = -StrictMath.log(errorRate) / (8 * StrictMath.log(2) * StrictMath.log(2));
  }

  /** The length of a file, and its parts. {@code indexAndBloom} includes the {@code bloom}. */
  public record Layout(long length, double blocks, double indexAndBloom, double bloom) {}

  public long length(CellCount count, double sequenceIdBytes, BlockFormat format) {
    return layout(count, sequenceIdBytes, format).length();
  }

  /** {@code sequenceIdBytes} is the mean over the cells. */
  public Layout layout(CellCount count, double sequenceIdBytes, BlockFormat format) {
    double blocks = blocks(count, sequenceIdBytes, format);
    double bloom = bloom(count);
    double indexAndBloom = 0;
    double data = 0;
    if (count.cells() > 0) {
      double stored = (count.data() + count.cells() * sequenceIdBytes) * format.diskRatio();
      double checksums =
          CHECKSUM * Math.ceil((BLOCK_HEADER + stored / blocks) / BYTES_PER_CHECKSUM);
      data = stored + blocks * (BLOCK_HEADER + checksums);
      indexAndBloom = blocks * indexEntry(count) + bloom;
    }
    return new Layout(Math.round(data + indexAndBloom + METADATA), blocks, indexAndBloom, bloom);
  }

  /** A block ends with the cell that fills it. */
  public double blocks(CellCount count, double sequenceIdBytes, BlockFormat format) {
    if (count.cells() <= 0) {
      return 0;
    }
    double cell = count.data() / count.cells() + sequenceIdBytes;
    return Math.ceil(count.cells() / Math.ceil(capacity(format.encodedRatio()) / cell));
  }

  /** The raw bytes that fill a block. By default either its raw or its encoded size ends it. */
  double capacity(double encodedRatio) {
    double byDefault = encodedRatio > 1 ? family.blockSize() / encodedRatio : family.blockSize();
    if (encodedBlockSize == 0) {
      return byDefault;
    }
    double encoded = encodedBlockSize / encodedRatio;
    return family.settings().has(Behaviour.RAW_SIZE_ALWAYS_ENDS_BLOCK)
        ? Math.min(encoded, family.blockSize())
        : encoded;
  }

  private static double indexEntry(CellCount count) {
    double row = count.rowBytes() / count.rows();
    double betweenRows = count.rows() / count.cells();
    return INDEX_ENTRY
        + betweenRows * (row < SEPARATOR ? row : SEPARATOR)
        + (1 - betweenRows) * row;
  }

  public double bloom(CellCount count) {
    double keys =
        switch (family.bloomFilter()) {
          case NONE -> 0;
          case ROW -> count.rows();
          case ROWCOL -> count.columns();
        };
    long needed = (long) (keys * bloomBytesPerKey);
    long last = needed % BLOOM_CHUNK;
    // The last chunk is halved for as long as it is under half full.
    return (double) (needed - last + 2 * Long.highestOneBit(last));
  }
}
