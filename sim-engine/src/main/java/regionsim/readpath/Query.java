package regionsim.readpath;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import regionsim.client.RequestSource;
import regionsim.client.RequestWork;
import regionsim.clock.Horizon;
import regionsim.env.Environment;
import regionsim.keys.Arrivals;
import regionsim.keys.KeyRange;
import regionsim.keys.KeySource;
import regionsim.keys.KeyTemplate;
import regionsim.keys.RangeKeys;
import regionsim.keys.Span;
import regionsim.keys.TraceKeys;
import regionsim.master.Table;
import regionsim.reads.Popularity;
import regionsim.reads.QueryPlan;
import regionsim.reads.QueryPlanner;
import regionsim.reads.TracePlanner;
import regionsim.region.Region;
import regionsim.result.ReadWork;
import regionsim.scenario.Hardware;
import regionsim.scenario.Read;
import regionsim.scenario.Scenario;
import regionsim.sizes.PutSize;
import regionsim.store.Store;

/**
 * One read, or the read inside an increment, and the work that it takes as the table changes. It
 * stands for a Get or Scan and its RegionScanner.
 */
public final class Query {
  /** Stepping over a cell is taken to cost this share of writing one. */
  private static final double SCAN_COST = 0.2;

  /** Finding a row in a block is taken to cost as much as stepping over this many cells. */
  private static final double CELLS_PER_SEEK = 50;

  /** A scanner returns at most this much in one call. */
  private static final double RESULT_BYTES = 2 << 20;

  /** A trace is asked anew how much its queries repeat themselves when the run is so much older. */
  private static final double POPULARITY_AGEING = 1.5;

  public final RequestSource source;
  final Read read;
  final Table table;

  /** The index among its table's writers of the source whose rows it reads. */
  final int writer;

  private final Environment env;

  /** Where a trace's reads fall; null for a read of the rows that are written. */
  private final @Nullable KeySource ownKeys;

  private final Map<KeyRange, RangeKeys> ownRanges = new HashMap<>();
  private final Map<KeyTemplate, RangeKeys> pickedKeys = new HashMap<>();
  private final RequestSource rows;
  private final PutSize row;

  // The plan suits the table as it will be at the horizon, and is renewed there.
  private double horizon;
  private QueryPlan plan;
  private @Nullable RangeKeys popularKeys;

  // As of the last survey.
  private Span window = new Span(0, 1);
  private Popularity popularity = new Popularity(null, window);
  private double nextPopularity;

  // Sums over the requests so far.
  private ReadCount total = new ReadCount();
  private double totalScanned;
  private double totalReturned;

  /** The rows that one request steps over and returns, and the scanners that it opens. */
  record Size(double rowsScanned, double rowsReturned, double scans) {}

  public Query(Environment env, RequestSource source, Read read, Table table) {
    this.env = env;
    this.source = source;
    this.read = read;
    this.table = table;
    rows = source.writer;
    writer = table.descriptor.writers.indexOf(rows);
    row = read.families().stream().map(rows::sizeIn).reduce(PutSize.NONE, PutSize::plus);
    Scenario scenario = env.scenario();
    Arrivals asked = source.callers.curve();
    ownKeys =
        read.keys()
            .map(keys -> keys.source(asked, scenario.startMillis(), scenario.duration()))
            .orElse(null);
    makePlan();
  }

  private void makePlan() {
    Scenario scenario = env.scenario();
    horizon = Horizon.after(Math.nextDown(env.now()));
    if (read.keys().orElse(rows.rowkey) instanceof KeyTemplate template) {
      QueryPlanner planner =
          new QueryPlanner(read, template, rows.callers.curve(), scenario, horizon);
      plan = planner.plan();
      popularKeys =
          planner
              .picked(plan)
              .map(picked -> pickedKeys.computeIfAbsent(picked, this::keysOf))
              .orElse(null);
    } else {
      TraceKeys traced = (TraceKeys) read.keys().orElse(rows.rowkey);
      plan = TracePlanner.plan(read, traced, rows.callers.curve(), scenario, horizon);
      popularKeys = (ownKeys == null ? rows.keys : ownKeys).in(KeyRange.ALL);
    }
  }

  private RangeKeys keysOf(KeyTemplate template) {
    Scenario scenario = env.scenario();
    return template
        .source(rows.callers.curve(), scenario.startMillis(), scenario.duration())
        .in(KeyRange.ALL);
  }

  QueryPlan plan() {
    return plan;
  }

  /** The ordinals of the writes whose rows it asks for. */
  Span window() {
    return window;
  }

  Popularity popularity() {
    return popularity;
  }

  boolean reads(Store store) {
    return read.families().contains(store.family.name);
  }

  boolean isGet() {
    return plan.access() == ReadWork.Access.GET;
  }

