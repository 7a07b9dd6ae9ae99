package regionsim.keys.space;

import org.jspecify.annotations.Nullable;

/** The keys of a cell, which all start with the same bytes from the levels above some depth. */
public final class KeySubtree {
  final int depth;
  final String prefix;
  final RequestSet cell;
  private @Nullable RowWeights rows;

  KeySubtree(int depth, String prefix, RequestSet cell) {
    this.depth = depth;
    this.prefix = prefix;
    this.cell = cell;
  }

  RowWeights rows() {
    if (rows == null) {
      rows = cell.rows();
    }
    return rows;
  }
}
