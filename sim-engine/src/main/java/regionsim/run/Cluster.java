package regionsim.run;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import regionsim.admin.Admin;
import regionsim.env.Environment;
import regionsim.existing.ExistingRegions;
import regionsim.existing.PastLoad;
import regionsim.fs.DiskSpace;
import regionsim.fs.DiskTraffic;
import regionsim.master.Master;
import regionsim.master.ServerManager;
import regionsim.master.Table;
import regionsim.metrics.ClusterMetrics;
import regionsim.metrics.FillDate;
import regionsim.metrics.ObjectiveMetrics;
import regionsim.metrics.ServerMetrics;
import regionsim.observe.EventList;
import regionsim.observe.Journal;
import regionsim.observe.TimelineBuilder;
import regionsim.observe.WorkTotals;
import regionsim.readpath.ReadSurvey;
import regionsim.region.Region;
import regionsim.region.TableDescriptor;
import regionsim.regionserver.RegionServer;
import regionsim.regionserver.RegionServerAccounting;
import regionsim.result.Event;
import regionsim.result.FinalRegion;
import regionsim.result.Result;
import regionsim.result.Summary;
import regionsim.result.Timeline;
import regionsim.result.Upkeep;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;

/**
 * A cluster built from a scenario, and observed window by window. The windows suit the duration, so
 * nothing that happens in the cluster may depend on them.
 */
public final class Cluster {
  /** Closing a window costs about as much as this many events, and one more for each server. */
  private static final int WINDOW_STEPS = 20;

  private final Environment env;
  private final Journal journal;
  private final DiskSpace space;
  private final ServerManager servers;
  private final List<Table> tables = new ArrayList<>();
  private final PastLoad past;
  private final Workloads workloads;
  private final Admin admin;
  private final ReadSurvey reads;
  private final ClusterMetrics clusterMetrics;
  private final ServerMetrics serverMetrics;
  private final ObjectiveMetrics objectives;
  private final TimelineBuilder timeline;

  public Cluster(Scenario scenario, EventList events) {
    env = Environment.of(scenario);
    journal = new Journal(env.clock(), events);
    space = new DiskSpace(env.clock(), scenario);
    servers = new ServerManager(env.random(), space);
    HdfsReplicaTraffic replicas = new HdfsReplicaTraffic(env, servers, space);
    past = new PastLoad(scenario);
    workloads =
        new Workloads(
            env,
            journal,
            past,
            () -> servers.all().forEach(server -> server.rpc.loadChanges()),
            replicas::ratesStep);
    timeline =
        new TimelineBuilder(
            scenario.duration(), scenario.window(), workloads.writes, workloads.separateOutcomes());
    BlockingCallers callers = new BlockingCallers(env, servers, workloads.sources);
    int families = 0;
    for (TableSpec spec : scenario.tables()) {
      tables.add(
          new Table(new TableDescriptor(tables.size(), scenario, workloads.sources, families)));
      families += spec.families().size();
    }
    tables.forEach(workloads::attach);
    Function<Table, ExistingRegions> existing =
        table -> new ExistingRegions(env, past.writesTo(table.descriptor), workloads.sources);
    RunLimits.enforce(env, journal, servers, tables, workloads.sources, existing);
    List<TableDescriptor> descriptors = descriptors();
    Master master =
        new Master(
            env,
            journal,
            servers,
            tables,
            existing,
            status ->
                new RegionServer.Outside(
                    descriptors,
                    workloads.sources,
                    status,
                    space,
                    journal,
                    callers::requestReview));
    admin = new Admin(env, master);
    reads = new ReadSurvey(env, workloads.queries(), servers);
    clusterMetrics = new ClusterMetrics(env, servers, tables, space, workloads.sources);
    serverMetrics = new ServerMetrics(env.clock(), servers, tables, timeline.rows());
    objectives = new ObjectiveMetrics(env, servers, space, workloads.objectives, workloads.sources);
  }

