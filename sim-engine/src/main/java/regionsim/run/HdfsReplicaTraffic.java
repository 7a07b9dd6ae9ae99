package regionsim.run;

import java.util.List;
import regionsim.clock.Chore;
import regionsim.clock.Clock;
import regionsim.clock.Timer;
import regionsim.env.Environment;
import regionsim.fs.FileSystem;
import regionsim.fs.OutgoingReplicas;
import regionsim.fs.SyncStalls;
import regionsim.master.ServerManager;
import regionsim.observe.Origin;
import regionsim.regionserver.RegionServer;

/**
 * Spreads the copies of what each server wrote in one minute evenly over the others, in the next.
 * HDFS's write pipelines would send them at once, to DataNodes chosen at random. The WALs' copies
 * also follow each step of a workload's rate at once, so that a short burst meets its own. A WAL
 * sync also meets the stalls that the other DataNodes had in that minute.
 */
final class HdfsReplicaTraffic {
  private static final double PERIOD = 60;

  private final Clock clock;
  private final ServerManager servers;
  private final FileSystem hdfs;
  private final Chore period;
  private final Timer nextExchange;
  private final Timer afterStep;

  private double exchangedAt;
  private double steppedAt;

  HdfsReplicaTraffic(Environment env, ServerManager servers, FileSystem hdfs) {
    this.servers = servers;
    this.hdfs = hdfs;
    clock = env.clock();
    period = new Chore(0, PERIOD);
    nextExchange = clock.timer(this::exchange);
    nextExchange.set(period.tickAfter(0));
    afterStep = clock.timer(this::followWals);
    afterStep.set(0);
  }

  /** The WALs' new rates are known once the servers have planned, which a timer waits for. */
  void ratesStep() {
    afterStep.set(clock.now());
  }

  private void followWals() {
    steppedAt = clock.now();
    List<RegionServer> running = servers.running();
    double all = 0;
    for (RegionServer server : running) {
      all += server.disk.outgoing.walRate();
    }
    for (RegionServer server : running) {
      server.disk.foreign.setWalReplicas(share(running) * (all - server.disk.outgoing.walRate()));
    }
  }

  private void exchange() {
    List<RegionServer> running = servers.running();
    double seconds = clock.now() - exchangedAt;
    double[] wals = new double[running.size()];
    double[] files = new double[running.size()];
    double[] stalls = new double[running.size()];
    SyncStalls longest = SyncStalls.NONE;
    double allStalls = 0;
    double allWals = 0;
    double allFiles = 0;
    double most = 0;
    Origin heaviest = null;
    for (int i = 0; i < wals.length; i++) {
      OutgoingReplicas outgoing = running.get(i).disk.outgoing;
      OutgoingReplicas.Written written = outgoing.take(clock.now());
      // A mean across a step would bring back a rate that is over.
      wals[i] = steppedAt > exchangedAt ? outgoing.walRate() : written.wal() / seconds;
      files[i] = written.files() / seconds;
      stalls[i] = written.stalledSeconds() / seconds;
      allStalls += stalls[i];
      longest = written.longest().length() > longest.length() ? written.longest() : longest;
      allWals += wals[i];
      allFiles += files[i];
      heaviest = files[i] > most ? written.heaviest() : heaviest;
      most = Math.max(most, files[i]);
    }
    for (int i = 0; i < wals.length; i++) {
      RegionServer server = running.get(i);
      server.disk.foreign.setWalReplicas(share(running) * (allWals - wals[i]));
      double stalled = share(running) * (allStalls - stalls[i]);
      server.disk.foreign.setFileReplicas(
          share(running) * (allFiles - files[i]),
          heaviest,
          stalled > 0
              ? new SyncStalls(stalled, longest.length(), longest.origin())
              : SyncStalls.NONE);
    }
    clock.spend(running.size());
    exchangedAt = clock.now();
    nextExchange.set(period.tickAfter(exchangedAt));
  }

  /** The share of one server's writes that lands on each other server. */
  private double share(List<RegionServer> running) {
    return (hdfs.copies() - 1.0) / Math.max(1, running.size() - 1);
  }
}
