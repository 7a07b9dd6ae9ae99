package regionsim.run;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Function;
import regionsim.admin.Admin;
import regionsim.clock.Clock;
import regionsim.clock.TurnTooLongException;
import regionsim.env.Environment;
import regionsim.existing.ExistingRegions;
import regionsim.existing.PastLoad;
import regionsim.master.Master;
import regionsim.master.ServerManager;
import regionsim.master.Table;
import regionsim.metrics.ClusterSpace;
import regionsim.metrics.FillDate;
import regionsim.observe.ClusterJournal;
import regionsim.observe.WorkTotals;
import regionsim.readpath.ReadSurvey;
import regionsim.region.Region;
import regionsim.region.TableDescriptor;
import regionsim.regionserver.RegionServer;
import regionsim.regionserver.RegionServerAccounting;
import regionsim.result.FinalRegion;
import regionsim.result.Result;
import regionsim.result.Summary;
import regionsim.result.Timeline;
import regionsim.result.Upkeep;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;

/** A cluster built from a scenario, for one attempt at running it. */
public final class Cluster {
  private final RunOptions options;
  private final Turns.Clocks clocks = Turns.Clocks.of(new Clock());

  /** On the observer's clock. */
  private final Environment env;

  private final ClusterJournal journal;
  private final ServerManager servers;
  private final List<Table> tables = new ArrayList<>();
  private final PastLoad past;
  private final Workloads workloads;
  private final RunLimits limits;
  private final Admin admin;
  private final ReadSurvey reads;
  private final Windows windows;
  private final Turns turns;
  private final double reported;
  private boolean missed;

  /** Progress is {@code reported} up to the time that an earlier attempt had reached. */
  private Cluster(
      Scenario scenario,
      PastLoad past,
      RunOptions options,
      NavigableSet<Double> turnsMustEnd,
      double reported) {
    this.options = options;
    this.past = past;
    this.reported = reported;
    env = Environment.of(scenario, clocks.observer());
    Environment ofMaster = Environment.of(scenario, clocks.master());
    journal = new ClusterJournal(env.clock(), options.events());
    servers = new ServerManager(env);
    workloads =
        new Workloads(
            env,
            journal.stalls,
            past,
            () -> servers.all().forEach(server -> server.rpc.loadChanges()));
    HdfsReplicaTraffic replicas = new HdfsReplicaTraffic(ofMaster, servers, workloads.clients);
    BlockingCallers callers = new BlockingCallers(ofMaster, servers, workloads.sources);
    int families = 0;
    for (TableSpec spec : scenario.tables()) {
      tables.add(
          new Table(new TableDescriptor(tables.size(), scenario, workloads.sources, families)));
      families += spec.families().size();
    }
    tables.forEach(table -> workloads.attach(table, ofMaster));
    Function<Table, ExistingRegions> existing =
        table -> new ExistingRegions(env, past.writesTo(table.descriptor), workloads.sources);
    limits = new RunLimits(scenario, options.events(), servers, tables, workloads.sources);
    limits.enforce(clocks.trunk(), existing);
    List<TableDescriptor> descriptors = tables.stream().map(table -> table.descriptor).toList();
    Master master =
        new Master(
            ofMaster,
            servers,
            tables,
            existing,
            status ->
                new RegionServer.Outside(
                    descriptors,
                    workloads.sources,
                    workloads.clients,
                    status,
                    servers::copies,
                    journal,
                    callers::requestReview));
    admin = new Admin(ofMaster, master);
    reads = new ReadSurvey(ofMaster, workloads.queries(), servers);
    windows = new Windows(env, master, workloads, replicas, this::rowClosed);
    Lookahead lookahead =
        new Lookahead(
            scenario, master, admin, workloads.clients, replicas, turnsMustEnd, options.lockstep());
    turns = new Turns(clocks, master, windows, replicas, lookahead);
  }

