package regionsim.reads;

import static regionsim.keys.template.TemplateParser.TIME;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import regionsim.keys.Arrivals;
import regionsim.keys.Field;
import regionsim.keys.KeyPart;
import regionsim.keys.KeyTemplate;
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
  private final List<KeyPart> parts;
  private final double horizon;
  private final double runRows;
  private final double lifetime;
  private final double lanes;
  private final Selectivity matched;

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
    parts = partsOf(rowkey).stream().filter(part -> !part.isLiteral()).toList();
    runRows = Math.max(1, writes.dueBefore(horizon));
    lifetime = horizon - Math.min(0, writes.timeOf(0));
    lanes = lanes(parts);
    List<KeyPart> asked =
        read.by().stream()
            .filter(name -> name.equals(TIME) || scenario.fields().containsKey(name))
            .map(this::wholeField)
            .toList();
    matched = selectivity(asked, rangeShare());
  }

  public QueryPlan plan() {
    List<KeyPart> known = new ArrayList<>();
    double fanOut = 1;
    double share = 1;
    boolean windowed = false;
    QueryPlan best = scan(known, 1, 1, false);
    for (KeyPart part : parts) {
      if (read.by().containsAll(part.sources())) {
        known.add(part);
      } else if (isTimeBound(part) || isRangeBound(part)) {
        // A coarse part, such as an hour, takes in a little more than was asked for.
        double wanted = isTimeBound(part) ? Math.min(1, read.last() / lifetime) : rangeShare();
        double values = Math.min(part.distinct(), wanted * part.distinct() + 1);
        windowed |= isTimeBound(part);
        share *= values / part.distinct() / (isTimeBound(part) ? wanted : 1);
        best = cheaper(best, scan(known, fanOut, share, windowed));
        fanOut *= Math.ceil(values);
      } else {
        fanOut *= Math.rint(part.distinct());
      }
      if (fanOut > MOST_FAN_OUT) {
        return best;
      }
      best = cheaper(best, scan(known, fanOut, share, windowed));
    }
    QueryPlan gets =
        new QueryPlan(
            ReadWork.Access.GET,
            fanOut,
            new Selectivity(0, false),
            windowed,
            matched,
            sourcesOf(known),
            lanes);
    return read.kind() == Read.Kind.GET && (fanOut == 1 || cost(gets) <= cost(best)) ? gets : best;
  }

  /** The values that pick a plan's key ranges; empty if each query picks new ones. */
  public Optional<KeyTemplate> picked(QueryPlan plan) {
    if (plan.bound().isEmpty() || plan.windowed() || plan.bound().stream().anyMatch(this::rises)) {
      return Optional.empty();
    }
    String text =
        plan.bound().stream().map(field -> "{" + field + "}").collect(Collectors.joining("_"));
    return Optional.of(
        plan.access() == ReadWork.Access.GET && plan.fanOut() == 1
            ? rowkey
            : KeyTemplate.parse(text, scenario.fields()));
  }

  private QueryPlan scan(List<KeyPart> known, double fanOut, double share, boolean windowed) {
    Selectivity scanned = selectivity(known, share);
    ReadWork.Access access =
        scanned.share() < 1 || windowed ? ReadWork.Access.RANGE_SCAN : ReadWork.Access.FULL_SCAN;
    return new QueryPlan(access, fanOut, scanned, windowed, matched, sourcesOf(known), lanes);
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
    return plan.fanOut() * ROWS_PER_SCAN + plan.scanned().of(rows, runRows, scenario.duration());
  }

  /** Parts made from the same fields say the same thing, so only the finest of them counts. */
  private Selectivity selectivity(List<KeyPart> known, double share) {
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
    boolean rangeRises =
        share < 1 && read.range().filter(range -> rises(range.field())).isPresent();
    List<String> counted =
        new ArrayList<>(sourcesOf(known.stream().filter(KeyPart::injective).toList()));
    read.range().filter(range -> share < 1).ifPresent(range -> counted.add(range.field()));
    List<Field.Growing> growing =
        counted.stream()
            .distinct()
            .map(scenario.fields()::get)
            .filter(Field.Growing.class::isInstance)
            .map(Field.Growing.class::cast)
            .toList();
    return new Selectivity(
        share / product, rangeRises || sourcesOf(known).stream().anyMatch(this::rises), growing);
  }

  private double rangeShare() {
    return read.range()
        .map(range -> Math.min(1, range.values() / wholeField(range.field()).distinct()))
        .orElse(1.0);
  }

  private boolean isTimeBound(KeyPart part) {
    String source = part.sources().get(0);
    return read.last() < Double.POSITIVE_INFINITY
        && isOrdered(part)
        && (source.equals(TIME) || scenario.fields().get(source) instanceof Field.Snowflake);
  }

  private boolean isRangeBound(KeyPart part) {
    return isOrdered(part)
        && read.range().filter(range -> part.sources().contains(range.field())).isPresent();
  }

  private double lanes(List<KeyPart> key) {
    int first = 0;
    while (first < key.size() && key.get(first).distinct() < runRows && !rises(key.get(first))) {
      first++;
    }
    boolean ordered = first < key.size() && rises(key.get(first));
    return ordered ? 1 / selectivity(key.subList(0, first), 1).share() : Double.POSITIVE_INFINITY;
  }

  private static boolean isOrdered(KeyPart part) {
    return part.sources().size() == 1 && part.order() != KeyPart.Order.SCRAMBLED;
  }

  private boolean rises(KeyPart part) {
    return isOrdered(part) && rises(part.sources().get(0));
  }

  private boolean rises(String source) {
    Field field = scenario.fields().get(source);
    return source.equals(TIME)
        || field instanceof Field.Sequence
        || field instanceof Field.Snowflake;
  }

  private static List<String> sourcesOf(List<KeyPart> known) {
    return known.stream().flatMap(part -> part.sources().stream()).distinct().toList();
  }

  private KeyPart wholeField(String name) {
    return partsOf(KeyTemplate.parse("{" + name + "}", scenario.fields())).get(0);
  }

  private List<KeyPart> partsOf(KeyTemplate template) {
    return template.parts(writes, scenario.startMillis(), horizon);
  }
}
