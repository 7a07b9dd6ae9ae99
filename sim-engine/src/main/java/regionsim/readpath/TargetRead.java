package regionsim.readpath;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.math3.util.FastMath;
import org.jspecify.annotations.Nullable;
import regionsim.client.RequestSource;
import regionsim.keys.KeyPart;
import regionsim.keys.KeyRange;
import regionsim.keys.KeyTemplate;
import regionsim.keys.RangeKeys;
import regionsim.keys.RowKey;
import regionsim.keys.Span;
import regionsim.keys.TraceKeys;
import regionsim.readpath.TableRows.Extent;
import regionsim.reads.Popularity;
import regionsim.reads.QueryPlan;
import regionsim.reads.QueryPlanner;
import regionsim.reads.Selectivity;
import regionsim.reads.TracePlanner;
import regionsim.region.Region;
import regionsim.result.ReadWork;
import regionsim.scenario.Read;
import regionsim.scenario.Scenario;
import regionsim.sizes.PutSize;

/** The requests of a query that go to one target: their plan, and the rows that they meet. */
final class TargetRead {
  private static final int LARGEST_SAMPLE = 256;
  private static final int SMALLEST_SAMPLE = 32;

  /** Below this share of rewritten rows, each row is taken to be in one place. */
  private static final double FEW_REPEATS = 0.005;

  private static final double MANY_RANGES = 50;

  private static final int POPULARITIES = 32;

  final Target target;
  final QueryPlan plan;

  private final TableRows table;
  private final Read read;
  private final @Nullable RangeKeys popularKeys;

  /** The writes by which the plan was made, up to its horizon. */
  private final RequestSource typical;

  private final double horizonWrites;
  private final boolean inLane;

  /** Null for gets. The matching rows are those in the ranges unless a filter picks among them. */
  private final @Nullable RowGroups inRanges;

  private final @Nullable RowGroups matching;

  // As of the last survey.
  private Span span;

  /**
   * The shares of their ranges that scans for values of each popularity go through before they have
   * their limit. Empty if none stops early.
   */
  private double[] searched = {};

  private double weight;
  private Size size = Size.NONE;
  private Popularity popularity;
  private @Nullable RowSample sample;
  private int sampledEpoch = -1;
  private double sampledOrdinal;

  /**
   * The means of one request.
   *
   * @param scans the gets that it sends, or the scanners that it opens
   * @param part the share of what is stored within its extent that a scan steps over
   * @param cells those that it steps over, dead ones included
   * @param data the bytes that it returns
   */
  record Size(
      double rowsScanned,
      double rowsReturned,
      double scans,
      double part,
      double cells,
      double data) {
    static final Size NONE = new Size(0, 0, 0, 0, 0, 0);

    Size plus(Size other, double times) {
      return new Size(
          rowsScanned + times * other.rowsScanned,
          rowsReturned + times * other.rowsReturned,
          scans + times * other.scans,
          part + times * other.part,
          cells + times * other.cells,
          data + times * other.data);
    }
  }

  /** What the targets of one query share. {@code chosen} are the writers that it chooses among. */
  record Setting(
      Read read, Scenario scenario, TableRows table, PartialKeys keys, List<Integer> chosen) {}

  /** The plan suits the table as it will be {@code horizon} seconds into the run. */
  TargetRead(Setting setting, Target target, RequestSource typical, double horizon) {
    this.target = target;
    this.typical = typical;
    table = setting.table;
    read = setting.read;
    span = target.span();
    horizonWrites = typical.callers.keyCurve().dueBefore(horizon);
    List<String> by = List.of();
    Predicate<List<String>> rises = sources -> false;
    if (target.rowkey instanceof KeyTemplate template) {
      QueryPlanner planner =
          new QueryPlanner(read, template, typical.callers.keyCurve(), setting.scenario, horizon);
      plan = planner.plan();
      popularKeys =
          planner
              .picked(plan)
              .map(
                  picked ->
                      picked.equals(template)
                          ? target.keys.in(KeyRange.ALL)
                          : setting.keys.keys(picked, target.paced))
              .orElse(null);
      by = planner.by();
      rises = planner::anyRises;
    } else {
      plan =
          TracePlanner.plan(
              read,
              (TraceKeys) target.rowkey,
              typical.callers.keyCurve(),
              setting.scenario,
              horizon);
      popularKeys = target.keys.in(KeyRange.ALL);
    }
    popularity = new Popularity(popularKeys, span);
    boolean rising =
        rises.test(plan.known().stream().flatMap(part -> part.sources().stream()).toList());
    inLane =
        plan.access() == ReadWork.Access.RANGE_SCAN
            && !plan.windowed()
            && (rising || plan.known().isEmpty() || plan.bounded().isPresent());
    inRanges = isGet() ? null : setting.keys.inRanges(target, plan, rising);
    List<String> pinned =
        plan.known().stream()
            .filter(KeyPart::injective)
            .flatMap(part -> part.sources().stream())
            .toList();
    if (isGet()) {
      matching = null;
    } else if (pinned.containsAll(by)
        && (!by.isEmpty() || (plan.bounded().isPresent() && read.range().isPresent()))) {
      matching = setting.keys.inRanges(target, plan, rising);
    } else {
      matching = setting.keys.matching(target, by, setting.chosen, rises.test(by));
    }
  }

