package regionsim.keys.space;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import regionsim.numeric.Bisection;

/** Keys of a range that get requests at the same times: their share by ordinal, and their rows. */
public final class RangeShare {
  /** The share is {@code shares[i]} from {@code edges[i]}, with {@code before[i]} requests past. */
  private final double[] edges;

  private final double[] shares;
  private final double[] before;
  private final RowWeights rows;
  private final int lag;

  private RangeShare(List<OrdinalRange> when, double share, RowWeights rows, long end) {
    this.rows = rows;
    lag = when.get(0).lag();
    TreeSet<Long> changes = new TreeSet<>();
    for (OrdinalRange stretch : when) {
      toggle(changes, stretch.from());
      // Whatever comes after the run's last request falls where that one did.
      if (stretch.to() < end) {
        toggle(changes, stretch.to());
      }
    }
    boolean open = !changes.add(0L);
    edges = new double[changes.size()];
    shares = new double[edges.length];
    before = new double[edges.length];
    int i = 0;
    for (long edge : changes) {
      edges[i] = (double) edge;
      shares[i] = open ? when.get(0).weight() * share : 0;
      before[i] = i == 0 ? 0 : before[i - 1] + shares[i - 1] * (edges[i] - edges[i - 1]);
      open = !open;
      i++;
    }
  }

  /** The layers of a range in a run of {@code end} requests; rows are left out unless wanted. */
  public static RangeShare[] of(List<KeySubtree> boxes, long end, boolean withRows) {
    Map<List<OrdinalRange>, List<KeySubtree>> byTime = new LinkedHashMap<>();
    for (KeySubtree box : boxes) {
      for (List<OrdinalRange> when : OrdinalRange.byLag(box.cell.when())) {
        byTime.computeIfAbsent(when, unused -> new ArrayList<>()).add(box);
      }
    }
    List<RangeShare> layers = new ArrayList<>();
    for (Map.Entry<List<OrdinalRange>, List<KeySubtree>> entry : byTime.entrySet()) {
      double share = 0;
      for (KeySubtree box : entry.getValue()) {
        share += box.cell.share();
      }
      layers.add(
          new RangeShare(
              entry.getKey(), share, withRows ? rows(entry.getValue()) : RowWeights.ONE, end));
    }
    return layers.toArray(new RangeShare[0]);
  }

  private static RowWeights rows(List<KeySubtree> boxes) {
    RowWeights.Builder rows = new RowWeights.Builder();
    boxes.forEach(box -> rows.add(box.cell.share(), box.rows()));
    return rows.build();
  }

  /** Where one stretch ends and the next begins, nothing changes. */
  private static void toggle(Set<Long> changes, long edge) {
    if (!changes.add(edge)) {
      changes.remove(edge);
    }
  }

  public double share(double ordinal) {
    return shares[Bisection.floor(edges, ordinal)];
  }

  public double nextChange(double ordinal) {
    int next = Bisection.floor(edges, ordinal) + 1;
    return next < edges.length ? edges[next] : Double.POSITIVE_INFINITY;
  }

  public double requests(double from, double to) {
    int first = Bisection.floor(edges, from);
    int last = Bisection.floor(edges, to);
    if (first == last) {
      return shares[first] * (to - from);
    }
    return shares[first] * (edges[first + 1] - from)
        + (before[last] - before[first + 1])
        + shares[last] * (to - edges[last]);
  }

  /** The first ordinal from this one on that has a share; infinite if there is none. */
  public double start(double from) {
    return share(from) > 0 ? from : nextChange(from);
  }

  /** The end of the last stretch with a share before this ordinal; 0 if there is none. */
  public double end(double to) {
    int i = Bisection.floor(edges, Math.nextDown(to));
    return shares[i] > 0 ? to : edges[i];
  }

  /** How many of the layer's requests between two ordinals leave a write that survives. */
  public double surviving(double from, double to, Survival survival) {
    double start = start(from);
    double end = end(to);
    if (start >= end) {
      return 0;
    }
    // Keys that come and go are judged over the whole span, in which their rows may come back.
    double[] pieces =
        nextChange(start) >= end ? survival.pieces(start, end) : survival.pieces(from, to);
    double sum = 0;
    for (int i = 1; i < pieces.length; i++) {
      sum +=
          requests(pieces[i - 1], pieces[i])
              * rows.mean(survival.kept(pieces[i - 1], pieces[i], lag));
    }
    return sum;
  }
}
