package regionsim.ipc;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleUnaryOperator;
import regionsim.client.RequestSource;
import regionsim.fs.DiskConditions;
import regionsim.fs.SyncStalls;
import regionsim.observe.LatencyHump;
import regionsim.observe.LatencyMix;
import regionsim.observe.Origin;
import regionsim.result.Cause;
import regionsim.result.TimeUse;

/**
 * The latency of one source's calls that meet no backlog, for as long as a server's plan holds:
 * their service, their waits, and the pauses of the collector and of the WAL.
 */
final class ServiceLatency implements DoubleConsumer {
  // Standard deviations over means. Work on many cells takes nearly the same time for each request.
  private static final double WORK_VARIATION = 0.05;
  private static final double SEEK_VARIATION = 0.25;
  private static final double PAUSE_VARIATION = 0.3;

  /**
   * A wait that comes by chance is exponential; one behind a fixed number of callers is steadier.
   */
  private static final double STEADY_WAIT_VARIATION = 0.35;

  /** Below this share of the service time, a wait cannot be what makes a window stand out. */
  private static final double SLIGHT = 0.1;

  /** Streams are blamed for a miss's delay from this share of it. */
  private static final double STREAMS_TO_BLAME = 0.25;

  // The slowest of many requests waits this many times the mean of those that wait.
  private static final double SLOWEST_WAIT = 25;
  private static final double SLOWEST_STEADY_WAIT = 6;

  private static final int DRIVES = Resource.DRIVES.ordinal();

  final LatencyMix mix = new LatencyMix();
  private final RequestSource source;
  private final RequestCost cost;
  private final boolean steady;

  /** How far its waits are behind a fixed number of callers, from 0 to 1. */
  private final double steadiness;

  /** Its mean time in a handler, with the round trip. */
  private final double inService;

  private double stalledShare;
  private boolean buildingUp;

  /** What short pauses add to each call. */
  private double lengthen;

  /**
   * What a server's plan says of one source.
   *
   * @param unexplained what blocking callers wait beyond the sum of their waits, by Little's law
   * @param backlogWait what they wait behind a backlog of independent requests
   * @param loaded for how long the source has been sending, which no queue can outlast
   */
  record Setting(
      CallQueue queue,
      HandlerPool pool,
      MeanWaits waits,
      DiskConditions disk,
      int drives,
      Origin bottleneck,
      double unexplained,
      double backlogWait,
      double loaded) {}

  ServiceLatency(Setting setting) {
    CallQueue queue = setting.queue;
    MeanWaits waits = setting.waits;
    this.source = queue.source;
    int source = queue.source.index;
    cost = queue.cost();
    steady = queue.source.callers.isBehind();
    // Callers that spread over several servers or drives gather at one of them only by chance.
    double places = cost.missShare > 0 ? setting.drives : 1;
    steadiness = steady ? Math.min(1, queue.shareAtATime()) / places : waits.blockingShare(source);
    double general = 0;
    double chance = 0;
    for (int resource = 0; resource <= MeanWaits.HANDLERS; resource++) {
      double wait = waits.of(source, resource);
      if (resource != DRIVES && wait > 0) {
        wait = soFar(wait, setting, waits.chance(source, resource));
        general += wait;
        chance += wait * waits.chance(source, resource);
        mix.spend(
            resource == MeanWaits.HANDLERS ? TimeUse.QUEUE : Resource.ALL.get(resource).time, wait);
      }
    }
    inService = cost.typical() + general - mix.spent(TimeUse.QUEUE) + waits.of(source, DRIVES);
    double behind = addCallersWaits(setting);
    general += behind;
    chance = general > 0 ? (chance + behind) / general : 0;
    if (general > SLIGHT * cost.cached()) {
      mix.slow(1, general, setting.bottleneck);
    }
    double drives = addDriveDelays(setting);
    double mean = cost.typical() + general + drives;
    double calm = (1 - addStalls(setting, mean)) * (1 - addCollections(setting, mean));
    addHumps(calm * (1 - cost.missShare), 0, general, chance);
    if (cost.missShare > 0) {
      double wait = drives / cost.missShare;
      double either = general * chance + wait * waits.chance(source, DRIVES);
      addHumps(calm * cost.missShare, cost.missTime, general + wait, either / (general + wait));
    }
    spendService();
  }

