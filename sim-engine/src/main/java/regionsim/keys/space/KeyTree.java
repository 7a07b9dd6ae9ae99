package regionsim.keys.space;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a key range into a few subtrees by following its two ends down the levels.
 *
 * @param rowsByLag whether each lag stands for a value of some fields, and so has rows of its own
 */
public record KeyTree(List<KeyLevel> levels, RequestSet root, boolean rowsByLag) {
  /**
   * A boundary does not divide a subtree with less than this share, which all counts as above it. A
   * region with such a share would hold a gigabyte of a table of a hundred petabytes.
   */
  private static final double NEGLIGIBLE = 1e-8;

  /** The tree as one of several, with a share of the requests and rows of its own. */
  public KeyTree withShare(double share) {
    List<OrdinalRange> when =
        root.when().stream()
            .map(all -> new OrdinalRange(all.from(), all.to(), all.lag(), share * all.weight()))
            .toList();
    return new KeyTree(levels, root.during(when), true);
  }

  /** Whether a region boundary can reach a level that moves, so that shares change over time. */
  public boolean moves() {
    double share = 1;
    for (KeyLevel level : levels) {
      if (level instanceof MovingLevel) {
        return share >= NEGLIGIBLE;
      }
      share *= level instanceof FieldLevel field ? field.heaviest() : 1;
    }
    return false;
  }

  /** The subtrees from {@code start} up to {@code end}, which is open if null, in key order. */
  public List<KeySubtree> subtrees(String start, @Nullable String end) {
    List<KeySubtree> subtrees = new ArrayList<>();
    descend(new KeySubtree(this, 0, "", root), start, end, subtrees);
    return subtrees;
  }

  /** {@code start} and {@code end} are the range's ends without the subtree's prefix. */
  private void descend(
      KeySubtree subtree, String start, @Nullable String end, List<KeySubtree> subtrees) {
    if (end != null && end.isEmpty()) {
      return;
    }
    boolean complete = subtree.depth == levels.size();
    if (complete || (start.isEmpty() && end == null) || subtree.set.share() < NEGLIGIBLE) {
      if (complete ? start.isEmpty() : end == null) {
        subtrees.add(subtree);
      }
      return;
    }
    KeyLevel level = levels.get(subtree.depth);
    String next = start;
    for (String value : prefixes(level.widths(), start, end)) {
      RequestSet tied = level.at(subtree.set, value);
      if (tied == null) {
        continue;
      }
      if (value.compareTo(next) >= 0) {
        addBetween(subtree, next, value, subtrees);
        next = value.concat("\0");
      }
      descend(
          new KeySubtree(this, subtree.depth + 1, subtree.prefix.concat(value), tied),
          start.startsWith(value) ? start.substring(value.length()) : "",
          end != null && end.startsWith(value) ? end.substring(value.length()) : null,
          subtrees);
    }
    addBetween(subtree, next, end, subtrees);
  }

  private void addBetween(
      KeySubtree subtree, String from, @Nullable String to, List<KeySubtree> subtrees) {
    if (to == null || from.compareTo(to) < 0) {
      RequestSet set = levels.get(subtree.depth).between(subtree.set, from, to);
      if (set != null) {
        subtrees.add(new KeySubtree(this, subtree.depth, subtree.prefix, set));
      }
    }
  }

  /** The prefixes of the ends. For a key with such a value, a deeper level decides its side. */
  private static Set<String> prefixes(BitSet widths, String start, @Nullable String end) {
    Set<String> prefixes = new TreeSet<>();
    for (int width = widths.nextSetBit(0); width >= 0; width = widths.nextSetBit(width + 1)) {
      if (width <= start.length()) {
        prefixes.add(start.substring(0, width));
      }
      if (end != null && width <= end.length()) {
        prefixes.add(end.substring(0, width));
      }
    }
    return prefixes;
  }
}
