package regionsim.keys.space;

import org.jspecify.annotations.Nullable;

/** The keys of a cell, which all start with the same bytes from the levels above some depth. */
public final class Box {
  final int depth;
  final String prefix;
  final Cell cell;
  private @Nullable Rows rows;

  Box(int depth, String prefix, Cell cell) {
    this.depth = depth;
    this.prefix = prefix;
    this.cell = cell;
  }

  Rows rows() {
    if (rows == null) {
      rows = cell.rows();
    }
    return rows;
  }
}