  /**
   * Returns what blocking callers wait beyond the formulas: behind a backlog, or at a full server.
   */
  private double addCallersWaits(Setting setting) {
    double backlog = Math.max(0, setting.backlogWait - mix.spent(TimeUse.QUEUE));
    // Pauses lengthen this wait too, and Little's law has counted that already.
    double unexplained =
        setting.unexplained / withPauses(cost, setting.waits, setting.disk.stalls());
    if (backlog + unexplained == 0) {
      return 0;
    }
    double wait = soFar(backlog + unexplained, setting, 1);
    // Callers that outnumber the handlers cannot all wait inside them.
    boolean inside = setting.pool.threads() < setting.pool.handlers && backlog == 0;
    mix.spend(inside ? timeUse(setting.bottleneck.cause()) : TimeUse.QUEUE, wait);
    return wait;
  }

  /** The mean latency of blocking callers, who lose all the time for which the server pauses. */
  static double mean(CallQueue queue, MeanWaits waits, SyncStalls stalls, double backlogWait) {
    int source = queue.source.index;
    double mean = queue.cost().typical();
    for (int resource = 0; resource < MeanWaits.HANDLERS; resource++) {
      mean += waits.of(source, resource);
    }
    mean += Math.max(backlogWait, waits.of(source, MeanWaits.HANDLERS));
    return mean * withPauses(queue.cost(), waits, stalls);
  }

  private static double withPauses(RequestCost cost, MeanWaits waits, SyncStalls stalls) {
    return 1 + odds(waits.collecting()) + (cost.sync > 0 ? odds(stalls.share()) : 0);
  }

  private static double odds(double share) {
    return share / (1 - share);
  }

  /** The formulas give the wait after a long time, but no request outlasts its load. */
  private double soFar(double wait, Setting setting, double chance) {
    double slowest = steadiness * SLOWEST_STEADY_WAIT + (1 - steadiness) * SLOWEST_WAIT;
    double most = (steady ? 1 : chance) * setting.loaded / slowest;
    buildingUp |= wait > most;
    return Math.min(wait, most);
  }

  /** Whether its waits are still shorter than they will be. */
  boolean isBuildingUp() {
    return buildingUp;
  }

  private static TimeUse timeUse(Cause bottleneck) {
    return Resource.ALL.stream()
        .filter(resource -> resource.cause == bottleneck)
        .map(resource -> resource.time)
        .findFirst()
        .orElse(TimeUse.QUEUE);
  }

  /** Returns the mean wait for the drives. */
  private double addDriveDelays(Setting setting) {
    int source = setting.queue.source.index;
    double wait = setting.waits.of(source, DRIVES);
    Origin missOrigin = setting.queue.missOrigin();
    if (cost.missShare == 0 || missOrigin == null) {
      return 0;
    }
    Origin streams = setting.disk.origin();
    double chance = cost.missShare * setting.waits.chance(source, DRIVES);
    double scale = wait > 0 ? soFar(wait, setting, chance) / wait : 1;
    double delay = cost.missTime + scale * wait / cost.missShare;
    double behind = scale * setting.waits.behindStreams(source) / cost.missShare;
    // Misses are steady and streams come and go, so streams explain a rise without being most of
    // it.
    boolean byStreams = behind > STREAMS_TO_BLAME * delay;
    mix.slow(cost.missShare, delay, streams != null && byStreams ? streams : missOrigin);
    mix.spend(TimeUse.DISK, scale * wait);
    return scale * wait;
  }

