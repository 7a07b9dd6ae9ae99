package regionsim.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import regionsim.clock.Meter;
import regionsim.clock.Ramp;
import regionsim.clock.Task;
import regionsim.clock.Timer;
import regionsim.observe.Origin;
import regionsim.result.Cause;
import regionsim.settings.RpcSettings;

/**
 * Works out what one server accepts, over all sources. Its regions fill in step with one load
 * meter: when all their rates change together, only the meter's pace does.
 */
final class Intake {
  /** Beyond this range of paces the regions' rates are restated, to keep the meter precise. */
  private static final double PACE_RANGE = 1024;

  /** Independent requests keep this share of a server that blocking callers would fill. */
  private static final double LEAST_ROOM = 0.01;

  final Meter load;
  final Ramp puts;

  private final Context context;
  private final RegionServer server;
  private final Runnable onReplan;
  private final Lane[] lanes;

  /** Inflows that are refused, retried or wrongly addressed. */
  private final List<Inflow> unsettled = new ArrayList<>();

  private final Contention contention = new Contention();
  private final Task replan;
  private final Timer nextChange;
  private final int handlers;
  private final double queuedCalls;
  private final double queuedBytes;
  private Usage.Capacity capacity;
  private double independentUse;
  private double use;
  private double meanWait;
  private Origin bottleneck;
  private double accountedUntil;

  Intake(Context context, RegionServer server, List<Source> sources, Runnable onReplan) {
    this.context = context;
    this.server = server;
    this.onReplan = onReplan;
    load = new Meter(context.clock());
    puts = new Ramp(context.clock());
    lanes = sources.stream().map(source -> new Lane(context, source)).toArray(Lane[]::new);
    handlers = context.get(RpcSettings.HANDLERS);
    long queues = Math.max(1, Math.round(handlers * context.get(RpcSettings.QUEUE_FACTOR)));
    queuedCalls = handlers + (double) queues * context.get(RpcSettings.QUEUE_LENGTH);
    queuedBytes = context.get(RpcSettings.QUEUE_SIZE);
    capacity = new Usage.Capacity(handlers, context.hardware().cores(), server.disk.walCapacity());
    bottleneck = server.place.origin(Cause.HANDLERS, 0);
    replan = context.clock().task(this::replan);
    nextChange = context.clock().timer(this::change);
  }

  Lane lane(Source source) {
    return lanes[source.index];
  }

  /** Call this before anything that alters what is offered or accepted. */
  void change() {
    account();
    replan.request();
  }

  /** Reports the requests that have finished since the last account. */
  void account() {
    double now = context.now();
    if (now > accountedUntil) {
      server.disk.report(contention, now - accountedUntil);
      for (int i = 0; i < unsettled.size(); i++) {
        unsettled.get(i).account(accountedUntil, now);
      }
      for (Lane lane : lanes) {
        lane.account(accountedUntil, now, contention);
      }
      accountedUntil = now;
    }
  }

  /** Other servers' replicas change how much the WAL may write, which matters near the limit. */
  void replicasChanged() {
    double ratio = server.disk.walCapacity() / capacity.walBytes();
    if (Math.abs(ratio - 1) > 0.02 && use > ratio / 2) {
      change();
    }
  }

  void list(Inflow inflow) {
    if (!inflow.listed) {
      inflow.listed = true;
      unsettled.add(inflow);
    }
  }

  void unlist(Inflow inflow) {
    change();
    inflow.listed = false;
    unsettled.remove(inflow);
  }

  boolean hasWrites() {
    for (Lane lane : lanes) {
      if (lane.offered() > 0 || lane.backlog() > 0) {
        return true;
      }
    }
    return unsettled.stream().anyMatch(inflow -> inflow.retryRate() > 0);
  }

  Usage.Capacity capacity() {
    return capacity;
  }

  Origin bottleneck() {
    return bottleneck;
  }

  /**
   * The share of the server that this many blocking callers can get beside independent requests.
   */
  double roomFor(int threads) {
    return Math.max(1 - independentUse, threads / (threads + queuedCalls));
  }

  /** What a request of a blocking caller has lately waited here, beyond its service. */
  double meanWait() {
    return meanWait;
  }

  /** The callers' rate alters the wait that sets it, so they follow it with a lag, not at once. */
  void closeWindow() {
    account();
    double wait = 0;
    for (Lane lane : lanes) {
      wait = Math.max(wait, lane.source.callers.isBlocking() ? 0 : lane.queueWait());
    }
    meanWait = (meanWait + wait + contention.meanDiskWait()) / 2;
  }

