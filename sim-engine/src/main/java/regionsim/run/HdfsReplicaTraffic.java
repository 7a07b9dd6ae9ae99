package regionsim.run;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import regionsim.client.Clients;
import regionsim.clock.Chore;
import regionsim.clock.Clock;
import regionsim.clock.Samples;
import regionsim.clock.Timer;
import regionsim.clock.TurnTooLongException;
import regionsim.env.Environment;
import regionsim.fs.OutgoingReplicas;
import regionsim.fs.SyncStalls;
import regionsim.master.ServerManager;
import regionsim.master.ServerSampler;
import regionsim.observe.Origin;
import regionsim.regionserver.RegionServer;

/**
 * Spreads the copies of what each server wrote in one minute evenly over the others, in the next.
 * HDFS's write pipelines would send them at once, to DataNodes chosen at random. The WALs' copies
 * also follow each step of a workload's rate at once, so that a short burst meets its own. A WAL
 * sync also meets the stalls that the other DataNodes had in that minute.
 *
 * <p>In a long turn each server assumes the mean instead. Each minute's true traffic is worked out
 * afterwards, and must lie within what the server's drives would not have noticed.
 */
final class HdfsReplicaTraffic implements ServerSampler {
  static final double PERIOD = 60;

  /** The mean is over about half of the time so far, and at most this long. */
  private static final double LONGEST_MEAN = 86_400;

  /** A minute that used this share of a server's leeway came too close for long turns. */
  private static final double CLOSE = 0.6;

  private final Clock clock;
  private final ServerManager servers;
  private final Clients clients;
  private final double bandwidth;
  private final Chore period = new Chore(0, PERIOD);
  private final Timer afterStep;
  private final List<Incoming> incoming = new ArrayList<>();
  private double steppedAt;
  private double combinedAt;
  private double closeAt;
  private boolean assuming;

  /** The replicas of store files that come to one server, in bytes a second. */
  private static final class Incoming {
    double rate;
    double mean;
    double assumed;

    // What the server itself last reported.
    double ownFiles;
    double ownWal;
    double foreignWal;
    double leeway;
  }

  HdfsReplicaTraffic(Environment env, ServerManager servers, Clients clients) {
    this.servers = servers;
    this.clients = clients;
    clock = env.clock();
    bandwidth = env.hardware().disk();
    afterStep = clock.timer(this::followWals);
    afterStep.set(0);
  }

  /** When the mean would last have been a poor guess. */
  double closeAt() {
    return closeAt;
  }

  /** How much busier a server's drives are in the present minute than it assumes. */
  double busier(int server) {
    return assuming && server < incoming.size()
        ? (incoming.get(server).rate - incoming.get(server).assumed) / bandwidth
        : 0;
  }

  /** Returns when it would next have followed the WALs. */
  double ignoreSteps() {
    double next = afterStep.isSet() ? afterStep.mark() : Double.POSITIVE_INFINITY;
    afterStep.cancel();
    return next;
  }

  /** Lets the servers go on without an exchange, until they next stand at the end of a minute. */
  void assumeMeans() {
    assuming = true;
    for (RegionServer server : servers.running()) {
      Incoming replicas = incoming.get(server.index());
      replicas.assumed = replicas.mean;
      server.disk.foreign.assume(replicas.mean, share());
    }
  }

  /** The WALs' new rates are known once the servers have planned, a moment after the step. */
  void awaitStep(double pending) {
    afterStep.set(pending > clock.now() ? pending : Math.nextUp(clients.nextStep()));
  }

  @Override
  public double nextAfter(double time) {
    return period.tickAfter(time);
  }

  @Override
  public void sample(RegionServer server, double time, Samples out) {
    OutgoingReplicas.Written written = server.disk.outgoing.take(time);
    out.add(written.fileRate());
    out.add(server.disk.outgoing.walRate());
    out.add(server.disk.foreign.walRate());
    // A stall of one DataNode reaches the other servers' syncs.
    double leeway = server.disk.takeLeeway();
    out.add(written.stalledSeconds() > 0 && servers.copies() > 1 ? -1 : leeway);
  }

  @Override
  public void combine(double time, List<Samples> in, boolean current) {
    List<RegionServer> all = servers.all();
    double allFiles = 0;
    double allWals = 0;
    for (int i = 0; i < all.size(); i++) {
      if (i == incoming.size()) {
        incoming.add(new Incoming());
      }
      Incoming replicas = incoming.get(i);
      Samples server = in.get(i);
      replicas.ownFiles = server.take();
      replicas.ownWal = server.take();
      replicas.foreignWal = server.take();
      replicas.leeway = server.take();
      allFiles += all.get(i).isRunning() ? replicas.ownFiles : 0;
      allWals += all.get(i).isRunning() ? replicas.ownWal : 0;
    }
    double share = share();
    double from = combinedAt;
    combinedAt = time;
    double weight = Math.min(1, (time - from) / Math.min(LONGEST_MEAN, time / 2));
    for (RegionServer server : servers.running()) {
      Incoming replicas = incoming.get(server.index());
      judge(from, time, replicas, share * (allWals - replicas.ownWal));
      replicas.rate = share * (allFiles - replicas.ownFiles);
      replicas.mean += weight * (replicas.rate - replicas.mean);
    }
    if (current) {
      exchange(time);
    }
  }

  private void judge(double from, double time, Incoming replicas, double wals) {
    double error =
        assuming
            ? Math.abs(replicas.rate - replicas.assumed) + Math.abs(wals - replicas.foreignWal)
            : Math.abs(replicas.rate - replicas.mean);
    if (assuming && error > replicas.leeway) {
      throw new TurnTooLongException(from);
    }
    closeAt = error > CLOSE * replicas.leeway ? time : closeAt;
  }

  private void followWals() {
    steppedAt = clock.now();
    setWals(server -> server.disk.outgoing.walRate());
    awaitStep(0);
  }

  private void setWals(ToDoubleFunction<RegionServer> own) {
    double all = 0;
    for (RegionServer server : servers.running()) {
      all += own.applyAsDouble(server);
    }
    for (RegionServer server : servers.running()) {
      server.disk.foreign.setWalReplicas(share() * (all - own.applyAsDouble(server)));
    }
  }

  private void exchange(double time) {
    // A mean across a step would bring back a rate that is over.
    setWals(
        assuming || steppedAt > time - PERIOD
            ? server -> server.disk.outgoing.walRate()
            : server -> server.disk.outgoing.lastTaken().walRate());
    assuming = false;
    SyncStalls longest = SyncStalls.NONE;
    double allStalls = 0;
    double most = 0;
    Origin heaviest = null;
    for (RegionServer server : servers.running()) {
      OutgoingReplicas.Written written = server.disk.outgoing.lastTaken();
      allStalls += written.stalledSeconds();
      longest = written.longest().length() > longest.length() ? written.longest() : longest;
      heaviest = written.fileRate() > most ? written.heaviest() : heaviest;
      most = Math.max(most, written.fileRate());
    }
    for (RegionServer server : servers.running()) {
      double stalled =
          share() * (allStalls - server.disk.outgoing.lastTaken().stalledSeconds()) / PERIOD;
      server.disk.foreign.setFileReplicas(
          incoming.get(server.index()).rate,
          heaviest,
          stalled > 0
              ? new SyncStalls(stalled, longest.length(), longest.origin())
              : SyncStalls.NONE);
    }
    clock.spend(servers.running().size());
  }

  /** The share of one server's writes that lands on each other server. */
  private double share() {
    return (servers.copies() - 1.0) / Math.max(1, servers.running().size() - 1);
  }
}
