package regionsim.oracle;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import regionsim.scenario.Rate;

/**
 * A scenario of one table, as the oracle sees it. The engine gets it as YAML, so the two share no
 * reading of it. Times are seconds.
 *
 * @param length of the load, after which the table is flushed and major-compacted
 * @param splits as YAML
 * @param flushes the times of the flushes during the load
 * @param trace empty for none
 * @param shape what it tries, in a few words
 */
record Sketch(
    double length,
    int servers,
    String rowkey,
    String splits,
    List<Family> families,
    Map<String, FieldDraw> fields,
    List<Load> loads,
    List<Follower> followers,
    List<Traced> trace,
    List<Double> flushes,
    String shape) {
  static final Instant START = Instant.parse("2027-01-04T00:00:00Z");
  static final double FOREVER = Double.POSITIVE_INFINITY;
  static final String TRACE = "traced";

  /** What a request does. */
  enum Verb {
    PUT,
    INCREMENT,
    DELETE,
    GET,
    SCAN
  }

  record Family(String name, int versions, double ttl, boolean bloom) {}

  /** A workload; several steps are a mix. Its last rate is 0. */
  record Load(String name, List<Rate.Point> rate, List<Step> steps) {}

  /** One operation of a workload, with the fields that it defines for itself. */
  record Step(int weight, String rowkey, Map<String, FieldDraw> fields, Effect effect) {}

  /** What is done at a key. */
  sealed interface Effect {}

  /** So many cells of one size in each of the families; none for a delete. */
  record Change(Verb verb, List<String> families, int cells, int size) implements Effect {}

  /** A get or a scan. A get without {@code by} knows the whole key. */
  record Question(
      String name, Verb verb, List<String> families, List<String> by, double last, double limit)
      implements Effect {}

  record Follower(String name, String leader, double after, double share, Change change) {}

  /** A line of the trace. */
  record Traced(double time, Verb verb, String key, int size) {}

  double lastFlush() {
    return length * 102 / 100;
  }

  double major() {
    return length * 104 / 100;
  }

  double duration() {
    return length * 105 / 100;
  }

  List<String> familyNames() {
    return families.stream().map(Family::name).toList();
  }

  Map<String, FieldDraw> fieldsOf(Step step) {
    Map<String, FieldDraw> all = new TreeMap<>(fields);
    all.putAll(step.fields());
    return all;
  }

  /** A request that is due on a millisecond must not round into the one before. */
  static long millis(double time) {
    return START.toEpochMilli() + (long) (time * 1000 + 1e-5);
  }

  static String rate(double perSecond) {
    return BigDecimal.valueOf(perSecond).stripTrailingZeros().toPlainString() + "/s";
  }
}
