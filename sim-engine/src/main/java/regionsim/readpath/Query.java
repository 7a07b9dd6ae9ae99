package regionsim.readpath;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import regionsim.client.RequestSource;
import regionsim.client.RequestWork;
import regionsim.clock.Horizon;
import regionsim.env.Environment;
import regionsim.keys.Arrivals;
import regionsim.keys.Span;
import regionsim.master.Table;
import regionsim.readpath.ReadCount.Figure;
import regionsim.readpath.TargetRead.Size;
import regionsim.reads.Lanes;
import regionsim.reads.Popularity;
import regionsim.reads.QueryPlan;
import regionsim.reads.QueryPlanner;
import regionsim.region.Region;
import regionsim.result.ReadWork;
import regionsim.scenario.Read;
import regionsim.scenario.Scenario;
import regionsim.scenario.Write;
import regionsim.store.Store;

/**
 * One read, or the read inside an increment, and the work that it takes as the table changes. It
 * stands for a Get or Scan and its RegionScanner.
 */
public final class Query {
  public final RequestSource source;
  final Table table;
  final TableRows rows;
  final AgeingFiles ageing = new AgeingFiles();

  private final Environment env;
  private final Read read;
  private final TargetRead.Setting setting;
  private final List<Target> origins;
  private final Lanes[] lanes;

  // The plans suit the table as it will be at the horizon, and are renewed there.
  private double horizon;
  private List<TargetRead> targets = List.of();

  /** Null for a read, which locks no row. */
  private @Nullable LockedRows locked;

  // As of the last survey.
  private RequestWork.HotRows[] hotRows = {};
  private Size size = Size.NONE;
  private boolean idle;
  private double idleAt;
  private double fanOut = 1;
  private Popularity popularity = new Popularity(null, new Span(0, 1));

  // Sums over the requests so far.
  private double sentBefore;
  private double sinceSurvey;
  private ReadCount total = new ReadCount();
  private Size totalSize = Size.NONE;

  public Query(Environment env, RequestSource source, Read read, Table table) {
    this.env = env;
    this.source = source;
    this.read = read;
    this.table = table;
    sentBefore = source.callers.issued().value();
    rows = new TableRows(table.descriptor, read);
    Scenario scenario = env.scenario();
    List<Write> asked = read.choosesAmong(rows.writers.stream().map(RequestSource::write).toList());
    List<Integer> chosen =
        IntStream.range(0, rows.writers.size())
            .filter(writer -> asked.contains(rows.writers.get(writer).write()))
            .boxed()
            .sorted(Comparator.comparing(writer -> rows.writers.get(writer).label))
            .toList();
    setting =
        new TargetRead.Setting(read, scenario, rows, new PartialKeys(rows, scenario, read), chosen);
    origins =
        !source.isRead() || read.keys().isPresent()
            ? List.of(Target.own(rows, source))
            : chosen.stream()
                .map(writer -> Target.of(rows, writer, source, read, scenario))
                .toList();
    lanes = new Lanes[rows.writers.size()];
    makePlans();
  }

  private void makePlans() {
    horizon = Horizon.after(Math.nextDown(env.now()));
    locked = source.isRead() ? null : new LockedRows(source);
    RequestSource busiest =
        setting.chosen().stream()
            .map(rows.writers::get)
            .max(
                Comparator.comparingDouble(
                    writer -> writer.weight * writer.callers.curve().dueBefore(horizon)))
            .orElseThrow();
    targets = new ArrayList<>();
    for (Target target : origins) {
      RequestSource typical =
          target.writer == Target.NO_WRITER ? busiest : rows.writers.get(target.writer);
      targets.add(new TargetRead(setting, target, typical, horizon));
    }
    rows.setBoundsKeys(targets.stream().allMatch(each -> !each.isGet() && each.plan.windowed()));
    for (int index : rows.involved) {
      RequestSource writer = rows.writers.get(index);
      Arrivals writes = writer.callers.keyCurve();
      lanes[index] =
          targets.stream()
              .filter(each -> each.target.copied == index)
              .map(each -> each.plan)
              .findAny()
              .orElseGet(
                  () -> QueryPlanner.plan(read, writer.rowkey, writes, env.scenario(), horizon))
              .lanes();
    }
  }

  List<TargetRead> targets() {
    return targets;
  }

  Lanes lanes(int writer) {
    return lanes[writer];
  }

  Popularity popularity() {
    return popularity;
  }

  /** Whether its requests may favour the newest rows, and so soon leave a new file behind. */
  boolean isRecent() {
    return !idle && (rows.isRecent() || origins.stream().anyMatch(Target::mayFollowWrites));
  }

  /** When some of its gets will have no more rows to ask for. */
  double idleAt() {
    return idleAt;
  }

  /** When its requests will open a share fewer files, which have grown too old for them. */
  double timeOfLosing(double share) {
    return idle ? Double.POSITIVE_INFINITY : ageing.timeOfLosing(share);
  }

  boolean scans() {
    for (TargetRead target : targets) {
      if (!target.isGet()) {
        return true;
      }
    }
    return false;
  }

