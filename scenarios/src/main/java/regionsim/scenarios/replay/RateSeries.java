package regionsim.scenarios.replay;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One line of a dashboard's chart. Where it has no sample, its last one holds. */
final class RateSeries {
  /** A series that lacks more samples than this at either end had no server at that time. */
  private static final int LONGEST_EDGE_GAP = 5;

  /** A restarted counter is taken to gain at most this many times what it does at other times. */
  private static final double RESTART_MARGIN = 2;

  private static final int FALLS_LISTED = 3;

  final String name;
  private final NavigableMap<Long, Sample> samples = new TreeMap<>();

  /** Whether the rates are those of a counter. */
  private boolean counted;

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
            name,
            last.getValue().line,
            missing,
            "missing after this line; "
                + (counted ? "the counter gives their mean" : "the last value holds"));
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

  /**
   * The rates of a counter, each from one sample to the next. After a fall it counts from zero, as
   * after a restart. One that falls but stays high is a sum of which only a part has restarted, or
   * that of a server that has lost a region, and then the rate is not known.
   */
  RateSeries increases(BiConsumer<Long, String> remarks) {
    List<Map.Entry<Long, Sample>> all = List.copyOf(samples.entrySet());
    double fastest =
        IntStream.range(1, all.size())
            .mapToDouble(i -> perSecond(all.get(i - 1), all.get(i), all.get(i - 1).getValue().rate))
            .max()
            .orElse(0);
    RateSeries rates = new RateSeries(name);
    rates.counted = true;
    int falls = 0;
    for (int i = 1; i < all.size(); i++) {
      Map.Entry<Long, Sample> from = all.get(i - 1);
      Sample to = all.get(i).getValue();
      double rate = perSecond(from, all.get(i), from.getValue().rate);
      if (rate < 0) {
        rate = perSecond(from, all.get(i), 0);
        boolean restarted = rate <= RESTART_MARGIN * fastest;
        if (++falls <= FALLS_LISTED) {
          remarks.accept(
              to.line,
              "'%s' falls at %s, and %s"
                  .formatted(
                      name,
                      Instant.ofEpochMilli(all.get(i).getKey()),
                      restarted
                          ? "counts from zero as after a restart"
                          : "not to zero; the rate beside it stands in"));
        }
        if (!restarted) {
          rate = nearRate(all, i, rates);
        }
      }
      rates.add(from.getKey(), rate, from.getValue().line);
    }
    return rates;
  }

  /** The rate before a step of a counter, or failing that the one after it. */
  private static double nearRate(List<Map.Entry<Long, Sample>> all, int step, RateSeries rates) {
    if (!rates.samples.isEmpty()) {
      return rates.samples.lastEntry().getValue().rate;
    }
    return step + 1 < all.size()
        ? Math.max(0, perSecond(all.get(step), all.get(step + 1), all.get(step).getValue().rate))
        : 0;
  }

  private static double perSecond(
      Map.Entry<Long, Sample> from, Map.Entry<Long, Sample> to, double base) {
    return (to.getValue().rate - base) * 1000 / (double) (to.getKey() - from.getKey());
  }

  double[] values() {
    return samples.values().stream().mapToDouble(Sample::rate).toArray();
  }

  /** Whether the values are large and only ever rise, as those of a counter do. */
  boolean looksLikeCounter() {
    double[] rates = values();
    return !counted
        && rates.length >= 4
        && rates[0] >= 1e6
        && IntStream.range(1, rates.length).allMatch(i -> rates[i] > rates[i - 1]);
  }
}