  /**
   * Moves the window to the rows that it asks for now: those within its time that are not expired.
   */
  void slide() {
    if (env.now() > horizon) {
      makePlan();
    }
    double ttl =
        table.descriptor.families.stream()
            .filter(family -> read.families().contains(family.name))
            .mapToDouble(family -> family.spec().ttl())
            .max()
            .orElseThrow();
    double to = Math.max(1, rows.ordinal());
    window =
        new Span(
            Math.min(to - 1, rows.callers.issuedBy(env.now() - Math.min(ttl, read.last()))), to);
    if (ownKeys == null && rows.rowkey instanceof KeyTemplate) {
      popularity = new Popularity(popularKeys, window);
    } else if (env.now() >= nextPopularity) {
      double ordinal = ownKeys == null ? to : source.ordinal();
      popularity = new Popularity(popularKeys, new Span(ordinal, ordinal + 1));
      nextPopularity = POPULARITY_AGEING * env.now() + 1;
    }
  }

  /** Tells a region the share of the requests that asks for its rows, and returns that. */
  public double routeTo(Region region) {
    if (!source.isRead()) {
      return region.traffic.of(source).share();
    }
    double share = shareOf(region);
    region.traffic.of(source).setReadShare(share);
    return share;
  }

  private double shareOf(Region region) {
    if (ownKeys != null) {
      return ownRanges.computeIfAbsent(region.range, ownKeys::in).share(source.ordinal());
    }
    return region.writes.keys(writer).requests(window) / window.length();
  }

  /**
   * Sizes a request from the table's rows.
   *
   * @param inWindow the rows that it asks among
   * @param inReach the rows in files that its time range does not rule out
   */
  Size size(double inWindow, double inReach, double all) {
    double runRows = rows.weight * rows.callers.curve().dueBefore(horizon);
    double matched = plan.matched().of(inWindow, runRows, env.now());
    double inRanges =
        Math.max(
            matched, plan.scanned().of(plan.windowed() ? inWindow : inReach, runRows, env.now()));
    double rowsReturned = Math.min(read.limit(), matched);
    // Each of the parallel scans stops only when it has found the limit by itself.
    double searched =
        matched <= read.limit() && read.kind() == Read.Kind.SCAN
            ? 1
            : Math.min(1, read.limit() * plan.fanOut() / (matched + 1));
    double rowsScanned = isGet() ? rowsReturned : Math.max(rowsReturned, inRanges * searched);
    double regions = table.regions().size();
    double crossed =
        plan.access() == ReadWork.Access.FULL_SCAN
            ? regions * searched
            : regions * rowsScanned / Math.max(1, all);
    return new Size(
        rowsScanned, rowsReturned, isGet() ? plan.fanOut() : Math.max(plan.fanOut(), crossed));
  }

  /** The work of one request, given what the requests to a server find there. */
  RequestWork work(Size size, ReadCount.Mean found) {
    Hardware hardware = env.hardware();
    // A block that is not on this server is a call to another's DataNode.
    double calls =
        size.scans
            + found.remoteSeeks()
            + Math.floor(size.rowsReturned * row.data() / RESULT_BYTES);
    double cells = size.rowsScanned * row.cells() + found.files() * CELLS_PER_SEEK;
    double misses = found.missedSeeks();
    double driveTime =
        misses / hardware.iops() + found.diskBytes() * hardware.drives() / hardware.disk();
    return new RequestWork(
        calls,
        plan.fanOut(),
        hardware.put(),
        false,
        cells * SCAN_COST * hardware.cpuPerCell(),
        0,
        misses,
        driveTime);
  }

  /** Counts what was found as holding for so many requests. */
  void record(Size size, ReadCount found, double requests) {
    total.add(found, requests);
    totalScanned += size.rowsScanned * found.requests() * requests;
    totalReturned += size.rowsReturned * found.requests() * requests;
  }

  public void endWarmUp() {
    total = new ReadCount();
    totalScanned = 0;
    totalReturned = 0;
  }

  /** A scan that wants any so many rows in key order is served by every rowkey. */
  private boolean takesNextRows() {
    return read.kind() == Read.Kind.SCAN
        && read.keys().isEmpty()
        && read.by().isEmpty()
        && read.range().isEmpty()
        && Double.isInfinite(read.last())
        && Double.isFinite(read.limit());
  }

  public ReadWork result() {
    ReadCount.Mean mean = total.mean();
    return new ReadWork(
        table.descriptor.name,
        takesNextRows() ? ReadWork.Access.RANGE_SCAN : plan.access(),
        plan.fanOut(),
        total.perRequest(totalScanned),
        total.perRequest(totalReturned),
        mean.files(),
        mean.blocks(),
        1 - total.missRate(),
        mean.diskBytes());
  }
}
