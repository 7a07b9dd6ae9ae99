package regionsim.sizes;

import regionsim.keys.RowKey;
import regionsim.scenario.Write;
import regionsim.settings.Settings;

/** What one write adds to one family. */
public record PutSize(int cells, double data, double heap) {
  public static final PutSize NONE = new PutSize(0, 0, 0);

  private static final int WAL_ENTRY = 50;
  private static final int WAL_CELL_LENGTH = 4;

  public static PutSize of(
      Write.Kind kind, Write.Cells cells, double rowLength, long serverHeap, Settings settings) {
    int family = RowKey.utf8(cells.family()).length();
    double data = 0;
    double heap = 0;
    for (int i = 0; i < cells.count(); i++) {
      // A delete leaves one marker, with no qualifier, for the whole family.
      int qualifier = kind == Write.Kind.DELETE ? 0 : ("q" + i).length();
      double size = CellSize.data(rowLength, family, qualifier, cells.size());
      data += size;
      heap += CellSize.heap(size, serverHeap, settings);
    }
    return new PutSize(cells.count(), data, heap);
  }

  public PutSize plus(PutSize other) {
    return new PutSize(cells + other.cells, data + other.data, heap + other.heap);
  }

  /** The WAL entry of a put that holds just these cells. */
  public double wal(String table) {
    return WAL_ENTRY + table.length() + data + (double) WAL_CELL_LENGTH * cells;
  }
}
