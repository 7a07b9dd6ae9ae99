package regionsim.keys.space;

import org.jspecify.annotations.Nullable;

/** The keys of a set of requests that share a prefix, made by the levels above some depth. */
public final class KeySubtree {
  final KeyTree tree;
  final int depth;
  final String prefix;
  final RequestSet set;
  private volatile @Nullable RowWeights rows;

  KeySubtree(KeyTree tree, int depth, String prefix, RequestSet set) {
    this.tree = tree;
    this.depth = depth;
    this.prefix = prefix;
    this.set = set;
  }

  /** The rows of its requests in one of its ranges of ordinals. */
  RowWeights rows(OrdinalRange range) {
    if (rows == null) {
      rows = set.rows();
    }
    return tree.rowsByLag() ? rows.times(RowWeights.even(range.weight())) : rows;
  }
}
