package regionsim.ipc;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.util.FastMath;
import regionsim.client.Callers;
import regionsim.client.RequestWork;
import regionsim.observe.LatencyHump;
import regionsim.scenario.Hardware;

/**
 * How long requests wait in one server at given rates, for each resource and then for a handler. It
 * is Schweitzer's approximate mean value analysis, in which a blocking caller never waits behind
 * itself, with Sakasegawa's factor for several processors or handlers and Kingman's for even flows.
 */
final class MeanWaits {
  /** The squared variation of a drive's service time, which is nearly even. */
  private static final double DRIVE_VARIATION = 0.1;

  private static final double USUAL_VARIATION =
      LatencyHump.MEAN_OVER_MEDIAN * LatencyHump.MEAN_OVER_MEDIAN - 1;

  /** A wait below this share of the service is not worth a power. */
  private static final double SLIGHT = 1e-3;

  private static final int DRIVES = Resource.DRIVES.ordinal();

  /** Where the handlers stand after the resources. */
  static final int HANDLERS = Resource.COUNT;

  private final CallQueue[] queues;
  private final List<HandlerPool> pools;
  private final int[] poolThreads;
  private final int handlers;
  private final double gcPause;

  /** By source and resource: seconds for each request, but for each call in a handler's case. */
  private final double[][] waits;

  /** By source and resource: the chance of a wait. */
  private final double[][] chances;

  /** By source: its part of the use of the resource at hand, and that as others see it. */
  private final double[] uses;

  private final double[] damping;
  private final double[] holds;
  private final boolean[] overfull;
  private final double[] streamWaits;
  private final double[] poolUses;
  private final double[] blockingShares;
  private double[] rates = {};
  private double collecting;

  MeanWaits(CallQueue[] queues, List<HandlerPool> pools, Hardware hardware) {
    this.queues = queues;
    this.pools = pools;
    gcPause = hardware.cpu().gcPause();
    poolThreads = pools.stream().mapToInt(HandlerPool::threads).toArray();
    handlers = pools.stream().mapToInt(pool -> pool.handlers).sum();
    waits = new double[queues.length][HANDLERS + 1];
    chances = new double[queues.length][HANDLERS + 1];
    uses = new double[queues.length];
    damping = new double[queues.length];
    holds = new double[queues.length];
    overfull = new boolean[queues.length];
    streamWaits = new double[queues.length];
    poolUses = new double[queues.length];
    blockingShares = new double[queues.length];
  }

  /** {@code sent} has the requests a second of each source. */
  void solve(double[] sent, ServerCapacity capacity) {
    rates = sent;
    collecting = 0;
    for (int i = 0; i < queues.length; i++) {
      holds[i] = queues[i].cost().handler;
      overfull[i] = false;
      collecting += rates[i] * queues[i].cost().collecting;
    }
    for (int resource = 0; resource < Resource.COUNT; resource++) {
      solveResource(resource, capacity);
    }
    for (int i = 0; i < pools.size(); i++) {
      solvePool(pools.get(i), poolThreads[i], capacity);
    }
  }

