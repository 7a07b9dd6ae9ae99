package regionsim.keys.trace;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Removes sampling noise: 400,000 hashed keys over 10,000 equal regions would make the hottest look
 * 1.6 times the mean. Where keys branch on a byte and the branches differ by no more than chance,
 * they get equal weights. Hot keys keep their weights.
 */
final class SamplingNoiseFilter {
  /** Fewer requests than this say too little about their branches. */
  private static final int FEWEST = 24;

  /** The chi-squared statistic counts as chance up to this many standard deviations. */
  private static final double CHANCE = 6;

  private final SortedKeys keys;
  private final double[] weights;

  /** For each key, how many requests go to the cold keys before it. */
  private final int[] coldBefore;

  SamplingNoiseFilter(SortedKeys keys, double[] weights) {
    this.keys = keys;
    this.weights = weights;
    coldBefore = new int[keys.count() + 1];
    for (int key = 0; key < keys.count(); key++) {
      int requests = keys.firstPlace(key + 1) - keys.firstPlace(key);
      coldBefore[key + 1] = coldBefore[key] + (keys.isHot(key) ? 0 : requests);
    }
  }

  void even() {
    even(0, keys.count(), 1, 0);
  }

  private void even(int from, int to, double weight, int depth) {
    if (cold(from, to) < FEWEST || depth == SortedKeys.MAX_DEPTH) {
      for (int key = from; key < to; key++) {
        weights[key] = keys.isHot(key) ? 1 : weight;
      }
      return;
    }
    int[] edges = keys.branches(from, to);
    int[] counts =
        IntStream.range(1, edges.length).map(i -> cold(edges[i - 1], edges[i])).toArray();
    int[] used = Arrays.stream(counts).filter(count -> count > 0).toArray();
    double mean = (double) cold(from, to) / used.length;
    double chiSquare = Arrays.stream(used).mapToDouble(n -> (n - mean) * (n - mean) / mean).sum();
    int freedom = used.length - 1;
    boolean equal = chiSquare <= freedom + CHANCE * Math.sqrt(2.0 * freedom);
    for (int i = 0; i < counts.length; i++) {
      double factor = equal && counts[i] > 0 ? mean / counts[i] : 1;
      even(edges[i], edges[i + 1], weight * factor, depth + 1);
    }
  }

  private int cold(int from, int to) {
    return coldBefore[to] - coldBefore[from];
  }
}