  /**
   * Runs the scenario. A cluster cannot be taken back in time, so where a long turn has hidden
   * something, a new one repeats the run and ends that turn in time.
   */
  public static Result run(Scenario scenario, RunOptions options) {
    PastLoad past = new PastLoad(scenario);
    NavigableSet<Double> turnsMustEnd = new TreeSet<>();
    double reported = 0;
    while (true) {
      Cluster cluster = new Cluster(scenario, past, options, turnsMustEnd, reported);
      try {
        Result result = cluster.run();
        if (!options.events().lacksEvents()) {
          return result;
        }
      } catch (TurnTooLongException hidden) {
        if (!turnsMustEnd.add(hidden.end)) {
          throw new IllegalStateException("a long turn passed its end", hidden);
        }
      }
      reported = Math.max(reported, cluster.env.now());
      options.events().restart();
    }
  }

  private Result run() {
    Scenario scenario = env.scenario();
    windows.endAt(windows.timeline.windowEndAfter(Math.nextDown(options.seconds())));
    while (env.now() < windows.end()) {
      boolean warming = env.now() < scenario.warmUp();
      limits.watchNewServers();
      turns.advance(warming ? Math.min(scenario.warmUp(), windows.end()) : windows.end());
      journal.collect();
      options.events().forecast(limits.shareDone(env.now()) / limits.shareDone(windows.end()));
      if (warming && env.now() == scenario.warmUp() && env.now() < windows.end()) {
        endWarmUp();
      }
      if (missed) {
        windows.endAt(windows.timeline.rowEndFrom(env.now()));
      }
    }
    if (env.now() == scenario.duration()) {
      clocks.trunk().runDue();
      turns.sampleNow(windows);
    }
    return result();
  }

  private void rowClosed(double lastWindowStart) {
    if (env.now() > reported) {
      options.progress().accept(env.now() / env.scenario().duration());
    }
    missed |=
        options.untilMissed()
            && lastWindowStart >= env.scenario().warmUp()
            && windows.objectives.anyLost();
  }

  private void endWarmUp() {
    servers.all().forEach(server -> server.rpc.closeWindow());
    journal.endWarmUp();
    reads.countRequests();
    workloads.endWarmUp();
    windows.cluster.endWarmUp();
    windows.objectives.restart();
  }

  private Result result() {
    WorkTotals totals = journal.finish();
    reads.countRequests();
    OutstandingRequests outstanding = new OutstandingRequests(servers.all());
    workloads.reportWaiting(outstanding);
    List<FinalRegion> regions =
        tables.stream().flatMap(table -> table.regions().stream()).map(Region::result).toList();
    RegionServerAccounting memory = servers.all().get(0).accounting;
    Timeline rows = windows.timeline.build(memory.low, memory.high, windows.servers.traffic());
    ClusterSpace space = windows.space;
    Upkeep upkeep =
        new Upkeep(
            space.result(rows, () -> new FillDate(env, past, tables, space, rows).project()),
            totals.merges(),
            totals.bulkLoadedFiles(),
            totals.bulkLoadedBytes(),
            totals.expiredFiles(),
            totals.flushedBytes(),
            admin.crashes(),
            admin.rollingMajors(),
            workloads.loads(outstanding));
    return new Result(
        env.scenario(),
        summary(totals, outstanding),
        rows,
        workloads.writes.spikes(),
        workloads.results(outstanding),
        windows.cluster.distribution(windows.servers.map(rows.step())),
        upkeep,
        regions,
        journal.events.sorted(),
        journal.events.count());
  }

  private Summary summary(WorkTotals totals, OutstandingRequests outstanding) {
    Timeline.Sizes sizes = windows.cluster.sizes();
    return new Summary(
        outstanding.count(workloads.puts, workloads.writes),
        workloads.writes.latency(),
        totals.flushes(),
        totals.compactions(),
        totals.splits(),
        totals.moves(),
        journal.stalls.result(),
        sizes.regions(),
        sizes.storeFiles(),
        sizes.storeBytes(),
        windows.cluster.hottestServerShare(),
        windows.objectives.finish());
  }
}