  private void solveResource(int resource, ServerCapacity capacity) {
    double amount = capacity.of(resource);
    double use = 0;
    for (int i = 0; i < queues.length; i++) {
      uses[i] = rates[i] * queues[i].cost().demand(resource) / amount;
      use += uses[i];
      waits[i][resource] = 0;
    }
    if (use == 0 && resource != DRIVES) {
      return;
    }
    double servers = resource == Resource.PROCESSORS.ordinal() ? Math.max(1, amount) : 1;
    double allBusy = allBusy(use, servers);
    double present = present(handlers);
    double blocking = blockingPart(use);
    for (int i = 0; i < queues.length; i++) {
      RequestCost cost = queues[i].cost();
      // Each drive has a queue of its own.
      double service = cost.demand(resource) / amount * (resource == DRIVES ? capacity.drives : 1);
      double evenness =
          resource == DRIVES
              ? evenness(i, cost.missShare / capacity.drives, DRIVE_VARIATION, blocking)
              : evenness(i, 1, USUAL_VARIATION, blocking);
      double wait = service * Math.max(0, present * damping[i] - 1) * allBusy * evenness;
      chances[i][resource] = Math.min(1, use) * allBusy;
      if (resource == DRIVES) {
        // Streams take their turns between the random operations, and so lengthen each round.
        double free = Math.max(1.0 / handlers, 1 - seen() * capacity.disk.readRoom());
        streamWaits[i] = cost.seeks * capacity.disk.streamWait() / free;
        wait += streamWaits[i];
        chances[i][resource] = Math.min(1, use + capacity.disk.streamUse());
      } else if (resource == Resource.ROW_LOCK.ordinal() && service > 0) {
        RequestWork.HotRows rows = cost.work.hotRows();
        wait *= rows.contended() / rows.hottest();
        chances[i][resource] *= Math.min(1, cost.batch * rows.contended());
      }
      waits[i][resource] = wait;
      holds[i] += wait;
      overfull[i] |= use > 1 && uses[i] > SLIGHT;
    }
  }

  private void solvePool(HandlerPool pool, int threads, ServerCapacity capacity) {
    double held = holdWithin(pool, capacity);
    double byBlocking = 0;
    // Fewer blocking callers than handlers never queue for them; they only leave fewer for others.
    boolean few = threads < pool.handlers;
    double free = pool.handlers;
    Arrays.fill(uses, 0);
    for (CallQueue queue : pool.queues()) {
      int i = queue.source.index;
      uses[i] = rates[i] * holds[i];
      byBlocking += queue.source.callers.isBlocking() ? uses[i] : 0;
      if (few && queue.source.callers.isBlocking()) {
        free -= uses[i];
        uses[i] = 0;
      }
    }
    free = Math.max(free, pool.handlers - (few ? threads : 0));
    double use = 0;
    double service = 0;
    for (int i = 0; i < uses.length; i++) {
      uses[i] /= free;
      use += uses[i];
      service += uses[i] > 0 ? uses[i] * holds[i] / queues[i].cost().calls : 0;
    }
    double allBusy = allBusy(use, free);
    double most = pool.queuedCalls + threads;
    double present = held >= 1 ? most : present(most);
    double blocking = blockingPart(use);
    for (CallQueue queue : pool.queues()) {
      int i = queue.source.index;
      double ahead = Math.max(0, present * (held >= 1 ? 1 : damping[i]) - 1) * allBusy;
      double evenness = held >= 1 ? 1 : evenness(i, 1, USUAL_VARIATION, blocking);
      waits[i][HANDLERS] = use > 0 ? service / use / free * ahead * evenness : 0;
      chances[i][HANDLERS] = Math.min(1, use) * allBusy;
      poolUses[i] = held;
      blockingShares[i] = held > 0 ? byBlocking / (Math.min(1, held) * pool.handlers) : 0;
    }
  }

  /**
   * Shortens the waits inside the handlers until the handlers can hold them, as Little's law asks.
   * Returns the share of the handlers that they would have needed.
   */
  private double holdWithin(HandlerPool pool, ServerCapacity capacity) {
    double serving = 0;
    double held = 0;
    boolean syncs = false;
    for (CallQueue queue : pool.queues()) {
      int i = queue.source.index;
      serving += rates[i] * queue.cost().handler;
      held += rates[i] * holds[i];
      syncs |= rates[i] > 0 && queue.cost().sync > 0;
    }
    if (held > pool.handlers) {
      double scale = held > serving ? Math.max(0, pool.handlers - serving) / (held - serving) : 0;
      double open = pool.handlers * (syncs ? 1 - capacity.disk.stalls().share() : 1);
      for (CallQueue queue : pool.queues()) {
        int i = queue.source.index;
        for (int resource = 0; resource < HANDLERS; resource++) {
          waits[i][resource] *= scale;
        }
        streamWaits[i] *= scale;
        holds[i] = queue.cost().handler + (holds[i] - queue.cost().handler) * scale;
        overfull[i] |= serving > open && rates[i] * queue.cost().handler > SLIGHT * open;
      }
    }
    return held / pool.handlers;
  }

