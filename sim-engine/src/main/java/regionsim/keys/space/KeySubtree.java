package regionsim.keys.space;

import org.jspecify.annotations.Nullable;

/** The keys of a set of requests that share a prefix, made by the levels above some depth. */
public final class KeySubtree {
  final int depth;
  final String prefix;
  final RequestSet set;
  private @Nullable RowWeights rows;

  KeySubtree(int depth, String prefix, RequestSet set) {
    this.depth = depth;
    this.prefix = prefix;
    this.set = set;
  }

  RowWeights rows() {
    if (rows == null) {
      rows = set.rows();
    }
    return rows;
  }
}