  /** Begins a survey, by sharing the requests among the rows that can be asked for now. */
  void begin(int servers) {
    idle = rows.now() > 0 && isIdleSince(rows.now());
    if (env.now() > horizon && !isIdleSince(env.now())) {
      makePlans();
    }
    rows.begin(env.now(), idle);
    ageing.begin(env.now());
    idleAt =
        scans()
            ? Double.POSITIVE_INFINITY
            : origins.stream()
                .filter(each -> !each.isIdle())
                .mapToDouble(Target::idleAt)
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    hotRows = locked == null ? hotRows : locked.byServer(table, servers);
    double writes = origins.stream().mapToDouble(Target::writes).sum();
    for (TargetRead each : targets) {
      each.begin(writes > 0 ? each.target.writes() / writes : 1.0 / targets.size());
    }
  }

  /** Whether no request has come since a time, and none will before the next survey. */
  private boolean isIdleSince(double time) {
    Arrivals due = source.callers.curve();
    return !source.callers.isBehind()
        && due.dueBefore(SurveySchedule.latestAfter(env.now())) == due.dueBefore(time);
  }

  /** Tells a region the share of the requests that asks for its rows, and returns it by target. */
  public double[] routeTo(Region region) {
    if (!source.isRead()) {
      return new double[] {region.traffic.of(source).share()};
    }
    double[] shares = new double[targets.size()];
    double sum = 0;
    for (int i = 0; i < shares.length; i++) {
      shares[i] = targets.get(i).shareOf(region);
      sum += shares[i];
    }
    region.traffic.of(source).setReadShare(sum, fanOut);
    return shares;
  }

  /** Sizes a request, once the survey has summed the table's stores. */
  void measure() {
    if (idle) {
      return;
    }
    size = Size.NONE;
    fanOut = 0;
    // Writers whose keys are made alike have the same popular rows.
    Map<Object, Popularity> byKeys = new LinkedHashMap<>();
    Map<Popularity, Double> weights = new LinkedHashMap<>();
    for (TargetRead each : targets) {
      each.measure(table.regions().size());
      size = size.plus(each.size(), each.weight());
      fanOut += each.weight() * each.plan.fanOut();
      if (each.weight() > 0) {
        Popularity shared =
            byKeys.computeIfAbsent(each.target.likeness, unused -> each.popularity());
        weights.merge(shared, each.weight(), Double::sum);
      }
    }
    popularity = Popularity.mixed(weights);
    source.setRowsRead(Math.max(1, size.rowsReturned()));
  }

  /** The work of one request, given what the requests to a server find there. */
  RequestWork work(ReadCount found, int server) {
    RequestWork reading = ReadCosts.of(env, source, size, fanOut, found);
    if (locked == null) {
      return reading;
    }
    // The server's queue knows only its own share of the requests.
    double all = Math.max(found.requests(), hotRows[server].contended());
    return source.work.after(
        reading,
        all > 0
            ? new RequestWork.HotRows(
                hotRows[server].hottest() / all, hotRows[server].contended() / all)
            : RequestWork.HotRows.NONE);
  }

  /** Counts what the last survey found as holding for so many requests. */
  void record(ReadCount found, double requests) {
    total.add(found, requests);
    totalSize = totalSize.plus(size, found.requests() * requests);
  }

  /** The requests that have been sent since the last call. */
  double takeSent() {
    double sent = Math.max(0, source.callers.issued().value() - sentBefore);
    sentBefore += sent;
    sinceSurvey += sent;
    return sent;
  }

  /** Of the requests that were counted at the last survey's cost, those sent since a time. */
  double takeCountedSince(double time) {
    // The past of blocking callers is known only roughly, so it is kept within what was counted.
    double counted = Math.max(0, Math.min(sinceSurvey, source.callers.issuedSince(time)));
    sinceSurvey = 0;
    return counted;
  }

  public void endWarmUp() {
    sinceSurvey = 0;
    total = new ReadCount();
    totalSize = Size.NONE;
  }

  /** Where its targets' plans differ, it gives the costliest of those still in use. */
  public ReadWork result() {
    QueryPlan plan =
        targets.stream()
            .max(
                Comparator.comparing((TargetRead each) -> each.weight() > 0)
                    .thenComparing(each -> each.plan.access())
                    .thenComparingDouble(each -> each.plan.fanOut()))
            .orElseThrow()
            .plan;
    return new ReadWork(
        table.descriptor.name,
        plan.access(),
        plan.fanOut(),
        total.perRequest(totalSize.rowsScanned()),
        total.perRequest(totalSize.rowsReturned()),
        total.mean(Figure.FILES),
        total.mean(Figure.BLOCKS),
        1 - total.missRate(),
        total.mean(Figure.DRIVE_BYTES),
        1 - total.share(Figure.DRIVE_BLOCKS, Figure.MISSED_BLOCKS),
        total.mean(Figure.DRIVE_FETCHES),
        total.mean(Figure.MISSED_META_BLOCKS),
        indexBytes());
  }

  private double indexBytes() {
    Map<Integer, Double> byServer = new HashMap<>();
    for (Region region : table.regions()) {
      for (Store store : region.stores) {
        byServer.merge(region.server().index(), store.indexAndBloomBytes(), Double::sum);
      }
    }
    return Collections.max(byServer.values());
  }
}
