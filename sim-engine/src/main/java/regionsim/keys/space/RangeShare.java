package regionsim.keys.space;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** One component of a key range's share: the keys that get their requests at the same times. */
public final class RangeShare {
  /** The share of the requests by ordinal. */
  private final StepFunction steps;

  private final RowWeights rows;
  private final int lag;

  private RangeShare(List<OrdinalRange> when, double share, RowWeights rows, long end) {
    this.rows = rows;
    lag = when.get(0).lag();
    TreeSet<Long> changes = new TreeSet<>();
    for (OrdinalRange range : when) {
      toggle(changes, range.from());
      // Whatever comes after the run's last request falls where that one did.
      if (range.to() < end) {
        toggle(changes, range.to());
      }
    }
    boolean open = !changes.add(0L);
    double[] edges = changes.stream().mapToDouble(Long::doubleValue).toArray();
    double[] shares = new double[edges.length];
    for (int i = open ? 0 : 1; i < shares.length; i += 2) {
      shares[i] = when.get(0).weight() * share;
    }
    steps = new StepFunction(edges, shares);
  }

  /** The components of a range in a run of {@code end} requests, with row weights if wanted. */
  public static RangeShare[] of(List<KeySubtree> subtrees, long end, boolean withRows) {
    Map<List<OrdinalRange>, List<KeySubtree>> byTime = new LinkedHashMap<>();
    for (KeySubtree subtree : subtrees) {
      for (List<OrdinalRange> when : OrdinalRange.byLag(subtree.set.when())) {
        byTime.computeIfAbsent(when, unused -> new ArrayList<>()).add(subtree);
      }
    }
    List<RangeShare> components = new ArrayList<>();
    for (Map.Entry<List<OrdinalRange>, List<KeySubtree>> entry : byTime.entrySet()) {
      double share = 0;
      for (KeySubtree subtree : entry.getValue()) {
        share += subtree.set.share();
      }
      components.add(
          new RangeShare(
              entry.getKey(),
              share,
              withRows ? rows(entry.getValue(), entry.getKey().get(0)) : RowWeights.ONE,
              end));
    }
    return components.toArray(new RangeShare[0]);
  }

  private static RowWeights rows(List<KeySubtree> subtrees, OrdinalRange range) {
    RowWeights.Builder rows = new RowWeights.Builder();
    subtrees.forEach(subtree -> rows.add(subtree.set.share(), subtree.rows(range)));
    return rows.build();
  }

  /** Where one range of ordinals ends and the next begins, nothing changes. */
  private static void toggle(Set<Long> changes, long edge) {
    if (!changes.add(edge)) {
      changes.remove(edge);
    }
  }

  public StepFunction steps() {
    return steps;
  }

  /** The end of the last step with a share before this ordinal; 0 if there is none. */
  public double end(double to) {
    double before = Math.nextDown(to);
    return steps.at(before) > 0 ? to : steps.lastAboveZero(before);
  }

  /** How many of the component's requests between two ordinals leave a write that survives. */
  public double surviving(double from, double to, Survival survival) {
    double start = steps.firstAboveZero(from);
    double end = end(to);
    if (start >= end) {
      return 0;
    }
    // Keys that come and go are judged over the whole span, in which their rows may come back.
    double[] pieces =
        steps.nextChange(start) >= end ? survival.pieces(start, end) : survival.pieces(from, to);
    double sum = 0;
    for (int i = 1; i < pieces.length; i++) {
      sum +=
          steps.sum(pieces[i - 1], pieces[i])
              * rows.mean(survival.kept(pieces[i - 1], pieces[i], lag));
    }
    return sum;
  }
}
