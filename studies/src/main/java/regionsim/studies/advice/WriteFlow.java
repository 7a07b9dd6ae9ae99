package regionsim.studies.advice;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import regionsim.client.Callers;
import regionsim.keys.Field;
import regionsim.keys.KeyPart;
import regionsim.keys.KeyRange;
import regionsim.keys.KeyScheme;
import regionsim.keys.KeySource;
import regionsim.keys.RangeKeys;
import regionsim.keys.RowKey;
import regionsim.keys.Span;
import regionsim.keys.TraceKeys;
import regionsim.keys.template.TemplateParser;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.workload.RateCurve;

/** One write of one workload, as it would go if the cluster kept up. */
final class WriteFlow {
  private static final double DAY = 86_400;

  final String workload;
  final Write write;
  final RateCurve arrivals;
  final KeySource keys;

  /**
   * The keys with a trace's passing hot ranges averaged out, as a split among those stays useful.
   */
  final KeySource lasting;

  final List<KeyPart> parts;
  final Span span;
  private final Scenario scenario;

  /** The requests whose times are in the keys. */
  private final RateCurve keyArrivals;

  WriteFlow(Scenario scenario, Workload workload, Write write) {
    this.scenario = scenario;
    this.workload = workload.name();
    this.write = write;
    arrivals = Callers.stepsOf(workload, scenario);
    keyArrivals = Callers.stepsOf(scenario.firstLeader(workload), scenario);
    span = new Span(0, arrivals.dueBefore(scenario.duration()));
    keys = source(write.rowkey());
    lasting = write.rowkey() instanceof TraceKeys trace ? trace.averaged(arrivals) : keys;
    parts = write.rowkey().parts(keyArrivals, start(), scenario.duration());
  }

  boolean isTraced() {
    return write.rowkey() instanceof TraceKeys;
  }

  double requests() {
    return span.length() * write.weight();
  }

  /** The key with the given fraction of a range's requests below it. */
  RowKey quantile(KeyRange range, double fraction) {
    return keys.in(range).quantile(span, span.length(), RangeKeys.ALL_VERSIONS, fraction);
  }

  /** Where the same requests would fall under another rowkey. */
  KeySource source(KeyScheme rowkey) {
    return rowkey.source(keyArrivals, start(), scenario.duration());
  }

  /**
   * The keys of a later day, on which every field of a date differs. Empty unless some part of the
   * key follows the time too slowly to change within the run.
   */
  Optional<KeySource> later() {
    if (isTraced() || parts.stream().noneMatch(p -> p.dependsOnTime() && p.distinct() < 2)) {
      return Optional.empty();
    }
    long later = start() + (long) (401.7 * DAY * 1000);
    return Optional.of(write.rowkey().source(keyArrivals, later, scenario.duration()));
  }

  /** Real keys, in the order of requests that are spread over the run. */
  List<RowKey> samples(int count) {
    LongFunction<RowKey> keyOf =
        write.rowkey().keys(keyArrivals, start(), scenario.duration(), scenario.seed());
    // The steps are uneven, or a key with a remainder could show the same bucket each time.
    SplittableRandom random = new SplittableRandom(scenario.seed());
    return IntStream.range(0, count)
        .mapToObj(i -> keyOf.apply((long) ((i + random.nextDouble()) / count * span.length())))
        .toList();
  }

  /** Whether the part follows only values that rise with the run. */
  boolean followsClock(KeyPart part) {
    return !part.isLiteral() && part.sources().stream().allMatch(this::isClock);
  }

  boolean dependsOnClock(KeyPart part) {
    return part.sources().stream().anyMatch(this::isClock);
  }

  /** The index of the first part that keeps the order of a value that rises with the run. */
  OptionalInt firstRising() {
    return IntStream.range(0, parts.size())
        .filter(i -> followsClock(parts.get(i)) && parts.get(i).order() != KeyPart.Order.SCRAMBLED)
        .findFirst();
  }

  /** The most different prefixes that can stand before the part with this index. */
  double prefixes(int place) {
    return parts.stream().limit(place).mapToDouble(KeyPart::distinct).reduce(1, (a, b) -> a * b);
  }

  /** Whether all requests of a moment go to one point of the key space. */
  boolean rises() {
    return firstRising().stream().anyMatch(place -> prefixes(place) < 1.5);
  }

  /** Whether the field gives each request a value of its own. */
  boolean isUnique(String source) {
    Field field = write.rowkey().fields().get(source);
    return field instanceof Field.Sequence
        || field instanceof Field.Snowflake
        || field instanceof Field.Uuid;
  }

  /** Whether the part shows the time to the second or finer, and so names an event. */
  boolean isTimestamp(KeyPart part) {
    return part.sources().equals(List.of(TemplateParser.TIME))
        && part.distinct() > 1
        && part.distinct() >= 0.9 * Math.min(scenario.duration(), span.length());
  }

  private boolean isClock(String source) {
    return source.equals(TemplateParser.TIME)
        || KeyAdvice.isCounter(write.rowkey().fields().get(source))
        || (write.rowkey() instanceof TraceKeys trace && trace.rises(source));
  }

  private long start() {
    return scenario.startMillis();
  }
}