  /**
   * Returns the share of calls that a stall of the WAL holds up. Reads meet it once writes hold all
   * the handlers, and the backlog that it leaves delays more.
   */
  private double addStalls(Setting setting, double mean) {
    SyncStalls stalls = setting.disk.stalls();
    Origin origin = stalls.origin();
    if (origin == null) {
      return 0;
    }
    double length = stalls.length();
    double use = setting.waits.poolUse(setting.queue.source.index);
    if (cost.sync == 0) {
      HandlerPool pool = setting.pool;
      length -= steady ? length : pool.handlers * (1 - use) / setting.waits.syncingCalls(pool);
    }
    if (!(length > 0)) {
      return 0;
    }
    double paused = stalls.share() * length / stalls.length();
    double share =
        Math.min(1, steady ? mean * odds(paused) / length : paused / Math.max(0.5, 1 - use));
    double delay = steady ? mean * odds(paused) / share : length / 2;
    // A blocking caller is there when a stall begins, and stalls differ by half.
    double spread = steady ? delay / 2 : delay;
    stalledShare = share;
    mix.stall(share, mean + delay - spread, mean + delay + spread, origin);
    mix.spend(cost.sync > 0 ? TimeUse.WAL : TimeUse.QUEUE, share * delay);
    return share;
  }

  /** Returns the share of calls that meet a young collection. Those are no cause of a spike. */
  private double addCollections(Setting setting, double mean) {
    double paused = setting.waits.collecting();
    double pause = setting.waits.gcPause();
    if (paused == 0) {
      return 0;
    }
    double lost = steady ? mean * odds(paused) : paused * (pause / 2 + mean);
    double share = Math.min(1, steady ? lost / pause : paused * (1 + mean / pause));
    double rest = 1 - stalledShare;
    mix.spend(TimeUse.COLLECTOR, rest * lost);
    if (mean > pause) {
      // A pause is then only a small part of a call's time, and leaves its spread as it is.
      lengthen = lost;
      return 0;
    }
    double delayed = mean + lost / share;
    mix.serve(rest * share, LatencyHump.of(delayed, PAUSE_VARIATION * delayed));
    return share;
  }

  /** Adds calls that take {@code reading} longer, and with a chance wait for so long on average. */
  private void addHumps(double share, double reading, double wait, double chance) {
    double service = cost.cached() + reading + lengthen;
    double trips = (cost.roundTrips + cost.sync) * cost.work.call().variation();
    double work = (cost.processing + cost.transfer) * WORK_VARIATION;
    double seeking = (reading + cost.forcedSync) * SEEK_VARIATION;
    double calls = Math.max(1, cost.work.calls() / cost.work.fanOut());
    double seeks = Math.max(1, cost.missPath * cost.work.reads().seeks());
    double variance = trips * trips / calls + work * work + seeking * seeking / seeks;
    double waiting = wait > SLIGHT * service && !steady ? Math.max(1e-9, chance) : 1;
    if (waiting < 1) {
      addHump(share * (1 - waiting), service, variance);
    }
    double each = wait > 0 ? wait / waiting : 0;
    double deviation =
        each
            * (steadiness * STEADY_WAIT_VARIATION
                + (1 - steadiness) / Math.sqrt(Math.max(calls, seeks)));
    addHump(share * waiting, service + each, variance + deviation * deviation);
  }

  private void addHump(double share, double mean, double variance) {
    if (share > 0) {
      mix.serve(share, LatencyHump.of(mean, Math.sqrt(variance)));
    }
  }

  /** The calls' own processor time is part of their round trips. */
  private void spendService() {
    double calling =
        Math.min(cost.roundTrips, cost.work.call().cpu() * cost.work.calls() / cost.work.fanOut());
    mix.spend(TimeUse.PROCESSOR, calling + cost.processing);
    mix.spend(TimeUse.NETWORK, cost.roundTrips - calling + cost.transfer);
    mix.spend(TimeUse.WAL, cost.sync + cost.forcedSync);
    mix.spend(TimeUse.DISK, cost.missShare * cost.missTime);
  }

  /** The mean time of a call once it has a handler. */
  double inService() {
    return inService;
  }

  /** Reports so many requests that met no backlog. */
  @Override
  public void accept(double count) {
    mix.report(source.fanOut.withoutHeld(count), source.outcomes);
  }

  /** Reports so many requests, once {@code delay} has reported some and said how many are left. */
  void report(double finished, DoubleUnaryOperator delay) {
    double count = source.fanOut.withoutHeld(finished);
    double calm = count > 0 ? delay.applyAsDouble(count) : 0;
    mix.report(calm, source.outcomes);
    if (calm < count) {
      mix.reportInService((count - calm) * inService, source.outcomes);
    }
  }
}
