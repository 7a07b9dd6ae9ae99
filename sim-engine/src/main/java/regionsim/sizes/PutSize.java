package regionsim.sizes;

import java.util.function.DoubleUnaryOperator;
import regionsim.keys.RowKey;
import regionsim.scenario.ValueSize;
import regionsim.scenario.Write;
import regionsim.settings.Settings;

/** What one write adds to a family's MemStore, and to the WAL as {@code WALCellCodec} has it. */
public record PutSize(int cells, double data, double heap) {
  public static final PutSize NONE = new PutSize(0, 0, 0);

  private static final int WAL_ENTRY = 50;
  private static final int WAL_CELL_LENGTH = 4;

  /** A prime, so that evenly spaced sizes do not fall in step with the alignment. */
  private static final int QUANTILES = 1021;

  /** Returns mean sizes where the sizes of values vary. */
  public static PutSize of(
      Write.Kind kind, Write.Cells cells, double rowLength, long serverHeap, Settings settings) {
    int family = RowKey.utf8(cells.family()).length();
    DoubleUnaryOperator overhead = data -> CellSize.heap(data, serverHeap, settings) - data;
    PutSize sum = NONE;
    // The qualifiers q0 to q9 have one length, q10 to q99 the next, and so on.
    for (int end = 10; sum.cells < cells.count(); end *= 10) {
      // A delete leaves one marker, with no qualifier, for the whole family.
      int qualifier = kind == Write.Kind.DELETE ? 0 : ("q" + sum.cells).length();
      double key = CellSize.data(rowLength, family, qualifier, 0);
      double data = key + cells.size().mean();
      double heap = data + mean(overhead, key, cells.size());
      int count = Math.min(end, cells.count()) - sum.cells;
      sum = sum.plus(new PutSize(count, count * data, count * heap));
    }
    return sum;
  }

  /** A cell's overhead varies by only a few bytes, so rare sizes hardly matter to its mean. */
  private static double mean(DoubleUnaryOperator overhead, double key, ValueSize size) {
    int count = size instanceof ValueSize.Fixed ? 1 : QUANTILES;
    double sum = 0;
    for (int i = 0; i < count; i++) {
      sum += overhead.applyAsDouble(key + (double) size.quantile((i + 0.5) / count));
    }
    return sum / count;
  }

  public PutSize plus(PutSize other) {
    return new PutSize(cells + other.cells, data + other.data, heap + other.heap);
  }

  /** The WAL entry of a put that holds just these cells. */
  public double wal(String table) {
    return WAL_ENTRY + table.length() + data + (double) WAL_CELL_LENGTH * cells;
  }
}
