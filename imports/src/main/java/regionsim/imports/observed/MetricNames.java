package regionsim.imports.observed;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import regionsim.studies.check.ClusterMetric;

/**
 * Tells what a series of a monitoring export holds, from the name that HBase or a dashboard gave
 * it.
 */
final class MetricNames {
  private static final String WRITE = "writes?|puts?|mutat\\w+";
  private static final String READ = "reads?|gets?";

  /** These make a series something other than a rate of requests. */
  private static final String OTHER =
      "bytes?|size|[kmg]b|time|latency|ms|percentile|p\\d+|mean|max|median|queue|filtered|slow|blocked|failed|hedged|cache|wal";

  private MetricNames() {}

  static Optional<ClusterMetric> of(String name) {
    String words =
        " "
            + name.replaceAll("(?<=[a-z])(?=[A-Z])", " ")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z\\d.]+|\\.(?!\\d)", " ")
            + " ";
    Predicate<String> has =
        choices -> Pattern.compile(" (?:" + choices + ") ").matcher(words).find();
    boolean write = has.test(WRITE);
    if (write == has.test(READ)) {
      return write ? Optional.empty() : ofStores(has);
    }
    if (has.test("p99|99th|0\\.99")) {
      return Optional.of(write ? ClusterMetric.USUAL_WRITE_P99 : ClusterMetric.USUAL_GET_P99)
          .filter(unused -> !has.test("size|bytes"));
    }
    if (has.test("p50|median|0\\.5")) {
      return Optional.of(write ? ClusterMetric.USUAL_WRITE_P50 : ClusterMetric.USUAL_GET_P50)
          .filter(unused -> !has.test("size|bytes"));
    }
    boolean rate = !has.test(OTHER);
    return Optional.of(write ? ClusterMetric.WRITE_RATE : ClusterMetric.READ_RATE)
        .filter(unused -> rate);
  }

  private static Optional<ClusterMetric> ofStores(Predicate<String> has) {
    if (has.test("max|average|avg")) {
      return Optional.empty();
    }
    if (has.test("store ?file ?size")) {
      return Optional.of(ClusterMetric.STORE_BYTES);
    }
    if (has.test("store ?file ?count|store ?files")) {
      return Optional.of(ClusterMetric.STORE_FILES);
    }
    if (has.test("region ?count")) {
      return Optional.of(ClusterMetric.REGIONS);
    }
    // HBase's own percentages are mostly of index and bloom blocks, which the model's share leaves
    // out.
    return Optional.of(ClusterMetric.CACHE_HITS)
        .filter(unused -> has.test("data") && has.test("hits?") && has.test("percent|ratio|share"));
  }

  /** The longest of the tables that the name holds as a word; empty if there is none. */
  static String table(String name, List<String> tables) {
    return tables.stream()
        .filter(
            table ->
                Pattern.compile("(?<![\\p{Alnum}])" + Pattern.quote(table) + "(?![\\p{Alnum}])")
                    .matcher(name.replace("_table_", ":"))
                    .find())
        .max(Comparator.comparingInt(String::length))
        .orElse("");
  }
}
