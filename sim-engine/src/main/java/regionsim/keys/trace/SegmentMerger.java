package regionsim.keys.trace;

import java.util.Comparator;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Merges neighbouring segments of a series, the most alike first. */
public final class SegmentMerger {
  /** A {@link #contrast} of five standard deviations, since a long series has many edges to try. */
  public static final double BEYOND_CHANCE = 25;

  /** How much the segments on the two sides of an edge differ. */
  public interface Contrast {
    double at(int from, int edge, int to);
  }

  private SegmentMerger() {}

  /** The edges, with both ends, that leave at most so many segments, each unlike the next. */
  public static int[] merge(int[] edges, Contrast contrast, double least, int most) {
    int last = edges.length - 1;
    int[] before = IntStream.rangeClosed(-1, last - 1).toArray();
    int[] after = IntStream.rangeClosed(1, last + 1).toArray();
    double[] contrasts = new double[edges.length];
    TreeSet<Integer> inner =
        new TreeSet<>(Comparator.<Integer>comparingDouble(i -> contrasts[i]).thenComparing(i -> i));
    for (int i = 1; i < last; i++) {
      contrasts[i] = contrast.at(edges[i - 1], edges[i], edges[i + 1]);
      inner.add(i);
    }
    while (!inner.isEmpty() && (inner.size() >= most || contrasts[inner.first()] <= least)) {
      int gone = inner.first();
      inner.remove(gone);
      after[before[gone]] = after[gone];
      before[after[gone]] = before[gone];
      for (int i : new int[] {before[gone], after[gone]}) {
        if (i > 0 && i < last) {
          inner.remove(i);
          contrasts[i] = contrast.at(edges[before[i]], edges[i], edges[after[i]]);
          inner.add(i);
        }
      }
    }
    return IntStream.iterate(0, i -> i <= last, i -> after[i]).map(i -> edges[i]).toArray();
  }

  /** The likelihood-ratio statistic G for two counts, each over a length, having one rate. */
  public static double contrast(double first, double firstLength, double second, double length) {
    double rate = (first + second) / (firstLength + length);
    return 2 * (surprise(first, rate * firstLength) + surprise(second, rate * length));
  }

  private static double surprise(double count, double expected) {
    return count == 0 ? 0 : count * StrictMath.log(count / expected);
  }
}