  void addWaiting(Source source, Waiting waiting) {
    lane(source).addWaiting(waiting);
    for (Inflow inflow : unsettled) {
      if (inflow.source.index == source.index) {
        inflow.addWaiting(waiting);
      }
    }
  }

  double waitingLongerThan(double age) {
    return Stream.of(lanes).mapToDouble(lane -> lane.waitingLongerThan(age)).sum()
        + unsettled.stream().mapToDouble(inflow -> inflow.waitingLongerThan(age)).sum();
  }

  private void replan() {
    account();
    double admitted = admit();
    double next = Double.POSITIVE_INFINITY;
    double putRate = 0;
    double heapRate = 0;
    double walRate = 0;
    for (Inflow inflow : unsettled) {
      double rate = inflow.route(inflow.source.callers.isBlocking() && admitted > 0 ? 1 : admitted);
      putRate += rate;
      heapRate += rate * inflow.source.heap;
      walRate += rate * inflow.source.wal;
      next = Math.min(next, inflow.nextEdge());
    }
    boolean retrying = putRate > 0;
    for (Lane lane : lanes) {
      putRate += lane.accepted();
      heapRate += lane.accepted() * lane.source.heap;
      walRate += lane.accepted() * lane.source.wal;
      next = Math.min(next, lane.nextChange());
    }
    nextChange.set(next);
    puts.setRate(putRate);
    server.wal.setRate(walRate);
    server.disk.setWal(walRate);
    server.memory.setRate(heapRate);
    setPace(retrying);
    for (Inflow inflow : unsettled) {
      inflow.region.memory.retune();
      inflow.listed = !inflow.isSettled();
    }
    unsettled.removeIf(inflow -> !inflow.listed);
    onReplan.run();
  }

  /** Plans each lane, and returns the share of independent requests that gets in. */
  private double admit() {
    capacity = new Usage.Capacity(handlers, capacity.cores(), server.disk.walCapacity());
    Usage all = new Usage();
    Usage independent = new Usage();
    Usage backlog = new Usage();
    double offered = 0;
    for (Lane lane : lanes) {
      all.add(lane.source, lane.offered());
      backlog.add(lane.source, lane.nextToDrain());
      if (!lane.source.callers.isBlocking()) {
        independent.add(lane.source, lane.offered());
        offered += lane.offered();
      }
    }
    for (Inflow inflow : unsettled) {
      double rate = inflow.retryRate();
      all.add(inflow.source, rate);
      independent.add(inflow.source, inflow.source.callers.isBlocking() ? 0 : rate);
    }
    measure(all, independent);
    Origin block = server.memory.block();
    // Blocking callers are held to what the server can take, so they go first.
    double room = Math.max(LEAST_ROOM, 1 - (use - independentUse));
    double admitted = block != null ? 0 : Math.min(1, room / independentUse);
    double queueLimit = Math.min(queuedCalls, queuedBytes * offered / independent.walBytes());
    for (Lane lane : lanes) {
      boolean blocking = lane.source.callers.isBlocking();
      if (block != null || (admitted < 1 && !blocking)) {
        lane.fallBehind(
            admitted, queueLimit * lane.offered() / offered, block != null ? block : bottleneck);
      } else {
        lane.keepUp((blocking ? 1 : room - independentUse) / backlog.of(capacity));
      }
    }
    return admitted;
  }

  private void measure(Usage all, Usage independent) {
    independentUse = independent.of(capacity);
    use = all.of(capacity);
    bottleneck = server.place.origin(all.bottleneck(capacity), context.now());
    contention.setUse(use, handlers, bottleneck);
  }

  /** Finds one pace that gives every lane its rate, or else restates the rate of every region. */
  private void setPace(boolean retrying) {
    double pace = Double.NaN;
    boolean common = true;
    for (Lane lane : lanes) {
      if (lane.share() > 0 && (lane.accepted() > 0 || lane.perLoad > 0)) {
        double needed = lane.accepted() / (lane.share() * lane.perLoad);
        common &= Double.isNaN(pace) || Math.abs(needed - pace) <= 1e-9 * pace;
        pace = needed;
      }
    }
    pace = Double.isNaN(pace) ? 1 : pace;
    if (common && (pace == 0 ? !retrying : pace > 1 / PACE_RANGE && pace < PACE_RANGE)) {
      load.setRate(pace);
      return;
    }
    load.setRate(1);
    for (Lane lane : lanes) {
      lane.perLoad = lane.share() > 0 ? lane.accepted() / lane.share() : lane.source.rate();
    }
    for (Region region : server.regions) {
      region.memory.retune();
    }
  }
}
