package regionsim.run;

import java.util.List;
import java.util.function.DoubleConsumer;
import regionsim.clock.Samples;
import regionsim.env.Environment;
import regionsim.master.Master;
import regionsim.master.ServerSampler;
import regionsim.metrics.ClusterMetrics;
import regionsim.metrics.ClusterSpace;
import regionsim.metrics.ObjectiveMetrics;
import regionsim.metrics.ServerMetrics;
import regionsim.metrics.WriteShares;
import regionsim.observe.TimelineBuilder;
import regionsim.regionserver.RegionServer;
import regionsim.scenario.Scenario;

/**
 * Observes the cluster window by window, and folds the windows into rows. They suit the duration,
 * so nothing that happens in the cluster may depend on them.
 */
final class Windows implements ServerSampler {
  /** Closing a window costs about as much as this many events, and one more for each server. */
  private static final int STEPS = 20;

  final ClusterSpace space;
  final ClusterMetrics cluster;
  final ServerMetrics servers;
  final ObjectiveMetrics objectives;
  final TimelineBuilder timeline;
  private final Environment env;
  private final Workloads workloads;
  private final WriteShares shares;
  private final HdfsReplicaTraffic replicas;
  private final DoubleConsumer onRow;
  private double closedUntil;
  private double end;

  /** {@code onRow} is told the time at which the last window of each row began. */
  Windows(
      Environment env,
      Master master,
      Workloads workloads,
      HdfsReplicaTraffic replicas,
      DoubleConsumer onRow) {
    this.env = env;
    this.workloads = workloads;
    this.replicas = replicas;
    this.onRow = onRow;
    Scenario scenario = env.scenario();
    end = scenario.duration();
    timeline =
        new TimelineBuilder(end, scenario.window(), workloads.writes, workloads.separateOutcomes());
    space = new ClusterSpace(env, master.servers);
    shares = new WriteShares(workloads.sources);
    cluster = new ClusterMetrics(env, master.servers, master.tables, space, shares);
    servers = new ServerMetrics(env.clock(), master.servers, master.tables, timeline.rows());
    objectives = new ObjectiveMetrics(env, master.servers, space, workloads.objectives, shares);
  }

  /** The end of the last window. */
  double end() {
    return end;
  }

  /** Makes the window that ends at a time the last. */
  void endAt(double time) {
    end = Math.min(end, time);
  }

  /** The window at the end of the whole duration waits for the timers of that moment. */
  @Override
  public double nextAfter(double time) {
    double next = timeline.windowEndAfter(time);
    return next < env.scenario().duration() ? next : Double.POSITIVE_INFINITY;
  }

  /** Idle windows become one, within a row. */
  @Override
  public double nextAfter(double time, double idleUntil) {
    double rowEnd = Math.min(end, timeline.rowEndFrom(Math.nextUp(time)));
    return nextAfter(Math.min(idleUntil, Math.nextDown(rowEnd)));
  }

  @Override
  public void sample(RegionServer server, double time, Samples out) {
    boolean endsRow = endsRow(time);
    if (time >= end) {
      server.walSpace.read();
    }
    server.rpc.closeWindow();
    shares.sample(server);
    servers.sample(server, endsRow, out);
    cluster.sample(server, endsRow, out);
    if (endsRow) {
      objectives.sampleRow(server, out);
    }
  }

  @Override
  public void combine(double time, List<Samples> in, boolean current) {
    double from = closedUntil;
    boolean endsRow = endsRow(time);
    closedUntil = time;
    workloads.reportSteadyFlows();
    env.clock().spend(STEPS + in.size());
    servers.closeWindow(time - from, endsRow, in, replicas::busier);
    cluster.closeWindow(time - from, endsRow, in);
    objectives.closeWindow(time - from);
    timeline.addWindow(from, time, servers.history);
    if (endsRow) {
      timeline.addRow(
          OutstandingRequests.offered(workloads.puts), servers.closeRow(), cluster.sizes());
      objectives.closeRow(cluster.diskPeak(), in);
      onRow.accept(from);
    }
    if (time < end) {
      workloads.objectives.closeWindow(time);
    }
  }

  private boolean endsRow(double time) {
    return time >= end || timeline.endsRow(time);
  }
}
