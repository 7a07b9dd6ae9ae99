package regionsim.keys.space;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Cuts a key range into a few boxes by following its two ends down the levels. */
public record KeyTree(List<KeyLevel> levels, RequestSet root) {
  /**
   * A boundary does not divide a cell with less than this share; it all counts as above. A region
   * with such a share would hold a gigabyte of a table of a hundred petabytes.
   */
  private static final double NEGLIGIBLE = 1e-8;

  /** Whether a boundary can reach a level that moves. */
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

  public double meanLength() {
    return levels.stream().mapToDouble(KeyLevel::meanWidth).sum();
  }

  /** The boxes from {@code start} up to {@code end}, which is open if null, in key order. */
  public List<KeySubtree> boxes(String start, @Nullable String end) {
    List<KeySubtree> boxes = new ArrayList<>();
    descend(new KeySubtree(0, "", root), start, end, boxes);
    return boxes;
  }

  /** The ends are what is left of the range's after the box's prefix. */
  private void descend(KeySubtree box, String start, @Nullable String end, List<KeySubtree> boxes) {
    if (end != null && end.isEmpty()) {
      return;
    }
    boolean complete = box.depth == levels.size();
    if (complete || (start.isEmpty() && end == null) || box.cell.share() < NEGLIGIBLE) {
      if (complete ? start.isEmpty() : end == null) {
        boxes.add(box);
      }
      return;
    }
    KeyLevel level = levels.get(box.depth);
    String next = start;
    for (String value : prefixes(level.widths(), start, end)) {
      RequestSet tied = level.at(box.cell, value);
      if (tied == null) {
        continue;
      }
      if (value.compareTo(next) >= 0) {
        addBetween(box, next, value, boxes);
        next = value.concat("\0");
      }
      descend(
          new KeySubtree(box.depth + 1, box.prefix.concat(value), tied),
          start.startsWith(value) ? start.substring(value.length()) : "",
          end != null && end.startsWith(value) ? end.substring(value.length()) : null,
          boxes);
    }
    addBetween(box, next, end, boxes);
  }

  private void addBetween(
      KeySubtree box, String from, @Nullable String to, List<KeySubtree> boxes) {
    if (to == null || from.compareTo(to) < 0) {
      RequestSet cell = levels.get(box.depth).between(box.cell, from, to);
      if (cell != null) {
        boxes.add(new KeySubtree(box.depth, box.prefix, cell));
      }
    }
  }

  /** The values that would leave it to a deeper level on which side of an end a key lies. */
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
