package regionsim.ipc;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import regionsim.client.RequestSource;
import regionsim.env.Environment;
import regionsim.fs.Disk;
import regionsim.observe.Location;
import regionsim.observe.Origin;

/**
 * One server's handlers, with the hardware behind them: what they accept, and how long that takes.
 * It models SimpleRpcScheduler.
 */
public final class RpcScheduler {
  /** The disk and the requests answer each other's changes at most so often at one moment. */
  private static final int MOST_ROUNDS = 4;

  /** Below this share of a resource, background work cannot leave requests short of it. */
  private static final double AMPLE = 0.25;

  private final Environment env;
  private final Disk disk;
  private final CallQueue[] queues;
  private final List<AdmissionControl> pools;

  /** By source. */
  private final AdmissionControl[] poolOf;

  private final MeanWaits waits;
  private final double[] rates;

  /** By source: the independent requests that get in each second. */
  private final double[] independent;

  /** By source: whether its workload is under way, and since when. */
  private final boolean[] sending;

  private final double[] loadedSince;

  /** By source; each is worked out when it is first needed under a plan. */
  private final @Nullable ServiceLatency[] latencies;

  private boolean solved;
  private double latenciesHoldUntil;
  private CallerPace pace;
  private ServerCapacity capacity;
  private ResourceUse accepted = new ResourceUse();
  private double capacityTakenAt = Double.NEGATIVE_INFINITY;
  private int rounds;

  RpcScheduler(Environment env, Location location, Disk disk, CallQueue[] queues) {
    this.env = env;
    this.disk = disk;
    this.queues = queues;
    List<HandlerPool> handlers = HandlerPool.of(env.scenario().settings(), queues);
    pools = handlers.stream().map(pool -> new AdmissionControl(env, location, pool)).toList();
    poolOf = new AdmissionControl[queues.length];
    pools.forEach(each -> each.pool.queues().forEach(queue -> poolOf[queue.source.index] = each));
    waits = new MeanWaits(queues, handlers, env.hardware());
    rates = new double[queues.length];
    independent = new double[queues.length];
    sending = new boolean[queues.length];
    loadedSince = new double[queues.length];
    latencies = new ServiceLatency[queues.length];
    pace = new CallerPace(new double[queues.length], new double[queues.length]);
    capacity = new ServerCapacity(env.hardware(), disk.conditions());
  }

  public Origin bottleneck(RequestSource source) {
    return poolOf[source.index].bottleneck();
  }

  double admitted(RequestSource source) {
    return poolOf[source.index].admitted(source);
  }

  void setBlock(@Nullable Origin origin) {
    pools.forEach(pool -> pool.setBlock(origin));
  }

  /** Whether it turns some independent requests away. */
  boolean isFull() {
    for (AdmissionControl pool : pools) {
      if (pool.isFull()) {
        return true;
      }
    }
    return false;
  }

  /** Brings up to date what blocking callers wait behind backlogs. */
  public void measureWaits() {
    pools.forEach(AdmissionControl::measureWait);
  }

  /** Plans each call queue, and returns when the plan runs out. */
  double plan(RetryingRegions retrying) {
    if (env.now() > capacityTakenAt) {
      take(new ServerCapacity(env.hardware(), disk.conditions()));
    }
    for (AdmissionControl pool : pools) {
      pool.measure(capacity, retrying);
    }
    double next = Double.POSITIVE_INFINITY;
    for (AdmissionControl pool : pools) {
      next = Math.min(next, pool.plan(capacity, pools));
    }
    for (CallQueue queue : queues) {
      RequestSource source = queue.source;
      double rate = (queue.offered() + retrying.arriving(queue)) * admitted(source);
      double peaks = queue.share() > 0 ? queue.shareAtATime() / queue.share() : 1;
      loadedSince[source.index] = sending[source.index] ? loadedSince[source.index] : env.now();
      sending[source.index] = queue.callers.dueRate() > 0 || source.callers.isBehind();
      independent[source.index] = rate * peaks;
    }
    forgetLatencies();
    return next;
  }

  /** Tells the disk what the requests that are accepted ask of it, and what all WALs are sent. */
  void accept(ResourceUse use, double clusterWalRate) {
    disk.foreign.followOtherWals(clusterWalRate - use.walBytes());
    accepted = use;
    disk.setWatched(
        use.seeks() > 0 || use.ofHardware(capacity) > AMPLE || capacity.disk.stalls().share() > 0);
    disk.setForeground(use.foreground(capacity.drives));
  }

  /** Runs {@code beforeChange} and takes the disk's conditions, if requests would notice them. */
  void followDisk(Runnable beforeChange) {
    if (env.now() > capacityTakenAt || rounds < MOST_ROUNDS) {
      ServerCapacity next = new ServerCapacity(env.hardware(), disk.conditions());
      if (capacity.differsFrom(next, accepted)) {
        beforeChange.run();
        take(next);
      }
    }
  }

  private void take(ServerCapacity next) {
    rounds = env.now() > capacityTakenAt ? 0 : rounds + 1;
    capacityTakenAt = env.now();
    capacity = next;
  }

  void setPace(CallerPace next) {
    pace = next;
    forgetLatencies();
  }

  /** Works out the waits if blocking callers sent so many requests a second, by source. */
  public void tryCallers(double[] sent) {
    for (CallQueue queue : queues) {
      int source = queue.source.index;
      rates[source] =
          queue.source.callers.isBlocking()
              ? sent[source] * queue.shareAtATime()
              : independent[source];
    }
    waits.solve(rates, capacity);
    solved = false;
  }

  /** As last tried: the mean latency of a blocking caller's request. */
  public double meanLatency(RequestSource source) {
    return ServiceLatency.mean(
        queues[source.index], waits, capacity.disk.stalls(), poolOf[source.index].meanWait());
  }

  /** As last tried: whether the source asks more of something than the server has. */
  public boolean isOverfull(RequestSource source) {
    return waits.isOverfull(source.index);
  }

  private void forgetLatencies() {
    Arrays.fill(latencies, null);
    solved = false;
    latenciesHoldUntil = Double.POSITIVE_INFINITY;
  }

  /** The latency of a source's calls under the present plan. */
  ServiceLatency latency(CallQueue queue) {
    if (env.now() > latenciesHoldUntil) {
      forgetLatencies();
    }
    int source = queue.source.index;
    ServiceLatency latency = latencies[source];
    if (latency == null) {
      if (!solved) {
        tryCallers(pace.rates());
        solved = true;
      }
      AdmissionControl pool = poolOf[source];
      double unexplained = pace.unexplained()[source];
      latency =
          new ServiceLatency(
              new ServiceLatency.Setting(
                  queue,
                  pool.pool,
                  waits,
                  capacity.disk,
                  capacity.drives,
                  pool.bottleneck(),
                  unexplained,
                  queue.source.callers.isBlocking() ? pool.meanWait() : 0,
                  env.now() - loadedSince[source]));
      latencies[source] = latency;
      // A queue that is still building up is longer at the next look.
      latenciesHoldUntil = latency.isBuildingUp() ? env.now() : latenciesHoldUntil;
    }
    return latency;
  }
}
