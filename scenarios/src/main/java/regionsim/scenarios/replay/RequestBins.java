package regionsim.scenarios.replay;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import regionsim.keys.trace.SegmentMerger;
import regionsim.scenario.Rate;

/** Counts requests exactly, in bins of a second, or of more once there would be too many. */
final class RequestBins {
  private static final int MOST_BINS = 1 << 14;

  /** Up to this many steps cost nothing, so they are kept even where they differ only by chance. */
  private static final int FEW_STEPS = 256;

  long count;
  double amount;
  int largest;
  long firstSecond = Long.MAX_VALUE;
  long lastSecond;

  private Map<Long, long[]> bins = new HashMap<>();

  /** The base-2 logarithm of a bin's length in seconds. */
  private int width;

  private long lastIndex = -1;
  private long[] lastBin = {0};

  void add(long millis, int size) {
    long second = millis / 1000;
    if (second >> width != lastIndex) {
      while (bins.size() >= MOST_BINS) {
        widen(width + 1);
      }
      lastIndex = second >> width;
      lastBin = bins.computeIfAbsent(lastIndex, index -> new long[1]);
    }
    lastBin[0]++;
    count++;
    amount += size;
    largest = Math.max(largest, size);
    firstSecond = Math.min(firstSecond, second);
    lastSecond = Math.max(lastSecond, second);
  }

  void add(RequestBins other) {
    widen(Math.max(width, other.width));
    other.addBinsTo(bins, width);
    count += other.count;
    amount += other.amount;
    largest = Math.max(largest, other.largest);
    firstSecond = Math.min(firstSecond, other.firstSecond);
    lastSecond = Math.max(lastSecond, other.lastSecond);
  }

  long binSeconds() {
    return 1L << width;
  }

  private void widen(int wider) {
    Map<Long, long[]> joined = new HashMap<>();
    addBinsTo(joined, wider);
    bins = joined;
    width = wider;
  }

  private void addBinsTo(Map<Long, long[]> into, int wider) {
    bins.forEach(
        (index, bin) ->
            into.computeIfAbsent(index >> (wider - width), i -> new long[1])[0] += bin[0]);
  }

  /** The rate from one second to another, in a bounded number of steps that keep the total. */
  Curve curve(long from, long to, int mostSteps) {
    // The requests before each edge of a bin, with empty stretches as bins of their own.
    TreeMap<Long, Long> before = new TreeMap<>(Map.of(from, 0L, to, count));
    long sum = 0;
    for (Map.Entry<Long, long[]> bin : new TreeMap<>(bins).entrySet()) {
      before.put(Math.max(firstSecond, bin.getKey() << width), sum);
      sum += bin.getValue()[0];
      before.put(Math.min(lastSecond + 1, (bin.getKey() + 1) << width), sum);
    }
    double[] times = before.keySet().stream().mapToDouble(time -> (double) (time - from)).toArray();
    double[] sums = before.values().stream().mapToDouble(Long::doubleValue).toArray();
    int[] edges =
        SegmentMerger.merge(
            IntStream.range(0, times.length).toArray(),
            (a, b, c) ->
                SegmentMerger.contrast(
                    sums[b] - sums[a], times[b] - times[a], sums[c] - sums[b], times[c] - times[b]),
            times.length > FEW_STEPS ? SegmentMerger.BEYOND_CHANCE : 0,
            mostSteps);
    List<Rate.Point> steps = new ArrayList<>();
    for (int i = 1; i < edges.length; i++) {
      int a = edges[i - 1];
      steps.add(
          new Rate.Point(times[a], (sums[edges[i]] - sums[a]) / (times[edges[i]] - times[a])));
    }
    return new Curve(List.copyOf(steps), (double) (to - from));
  }
}
