package regionsim.keys.space;

import java.util.AbstractList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Key trees that tell apart the slots of time in which a quickly turning part has each of its
 * values. The ranges of each root are laid out slot by slot, equally many for each.
 *
 * @param depth that of the first level which turns
 * @param length of a slot, in seconds if it is {@code timed}, or else in requests
 * @param origin where the first slot begins, in the same unit
 */
public record SlotTrees(
    List<KeyTree> trees, int depth, int slots, double length, double origin, boolean timed) {
  /**
   * One ordinal of every lag, in their order. It is a view, as a range needs only a few of them.
   */
  static final class Moment extends AbstractList<OrdinalRange> {
    private final List<OrdinalRange> lags;
    private final long ordinal;

    Moment(List<OrdinalRange> lags, long ordinal) {
      this.lags = lags;
      this.ordinal = ordinal;
    }

    @Override
    public OrdinalRange get(int lag) {
      return lags.get(lag).within(ordinal, ordinal + 1);
    }

    @Override
    public int size() {
      return lags.size();
    }
  }

  /** Whether the ends of a range with these subtrees reach a level that turns. */
  public boolean divides(List<KeySubtree> subtrees) {
    return subtrees.stream().anyMatch(subtree -> subtree.depth >= depth);
  }

  /** A range's share of the requests in each slot, while slower parts stand at an ordinal. */
  public double[] shares(String start, @Nullable String end, long ordinal) {
    double[] shares = new double[slots];
    for (KeyTree tree : trees) {
      List<OrdinalRange> now = new Moment(tree.root().when(), ordinal);
      int perSlot = now.size() / slots;
      KeyTree present = new KeyTree(tree.levels(), tree.root().during(now), false);
      for (KeySubtree subtree : present.subtrees(start, end)) {
        double share = subtree.set.share();
        for (OrdinalRange range : subtree.set.when()) {
          shares[range.lag() / perSlot] += range.weight() * share;
        }
      }
    }
    return shares;
  }
}
