package regionsim.reads;

import static regionsim.keys.template.TemplateParser.TIME;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import regionsim.keys.Arrivals;
import regionsim.keys.Field;
import regionsim.keys.KeyPart;
import regionsim.keys.KeyScheme;
import regionsim.keys.KeyTemplate;
import regionsim.keys.TraceKeys;
import regionsim.result.ReadWork;
import regionsim.scenario.Read;
import regionsim.scenario.Scenario;

/**
 * Plans a query as the application would, since HBase has no planner. It walks the rowkey from the
 * left. A part that the caller knows narrows the query; one with few values can be tried in turn;
 * an ordered one can be bounded; any other ends the key's use. The cheapest place to stop wins.
 */
public final class QueryPlanner {
  /** Callers try each salt or bucket, but not each of many thousands of prefixes. */
  static final double MOST_FAN_OUT = 1024;

  /** One more scan costs about as much as reading this many more rows. */
  private static final double ROWS_PER_SCAN = 1000;

  private final Read read;
  private final Scenario scenario;
  private final KeyTemplate rowkey;
  private final Arrivals writes;
  private final List<KeyPart> withLiterals;
  private final List<KeyPart> parts;
  private final double horizon;
  private final double runRows;
  private final double lifetime;
  private final Lanes lanes;
  private final Selectivity matched;
  private final Map<String, Field> fields = new HashMap<>();

  /**
   * {@code writes} and {@code rowkey} are those of the workload that writes the rows. The plan
   * suits the table as it is {@code horizon} seconds into the run.
   */
  public QueryPlanner(
      Read read, KeyTemplate rowkey, Arrivals writes, Scenario scenario, double horizon) {
    this.horizon = horizon;
    this.read = read;
    this.scenario = scenario;
    this.rowkey = rowkey;
    this.writes = writes;
    fields.putAll(scenario.fields());
    fields.putAll(read.fields());
    fields.putAll(rowkey.fields());
    withLiterals = partsOf(rowkey);
    parts = withLiterals.stream().filter(part -> !part.isLiteral()).toList();
    runRows = Math.max(1, writes.dueBefore(horizon));
    lifetime = horizon - Math.min(0, writes.timeOf(0));
    lanes = lanes(parts);
    matched = selectivity(rangeShare());
  }

  /** Plans a read of keys from a template or a trace. */
  public static QueryPlan plan(
      Read read, KeyScheme rowkey, Arrivals writes, Scenario scenario, double horizon) {
    return rowkey instanceof KeyTemplate template
        ? new QueryPlanner(read, template, writes, scenario, horizon).plan()
        : TracePlanner.plan(read, (TraceKeys) rowkey, writes, scenario, horizon);
  }

  /** The fields, or the time, that the rows must have. */
  public List<String> by() {
    return read.by().stream()
        .filter(
            name ->
                read.knowsKey()
                    ? sourcesOf(parts).contains(name)
                    : name.equals(TIME) || fields.containsKey(name))
        .toList();
  }

  public QueryPlan plan() {
    List<KeyPart> known = new ArrayList<>();
    Optional<KeyPart> bounded = Optional.empty();
    double fanOut = 1;
    double share = 1;
    boolean windowed = false;
    QueryPlan best = scan(known, bounded, 1, 1, false);
    for (KeyPart part : parts) {
      if (read.by().containsAll(part.sources())) {
        known.add(part);
      } else if (isTimeBound(part) || isRangeBound(part)) {
        // A coarse part, such as an hour, takes in a little more than was asked for.
        double wanted = isTimeBound(part) ? Math.min(1, read.last() / lifetime) : rangeShare();
        double values = Math.min(part.distinct(), wanted * part.distinct() + 1);
        windowed |= isTimeBound(part);
        share *= values / part.distinct() / (isTimeBound(part) ? wanted : 1);
        bounded = Optional.of(part);
        best = cheaper(best, scan(known, bounded, fanOut, share, windowed));
        fanOut *= Math.ceil(values);
      } else {
        fanOut *= Math.rint(valuesToTry(part));
      }
      if (fanOut > MOST_FAN_OUT) {
        return best;
      }
      best = cheaper(best, scan(known, bounded, fanOut, share, windowed));
    }
    QueryPlan gets =
        new QueryPlan(
            ReadWork.Access.GET,
            fanOut,
            known,
            bounded,
            new Selectivity(0, false),
            windowed,
            matched,
            lanes);
    // No caller who can build a row's keys scans the whole table, however small it is as yet.
    boolean byKeys = fanOut == 1 || best.access() == ReadWork.Access.FULL_SCAN;
    return read.kind() == Read.Kind.GET && (byKeys || cost(gets) <= cost(best)) ? gets : best;
  }

  /** Whether one is the time or a sequence, each of whose values has rows of its own. */
  public boolean anyRises(List<String> sources) {
    return sources.stream().anyMatch(this::rises);
  }

  /** The values that pick a plan's key ranges; empty if each query picks new ones. */
  public Optional<KeyTemplate> picked(QueryPlan plan) {
    List<String> bound = sourcesOf(plan.known());
    if (bound.isEmpty() || plan.windowed() || anyRises(bound)) {
      return Optional.empty();
    }
    String text = bound.stream().map(field -> "{" + field + "}").collect(Collectors.joining("_"));
    return Optional.of(
        plan.access() == ReadWork.Access.GET && plan.fanOut() == 1
            ? rowkey
            : KeyTemplate.parse(text, fields));
  }