  /**
   * The gets or scanners that a region gets for each of the query's requests.
   *
   * @param share that of the query's requests whose keys lie in the region
   * @param before the share of the rows that lies below it
   * @param start the region's first key
   */
  double visits(double share, double before, RowKey start) {
    boolean oneRange = plan.windowed() && plan.known().isEmpty() && plan.fanOut() == 1;

    if (plan.access() != ReadWork.Access.FULL_SCAN && !oneRange) {
      // A scan also comes to a region by running on from the one before, unless the
      // boundary is too short to lie among the rows of one prefix.
      double starting = share * plan.fanOut();
      double prefix = inRanges == null ? 0 : inRanges.askedLength();
      boolean divides = prefix == 0 || start.length() > prefix;
      return starting + (divides ? size.part * Math.max(0, weight - starting) : 0);
    }
    if (searched.length == 0 || before == 0) {
      return weight;
    }
    // It starts at the first region. The more rows it wants, the surer is the place where it stops.
    double reaching = 0;
    for (double until : searched) {
      double spread = Math.min(until, 1 - until) * Math.min(1, Math.sqrt(3 / read.limit()));
      reaching +=
          spread > 1e-9 ? Math.max(0, Math.min(1, 0.5 + (until - before) / (2 * spread))) : until;
    }
    return weight * reaching / searched.length;
  }

  /**
   * Whether a scan covers only a stretch of a lane, so that files of other times lie outside it.
   */
  boolean staysInLane() {
    return inLane;
  }

  /** Whether a scan's range is so small a part of a region that one key can stand for it. */
  boolean isNarrow(double share) {
    return plan.access() == ReadWork.Access.RANGE_SCAN
        && !plan.windowed()
        && ranges() * share >= MANY_RANGES * weight;
  }

  /** About how many ranges the known parts choose among. */
  private double ranges() {
    return plan.known().stream().mapToDouble(KeyPart::distinct).max().orElse(1);
  }

  boolean isGet() {
    return plan.access() == ReadWork.Access.GET;
  }

  /** How far back the rows in a scan's ranges go. */
  Extent extent() {
    return plan.windowed() ? Extent.WINDOW : Extent.REACH;
  }

  /** Its share of the query's requests. */
  double weight() {
    return weight;
  }

  Size size() {
    return size;
  }

  Popularity popularity() {
    return popularity;
  }

  /** Null if each row is only where its one write is, and for scans of several rows. */
  @Nullable RowSample sample() {
    return sample;
  }

  /** Begins a survey. */
  void begin(double share) {
    weight = share;
    span = target.span();
  }

  double shareOf(Region region) {
    return weight > 0 ? weight * target.shareOf(region, span) : 0;
  }

  /** Sizes a request, once the survey has summed the table's stores. */
  void measure(double regions) {
    if (weight > 0 && (sampledEpoch != table.epoch() || target.hasLeft(sampledOrdinal))) {
      resample();
    }
    if (weight == 0) {
      size = Size.NONE;
    } else if (inRanges != null && matching != null) {
      size = ofScan(inRanges, matching, regions);
    } else if (sample != null) {
      size =
          new Size(sample.found(), sample.found(), plan.fanOut(), 0, sample.cells(), sample.data());
    } else {
      double found = target.writes() > 0 ? 1 : 0;
      PutSize row =
          read.families().stream().map(target.paced::sizeIn).reduce(PutSize.NONE, PutSize::plus);
      size = new Size(found, found, plan.fanOut(), 0, found * row.cells(), found * row.data());
    }
  }