  /**
   * Runs the scenario.
   *
   * @param progress told the share of the run that is done, at each row of the timeline
   * @param untilMissed whether to end with the first row after which an objective is beyond saving
   * @param seconds how much of the run is wanted
   */
  public Result run(DoubleConsumer progress, boolean untilMissed, double seconds) {
    double duration = env.scenario().duration();
    double warmUp = env.scenario().warmUp();
    for (long window = 1; window <= timeline.windows(); window++) {
      double from = env.now();
      double to = window == timeline.windows() ? duration : (double) window * timeline.window();
      if (from < warmUp && warmUp < to) {
        env.clock().runUntil(warmUp);
        servers.all().forEach(server -> server.rpc.closeWindow());
        endWarmUp();
      }
      runWindow(to);
      clusterMetrics.closeWindow(to - from);
      objectives.closeWindow(to - from);
      if (to >= seconds) {
        clusterMetrics.readWals();
      }
      if (timeline.addWindow(from, to, serverMetrics.history) || to >= seconds) {
        closeRow();
        progress.accept(to / duration);
        if (to >= seconds || (untilMissed && from >= warmUp && objectives.anyLost())) {
          break;
        }
      }
      if (to == warmUp) {
        endWarmUp();
      }
      if (to < duration) {
        workloads.objectives.closeWindow(to);
      }
    }
    return result();
  }

  private List<TableDescriptor> descriptors() {
    return tables.stream().map(table -> table.descriptor).toList();
  }

  private void runWindow(double end) {
    env.clock().runUntil(end);
    if (end == env.scenario().duration()) {
      env.clock().runDue();
    }
    List<RegionServer> all = servers.all();
    DiskTraffic.Window[] disks = new DiskTraffic.Window[all.size()];
    for (int i = 0; i < disks.length; i++) {
      all.get(i).rpc.closeWindow();
      disks[i] = all.get(i).disk.closeWindow();
    }
    serverMetrics.closeWindow(disks);
    env.clock().spend(WINDOW_STEPS + all.size());
  }

  private void closeRow() {
    double offered = OutstandingRequests.offered(workloads.puts);
    Timeline.Peaks peaks = serverMetrics.closeRow();
    clusterMetrics.closeRow();
    Timeline.Sizes sizes = clusterMetrics.sizes();
    timeline.addRow(offered, peaks, sizes);
    objectives.closeRow(clusterMetrics.diskPeak());
  }

  private void endWarmUp() {
    journal.endWarmUp();
    reads.countRequests();
    workloads.endWarmUp();
    clusterMetrics.endWarmUp();
    objectives.restart();
  }

  private Result result() {
    List<Event> events = journal.finish();
    reads.countRequests();
    OutstandingRequests outstanding = new OutstandingRequests(servers.all());
    workloads.reportWaiting(outstanding);
    List<FinalRegion> regions =
        tables.stream().flatMap(table -> table.regions().stream()).map(Region::result).toList();
    RegionServerAccounting memory = servers.all().get(0).accounting;
    Timeline rows = timeline.build(memory.low, memory.high, serverMetrics.traffic());
    WorkTotals totals = journal.totals();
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
        clusterMetrics.distribution(serverMetrics.map(rows.step())),
        upkeep,
        regions,
        events,
        journal.eventCount());
  }

  private Summary summary(WorkTotals totals, OutstandingRequests outstanding) {
    Timeline.Sizes sizes = clusterMetrics.sizes();
    return new Summary(
        outstanding.count(workloads.puts, workloads.writes),
        workloads.writes.latency(),
        totals.flushes(),
        totals.compactions(),
        totals.splits(),
        totals.moves(),
        totals.stalls(),
        sizes.regions(),
        sizes.storeFiles(),
        sizes.storeBytes(),
        clusterMetrics.hottestServerShare(),
        objectives.finish());
  }
}