  private QueryPlan scan(
      List<KeyPart> known,
      Optional<KeyPart> bounded,
      double fanOut,
      double share,
      boolean windowed) {
    ReadWork.Access access =
        share < values(known) || windowed || takesNextRows()
            ? ReadWork.Access.RANGE_SCAN
            : ReadWork.Access.FULL_SCAN;
    Selectivity scanned = selectivity(share);
    return new QueryPlan(
        access, fanOut, List.copyOf(known), bounded, scanned, windowed, matched, lanes);
  }

  /** A scan that wants any so many rows in key order is served by every rowkey. */
  private boolean takesNextRows() {
    return read.kind() == Read.Kind.SCAN
        && read.by().isEmpty()
        && read.range().isEmpty()
        && Double.isInfinite(read.last())
        && Double.isFinite(read.limit());
  }

  /**
   * The caller cannot tell at what times rows were written, so it tries all that the clock gives.
   */
  private double valuesToTry(KeyPart part) {
    if (!part.sources().equals(List.of(TIME)) || part.distinct() > MOST_FAN_OUT) {
      return part.distinct();
    }
    Arrivals everySecond =
        new Arrivals() {
          @Override
          public double dueBefore(double time) {
            return time;
          }

          @Override
          public double timeOf(double ordinal) {
            return ordinal;
          }
        };
    KeyTemplate alone =
        KeyTemplate.parse(KeyPart.template(List.of(part), "", withLiterals), fields);
    return Math.max(
        part.distinct(),
        alone.parts(everySecond, scenario.startMillis(), horizon).get(0).distinct());
  }

  private QueryPlan cheaper(QueryPlan first, QueryPlan second) {
    boolean keyHelps =
        first.access() == ReadWork.Access.FULL_SCAN
            && second.access() != ReadWork.Access.FULL_SCAN
            && second.fanOut() == 1;
    return keyHelps || cost(second) < cost(first) ? second : first;
  }

  /** A plan's cost in rows at the horizon. */
  private double cost(QueryPlan plan) {
    double rows = plan.windowed() ? runRows * Math.min(1, read.last() / lifetime) : runRows;
    boolean rising = plan.scanned().rising() || anyRises(sourcesOf(plan.known()));
    double scanned = (rising ? runRows : rows) * plan.scanned().share() / values(plan.known());
    return plan.fanOut() * ROWS_PER_SCAN + Math.min(rows, Math.max(1, scanned));
  }

  /**
   * How many values some parts take together. Of those made from the same fields, the finest
   * counts.
   */
  private static double values(List<KeyPart> known) {
    Map<List<String>, Double> values = new LinkedHashMap<>();
    known.forEach(part -> values.merge(part.sources(), part.distinct(), Math::max));
    double product = 1;
    for (Map.Entry<List<String>, Double> entry : values.entrySet()) {
      List<String> sources = entry.getKey();
      boolean repeats =
          sources.size() > 1
              && sources.stream().allMatch(source -> values.containsKey(List.of(source)));
      product *= repeats ? 1 : entry.getValue();
    }
    return product;
  }

  private Selectivity selectivity(double share) {
    Optional<String> ranged = read.range().filter(range -> share < 1).map(Read.Range::field);
    return new Selectivity(
        share,
        ranged.filter(this::rises).isPresent(),
        ranged
            .map(fields::get)
            .filter(Field.Growing.class::isInstance)
            .map(Field.Growing.class::cast));
  }

  private double rangeShare() {
    return read.range()
        .map(range -> Math.min(1, range.values() / wholeField(range.field()).distinct()))
        .orElse(1.0);
  }

  private boolean isTimeBound(KeyPart part) {
    return read.last() < Double.POSITIVE_INFINITY && isOrdered(part) && followsClock(part);
  }

  private boolean followsClock(KeyPart part) {
    String source = part.sources().get(0);
    return source.equals(TIME) || fields.get(source) instanceof Field.Snowflake;
  }

  private boolean isRangeBound(KeyPart part) {
    return isOrdered(part)
        && read.range().filter(range -> part.sources().contains(range.field())).isPresent();
  }

  private Lanes lanes(List<KeyPart> key) {
    int first = 0;
    while (first < key.size() && key.get(first).distinct() < runRows && !rises(key.get(first))) {
      first++;
    }
    boolean ordered = first < key.size() && rises(key.get(first));
    return ordered
        ? new Lanes(values(key.subList(0, first)), followsClock(key.get(first)))
        : Lanes.SCATTERED;
  }

  private static boolean isOrdered(KeyPart part) {
    return part.sources().size() == 1 && part.order() != KeyPart.Order.SCRAMBLED;
  }

  private boolean rises(KeyPart part) {
    return isOrdered(part) && rises(part.sources().get(0));
  }

  private boolean rises(String source) {
    Field field = fields.get(source);
    return source.equals(TIME)
        || field instanceof Field.Sequence
        || field instanceof Field.Snowflake;
  }

  private static List<String> sourcesOf(List<KeyPart> known) {
    return known.stream().flatMap(part -> part.sources().stream()).distinct().toList();
  }

  private KeyPart wholeField(String name) {
    return partsOf(KeyTemplate.parse("{" + name + "}", fields)).get(0);
  }

  private List<KeyPart> partsOf(KeyTemplate template) {
    return template.parts(writes, scenario.startMillis(), horizon);
  }
}
