package regionsim.scenarios.replay;

import java.util.Collection;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One line of a dashboard's chart. Where it has no sample, its last one holds. */
final class RateSeries {
  /** A series that lacks more samples than this at either end had no server at that time. */
  private static final int LONGEST_EDGE_GAP = 5;

  final String name;
  private final NavigableMap<Long, Sample> samples = new TreeMap<>();

  private record Sample(double rate, long line) {}

  RateSeries(String name) {
    this.name = name;
  }

  /** Throws {@link IllegalArgumentException} if the time already has another rate. */
  void add(long millis, double rate, long line) {
    Sample earlier = samples.putIfAbsent(millis, new Sample(rate, line));
    if (earlier != null && earlier.rate != rate) {
      throw new IllegalArgumentException(
          "'%s' has another value for this time on line %s; export the times in full, and in UTC if the clocks went back"
              .formatted(name, earlier.line));
    }
  }

  Set<Long> times() {
    return samples.keySet();
  }

  /** The median distance between times in order; empty for fewer than two. */
  static Optional<Long> interval(Collection<Long> times) {
    long[] all = times.stream().mapToLong(Long::longValue).toArray();
    return IntStream.range(1, all.length)
        .mapToObj(i -> all[i] - all[i - 1])
        .sorted()
        .skip(Math.max(0, all.length - 2) / 2)
        .findFirst();
  }

  /** Adds the changes of this series' rate between two times, and reports what it had to assume. */
  void addTo(Map<Long, Double> changes, long first, long end, long interval, Gaps gaps) {
    long own = Math.max(interval, interval(times()).orElse(interval));
    long begins = samples.firstKey();
    long ends = Math.min(end, samples.lastKey() + own);
    long edge = LONGEST_EDGE_GAP * own;
    gaps.add(
        name,
        samples.firstEntry().getValue().line,
        (begins - first) / own,
        "missing before this line; " + assumedAtEdge(begins - first > edge));
    gaps.add(
        name,
        samples.lastEntry().getValue().line,
        (end - ends) / own,
        "missing after this line; " + assumedAtEdge(end - ends > edge));
    Map.@Nullable Entry<Long, Sample> last = null;
    for (Map.Entry<Long, Sample> sample : samples.entrySet()) {
      long at = sample.getKey();
      if (last == null) {
        changes.merge(begins - first > edge ? at : first, sample.getValue().rate, Double::sum);
      } else {
        changes.merge(at, sample.getValue().rate - last.getValue().rate, Double::sum);
        long missing = Math.round((double) (at - last.getKey()) / (double) own) - 1;
        gaps.add(
            name, last.getValue().line, missing, "missing after this line; the last value holds");
      }
      last = sample;
    }
    if (end - ends > edge) {
      changes.merge(ends, -samples.lastEntry().getValue().rate, Double::sum);
    }
  }

  private static String assumedAtEdge(boolean absent) {
    return absent ? "it counts as not there for that time" : "this line's value stands in";
  }

  /** Whether the values are large and only ever rise, as those of a counter do. */
  boolean looksLikeCounter() {
    double[] rates = samples.values().stream().mapToDouble(Sample::rate).toArray();
    return rates.length >= 4
        && rates[0] >= 1e6
        && IntStream.range(1, rates.length).allMatch(i -> rates[i] > rates[i - 1]);
  }
}