  /** One more than the requests that an independent request finds, at most so many. */
  private double present(double most) {
    for (int i = 0; i < queues.length; i++) {
      Callers callers = queues[i].source.callers;
      damping[i] = 1;
      if (callers.isBlocking()) {
        double own = 0;
        for (int other = 0; other < queues.length; other++) {
          own += queues[other].source.callers.equals(callers) ? uses[other] : 0;
        }
        damping[i] = 1 / (1 + own / callers.workload().threads());
      }
    }
    return 1 / Math.max(1 / most, 1 - seen());
  }

  private double seen() {
    double seen = 0;
    for (int i = 0; i < queues.length; i++) {
      seen += uses[i] * damping[i];
    }
    return seen;
  }

  private double blockingPart(double use) {
    double blocking = 0;
    for (int i = 0; i < queues.length; i++) {
      blocking += queues[i].source.callers.isBlocking() ? uses[i] : 0;
    }
    return use > 0 ? blocking / use : 0;
  }

  /** A flow is evenly spaced, but the part of it that comes to one place is the more random. */
  private double evenness(int source, double part, double serviceVariation, double blocking) {
    double picked = Math.min(1, queues[source].share() * queues[source].source.weight * part);
    return blocking + (1 - blocking) * (1 - picked + serviceVariation) / 2;
  }

  /** The chance that all of so many servers are busy, given that one is. */
  private static double allBusy(double use, double servers) {
    if (servers <= 1 || use >= 1) {
      return 1;
    }
    return use < 0.2 && servers >= 16
        ? 0
        : FastMath.exp(FastMath.log(use) * (Math.sqrt(2 * (servers + 1)) - 2));
  }

  /** For a resource, or for {@link #HANDLERS}: the mean wait of a whole call, over all of them. */
  double of(int source, int resource) {
    RequestCost cost = queues[source].cost();
    double wait = waits[source][resource];
    if (resource == HANDLERS) {
      return wait * cost.work.calls() / cost.work.fanOut();
    }
    return resource == DRIVES ? wait * readsOnPath(cost) : wait * cost.batch / cost.work.fanOut();
  }

  /** A forced sync's wait for the drives is in the capacity for such syncs. */
  private static double readsOnPath(RequestCost cost) {
    return cost.missShare > 0
        ? cost.missShare * cost.missPath * cost.work.reads().seeks() / cost.seeks
        : 0;
  }

  /** The part of a call's wait for the drives that streams cause. */
  double behindStreams(int source) {
    return streamWaits[source] * readsOnPath(queues[source].cost());
  }

  double chance(int source, int resource) {
    return chances[source][resource];
  }

  /** Whether the source uses something of which more is asked than there is. */
  boolean isOverfull(int source) {
    return overfull[source];
  }

  /** The share of its pool's handlers that is held. */
  double poolUse(int source) {
    return Math.min(1, poolUses[source]);
  }

  /** The share of those that blocking callers hold. */
  double blockingShare(int source) {
    return Math.min(1, blockingShares[source]);
  }

  /** The handlers that syncing writes would hold if the WAL stalled for a second. */
  double syncingCalls(HandlerPool pool) {
    double calls = 0;
    for (CallQueue queue : pool.queues()) {
      calls += queue.cost().sync > 0 ? rates[queue.source.index] * queue.cost().calls : 0;
    }
    return calls;
  }

  /** The share of the time for which the collector stops the server. */
  double collecting() {
    return Math.min(0.9, collecting);
  }

  double gcPause() {
    return gcPause;
  }
}
