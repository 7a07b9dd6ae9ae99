package regionsim.imports.jmx;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;

/**
 * The counters and gauges of a server, a table or a region. Names are HBase's, in any case, since
 * its versions differ in that.
 *
 * @param values by name in lower case
 */
public record JmxMetrics(Map<String, Double> values) {
  public static final JmxMetrics NONE = new JmxMetrics(Map.of());

  /** The first of the names that is there. */
  public OptionalDouble find(String... names) {
    return Arrays.stream(names)
        .map(name -> values.get(name.toLowerCase(Locale.ROOT)))
        .filter(Objects::nonNull)
        .mapToDouble(Double::doubleValue)
        .findFirst();
  }

  /** The same, or zero. */
  public double get(String... names) {
    return find(names).orElse(0);
  }

  /**
   * A percentile of a histogram such as {@code Put}, {@code PutBatch}, {@code Get} or {@code
   * SyncTime}. HBase measures whole milliseconds inside the server, and clears the histogram each
   * time that it publishes its metrics, so this covers only the last few seconds.
   *
   * @param percent 25, 50, 75, 90, 95, 98, 99 or 99.9
   */
  public OptionalDouble percentile(String histogram, double percent) {
    String rank = Double.toString(percent).replaceFirst("\\.0$", "");
    return find(histogram + (percent == 50 ? "_median" : "_" + rank + "th_percentile"));
  }

  /** What each value has gained. One that was not there before counts from zero. */
  public JmxMetrics since(JmxMetrics before) {
    Map<String, Double> gains = new HashMap<>(values);
    gains.replaceAll((name, value) -> value - before.values.getOrDefault(name, 0.0));
    return new JmxMetrics(gains);
  }

  /** The share of the block cache's lookups that hit, leaving out those of compactions. */
  public OptionalDouble cacheHits() {
    double hits = get("blockCacheHitCachingCount", "blockCacheHitCount");
    double lookups = hits + get("blockCacheMissCachingCount", "blockCacheMissCount");
    return lookups > 0 ? OptionalDouble.of(hits / lookups) : OptionalDouble.empty();
  }
}
