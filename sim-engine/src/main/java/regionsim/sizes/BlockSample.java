package regionsim.sizes;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleToLongFunction;
import java.util.stream.IntStream;
import regionsim.keys.KeySource;
import regionsim.keys.RowKey;
import regionsim.keys.SortedRows;
import regionsim.keys.Span;
import regionsim.scenario.BlockSpec;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.Write;

/**
 * Finds what an encoding and a codec make of one writer's cells, by building a few of a file's data
 * blocks. Values come from the family's sample, or else are random bytes.
 */
public final class BlockSample {
  /** What each cell's sequence id takes in the sample, as in a region with a million edits. */
  public static final int SEQUENCE_ID_BYTES = 4;

  /** Blocks and values are cut to this, which is beyond the reach of most codecs' matches. */
  private static final int LONGEST = 256 << 10;

  /** Each unit of effort builds so many bytes of blocks, and looks at so many runs of rows. */
  private static final int BYTES = 16 << 10;

  private static final int RUNS = 2;

  /** A row's cells beyond so many are like those before. */
  private static final int MOST_CELLS = 10_000;

  /** The sequence ids of a file's cells lie within about so many of each other. */
  private static final int SEQUENCE_IDS = 1 << 20;

  /** Steps of this through the quantiles cover the sizes of values evenly. */
  private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;

  private final FamilySpec family;
  private final HFileFormat file;
  private final Cells cells;
  private final SplittableRandom random = new SplittableRandom(0);
  private final byte[] familyName;
  private final List<byte[]> qualifiers;
  private final String values;
  private final int longest;
  private final SortedRows rows;
  private final double versions;
  private long valueCount;
  private double valueBytes;

  private BlockEncoder block;
  private double count;
  private double raw;
  private double encoded;
  private double compressed;

  /**
   * The cells that one writer has in a file.
   *
   * @param writes how many of the span's requests wrote them, over all of the table's regions
   * @param row the cells of one write
   * @param millis the timestamp of the request with an ordinal
   */
  public record Cells(
      KeySource keys,
      Span span,
      double writes,
      Write.Kind kind,
      Write.Cells row,
      DoubleToLongFunction millis,
      boolean haveSequenceIds) {}

  /**
   * What the blocks showed.
   *
   * @param savedPerCell the bytes that the encoding saves, which are below 0 if it adds an index
   * @param codecRatio bytes on disk for each encoded byte
   */
  public record Savings(double savedPerCell, double codecRatio) {}

  private BlockSample(FamilySpec family, Cells cells, int effort) {
    this.family = family;
    this.cells = cells;
    file = new HFileFormat(family);
    familyName = RowKey.utf8(family.name()).toBytes();
    qualifiers =
        IntStream.range(0, Math.min(MOST_CELLS, cells.row.count()))
            .mapToObj(i -> cells.kind == Write.Kind.DELETE ? "" : "q" + i)
            .sorted()
            .map(name -> name.getBytes(StandardCharsets.US_ASCII))
            .toList();
    values = family.blocks().sampleValues();
    longest = values.isEmpty() ? LONGEST : Math.min(LONGEST, values.length());
    // The larger the values, the less an error in the keys matters.
    double key = CellSize.data(cells.keys.rowLength(), familyName.length, 2, 0);
    double ofKeys = key / (key + cells.row.size().mean()) / qualifiers.size();
    int runs = (int) Math.ceil(RUNS * effort * Math.min(1, 2 * ofKeys));
    rows = new SortedRows(cells.keys, cells.span, cells.writes, runs, random);
    versions = rows.versions(family.versions());
    block = new BlockEncoder(family.blocks().encoding());
  }

  /** An effort of 8 takes some milliseconds, and is right to a few percent. */
  public static Savings of(FamilySpec family, Cells cells, int effort) {
    BlockSample sample = new BlockSample(family, cells, effort);
    while (sample.raw < (double) BYTES * effort) {
      sample.addRow();
    }
    return sample.savings();
  }

  private Savings savings() {
    // Random bytes do not shrink, so those by which the sample misses the mean size can be added.
    double missing =
        values.isEmpty() ? count * (cells.row.size().mean() - valueBytes / valueCount) : 0;
    double ratio = Math.max(count, compressed + missing) / Math.max(count, encoded + missing);
    return new Savings((raw - encoded) / count, ratio);
  }

  private void addRow() {
    SortedRows.Written row = rows.next();
    List<Double> writes = new ArrayList<>(List.of(row.ordinal()));
    double apart = cells.span.length() * rows.count() / cells.writes;
    for (double more = Math.min(MOST_CELLS, versions) - random.nextDouble(); more > 1; more--) {
      writes.add(writes.get(writes.size() - 1) - apart * random.nextExponential());
    }
    byte[] key = row.key().toBytes();
    double rawBefore = raw;
    for (byte[] qualifier : qualifiers) {
      for (double write : writes) {
        double ordinal = Math.max(cells.span.from(), write);
        long millis = cells.millis.applyAsLong(ordinal);
        add(new BlockEncoder.Cell(key, familyName, qualifier, millis, value(), idOf(ordinal)));
        if (raw - rawBefore > LONGEST) {
          return;
        }
      }
    }
  }

  private void add(BlockEncoder.Cell cell) {
    block.add(cell);
    double encodedRatio = (double) block.encodedBytes() / block.rawBytes();
    if (block.rawBytes() >= Math.min(longest, file.capacity(encodedRatio))) {
      byte[] bytes = block.finish();
      BlockSpec spec = family.blocks();
      count += block.cells();
      raw += block.rawBytes();
      encoded += bytes.length;
      compressed +=
          spec.isRatioGiven() ? bytes.length : Codecs.compressedLength(spec.codec(), bytes);
      block = new BlockEncoder(spec.encoding());
    }
  }

  private long idOf(double ordinal) {
    double ids = Math.min(SEQUENCE_IDS, cells.writes);
    double place = (ordinal - cells.span.from()) / cells.span.length();
    return cells.haveSequenceIds ? SEQUENCE_IDS + (long) (place * ids) : 0;
  }

  /** The sample's values are laid end to end, and cut to the sizes that the workload writes. */
  private byte[] value() {
    long size = cells.row.size().quantile(++valueCount * GOLDEN % 1);
    byte[] value = new byte[(int) Math.min(longest, size)];
    if (values.isEmpty()) {
      random.nextBytes(value);
    } else {
      for (int i = 0; i < value.length; i++) {
        value[i] = (byte) values.charAt((int) ((valueBytes + i) % values.length()));
      }
    }
    valueBytes += value.length;
    return value;
  }
}