  private void resample() {
    sampledEpoch = table.epoch();
    sampledOrdinal = target.paced.ordinal();
    boolean traced = target.rowkey instanceof TraceKeys;
    popularity = new Popularity(popularKeys, traced ? new Span(span.to() - 1, span.to()) : span);
    if (inRanges != null && matching != null) {
      inRanges.sample(plan.windowed() ? Extent.WINDOW : Extent.ALL);
      matching.sample(Extent.WINDOW);
    }
    // A get that scans for its row finds that row or none, whatever lies beside it.
    if (isGet() || (read.knowsKey() && target.copied != Target.NO_WRITER)) {
      int rows = (int) Math.max(SMALLEST_SAMPLE, LARGEST_SAMPLE * Math.sqrt(weight));
      sample =
          target.isIdle() || isWrittenOnce()
              ? null
              : new RowSample(table, target, rows, plan.fanOut());
    }
  }

  private boolean isWrittenOnce() {
    int writer = target.copied;
    return writer != Target.NO_WRITER
        && table.involved.length == 1
        && table.distinct(Extent.ALL, writer)
            >= (1 - FEW_REPEATS) * table.writes(Extent.ALL, writer);
  }

  private Size ofScan(RowGroups ranges, RowGroups wanted, double regions) {
    double[] inside = rows(ranges, plan.scanned(), extent());
    double[] matched = rows(wanted, plan.matched(), Extent.WINDOW);
    int count = Math.max(inside.length, matched.length);
    double returned = 0;
    double scanned = 0;
    double[] untils = new double[Math.min(POPULARITIES, count)];
    for (int i = 0; i < count; i++) {
      double found = matched[i * matched.length / count];
      // Each of the parallel scans stops only when it has found the limit by itself.
      double until =
          (found <= read.limit() && read.kind() == Read.Kind.SCAN) || found == 0
              ? 1
              : Math.min(1, read.limit() * plan.fanOut() / (found + 1));
      double rows = withinLimit(found, wanted.dispersion());
      returned += rows / count;
      scanned += Math.max(rows, Math.max(found, inside[i * inside.length / count]) * until) / count;
      untils[i * untils.length / count] += until * untils.length / count;
    }
    double meanUntil = Arrays.stream(untils).average().orElseThrow();
    searched = meanUntil > 1 - 1e-9 ? new double[0] : untils;
    returned = sample == null ? returned : sample.found();
    double live = table.live(extent());
    double part = live > 1 ? Math.min(1, scanned / live) : plan.scanned().share() / ranges();
    double crossed =
        plan.access() == ReadWork.Access.FULL_SCAN
            ? regions * meanUntil
            : part
                * table.families.stream()
                    .mapToDouble(family -> family.stores[extent().ordinal()])
                    .max()
                    .orElse(0);
    double cells =
        table.families.stream().mapToDouble(family -> family.cells[extent().ordinal()]).sum();
    return new Size(
        scanned,
        returned,
        Math.max(plan.fanOut(), crossed),
        part,
        part * cells,
        returned * table.rowData());
  }

  /** The mean of the smaller of the limit and a group's rows, whose number varies by chance. */
  private double withinLimit(double mean, double dispersion) {
    double deviation = Math.sqrt(dispersion * Math.max(0, mean - 1));
    double gap = Math.abs(mean - read.limit());
    // The normal distribution's loss function, with a logistic curve for its integral.
    double loss =
        gap < 5 * deviation
            ? deviation * FastMath.log1p(FastMath.exp(-1.7 * gap / deviation)) / 1.7
            : 0;
    return Math.max(Math.min(1, mean), Math.min(read.limit(), mean) - loss);
  }

  private double[] rows(RowGroups groups, Selectivity selectivity, Extent extent) {
    double[] rows = groups.sizes(extent);
    double most = table.live(Extent.REACH);
    double writes = table.span(extent, table.writers.indexOf(typical)).length();
    for (int i = 0; i < rows.length; i++) {
      rows[i] =
          Math.min(most, selectivity.of(rows[i], horizonWrites / Math.max(1, writes), table.now()));
    }
    return rows;
  }
}
