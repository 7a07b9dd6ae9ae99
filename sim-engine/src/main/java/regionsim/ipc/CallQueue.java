package regionsim.ipc;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import regionsim.client.Backoff;
import regionsim.client.Callers;
import regionsim.client.RequestSource;
import regionsim.client.RequestWork;
import regionsim.clock.Ramp;
import regionsim.env.Environment;
import regionsim.fs.FileSystem;
import regionsim.keys.DutyCycle;
import regionsim.observe.Origin;
import regionsim.observe.RequestOutcomes;
import regionsim.observe.SteadyFlows;

/**
 * The requests of one source to the regions of one server that accept writes. What the server
 * cannot take waits in its call queues; what overflows those sleeps in the clients' backoff, held
 * here as one pool; and what overflows the pool has run out of retries. It models the source's part
 * of the queues of SimpleRpcScheduler, as a flow.
 */
public final class CallQueue {
  /** Fewer requests than this count as none, so that rounding cannot leave a queue open. */
  private static final double NONE = 1e-3;

  final RequestSource source;

  /** The source's callers, on this server's clock. */
  final Callers callers;

  private final Environment env;
  private final FileSystem fileSystem;
  private final Ramp queued;
  private final Ramp pooled;
  private final double batch;
  private final ServerShare addressed = new ServerShare();
  private final ServerShare open = new ServerShare();
  private RequestWork work;
  private RequestCost cost;
  private @Nullable Origin missOrigin;
  private double perLoad;
  private double share;
  private double shareAtATime;
  private @Nullable Bursts bursts;
  private SteadyFlows.@Nullable Flow steady;
  private double offered;
  private double fromHandlers;
  private double fromPool;
  private double failing;
  private double diverted;
  private double nextChange;
  private double pooledSince;
  private Origin origin;

  /** While the pool drains: how fast its retries come, and the longest that one has waited. */
  private double poolRate;

  private double poolLatency;

  CallQueue(
      Environment env, FileSystem fileSystem, RequestSource source, Callers callers, double batch) {
    this.callers = callers;
    this.batch = batch;
    work = source.work;
    cost = new RequestCost(work, 1, env.scenario().cluster(), fileSystem.copies());
    this.fileSystem = fileSystem;
    this.env = env;
    this.source = source;
    queued = new Ramp(env.clock());
    pooled = new Ramp(env.clock());
    origin = callers.origin();
  }

  /** The requests that its source sends each second, to all servers. */
  public double sent() {
    return callers.rate() * source.weight;
  }

  public double share() {
    return share;
  }

  /** Its share at the time when a request comes, which is above the mean if the keys turn. */
  public double shareAtATime() {
    return shareAtATime;
  }

  /** The share of all the server's regions, whether or not they accept it. */
  public ServerShare addressed() {
    return addressed;
  }

  /** Null if the share is steady, and for blocking callers, who slow down to what a peak allows. */
  @Nullable DutyCycle cycle() {
    return callers.isBlocking() ? null : open.cycle();
  }

  /** Puts accepted for each unit of its table's load meter, if its share were 1. */
  double perLoad() {
    return perLoad;
  }

  /** Takes its present rate as that of a load meter which runs at a pace of 1. */
  void restatePerLoad() {
    perLoad = share > 0 ? accepted() / share : sent();
  }

  /** One region's share of the source's requests has changed. */
  void changeShare(double from, @Nullable DutyCycle was, double to, @Nullable DutyCycle is) {
    open.change(from, was, to, is);
    share = open.mean();
    shareAtATime = open.atATime();
    if (batch > 1 || cost.copies != fileSystem.copies()) {
      updateCost();
    }
  }

  public RequestCost cost() {
    return cost;
  }

  /** {@code whyMissed} is why its blocks are not in the cache. */
  void setWork(RequestWork value, Origin whyMissed) {
    work = value;
    missOrigin = whyMissed;
    updateCost();
  }

  @Nullable Origin missOrigin() {
    return missOrigin;
  }

  /** A batch is one call to each server, with that server's share of the rows. */
  double perCall() {
    return Math.max(1, batch * source.weight * shareAtATime / source.bunching());
  }

  private void updateCost() {
    cost = new RequestCost(work, perCall(), env.scenario().cluster(), fileSystem.copies());
  }

  /** Requests that hold a handler or wait for one. */
  Ramp queued() {
    return queued;
  }

  double offered() {
    return share * sent();
  }

  double accepted() {
    return fromHandlers + fromPool;
  }

  public double backlog() {
    return queued.value() + pooled.value();
  }

  /** What would drain next: the call queues, and after them the pool. */
  double nextToDrain() {
    return queued.value() > NONE ? queued.value() : pooled.value();
  }

  /** How long a request that joins the call queues now will stay there. */
  double queueWait() {
    return fromHandlers > 0 ? queued.value() / fromHandlers : 0;
  }

  Origin origin() {
    return origin;
  }

  double nextChange() {
    return nextChange;
  }

  /** The age of the oldest waiting request. */
  double age() {
    return ageAt(env.now());
  }

  /** Removes the backlog of regions with this much of the share, and returns it. */
  double takeBacklog(double leavingShare) {
    double before = backlog();
    double staying = Math.max(0, 1 - leavingShare / share);
    queued.set(queued.value() * staying);
    pooled.set(pooled.value() * staying);
    poolRate *= staying;
    return before - backlog();
  }

  /** Plans for a server that takes only a share of what is offered. */
  void fallBehind(double admitted, double queueLimit, Origin cause) {
    if (pooled.value() <= NONE) {
      clear(pooled);
      pooledSince = env.now();
    }
    if (backlog() <= NONE || cause.cause() != origin.cause()) {
      origin = cause;
    }
    start(admitted);
    poolRate = 0;
    double excess = offered - fromHandlers;
    Backoff backoff = callers.backoff();
    double mostQueued =
        callers.isBlocking()
            ? Double.POSITIVE_INFINITY
            : Math.min(queueLimit * perCall(), offered * backoff.patience());
    if (excess == 0 || queued.value() < mostQueued - NONE) {
      boolean retrying = excess > 0 && pooled.value() > 0;
      moveTowards(
          pooled,
          retrying ? -pooled.value() / backoff.gap(backoff.nextRetry(pooled.value() / offered)) : 0,
          0);
      moveTowards(queued, excess - pooled.rate(), mostQueued);
      return;
    }
    double firstFailure = pooledSince + backoff.limit();
    if (env.now() < firstFailure) {
      pooled.setRate(excess);
      nextChange = firstFailure;
      return;
    }
    // At its largest the pool is what remains when just the excess is refused on every attempt.
    double mostPooled =
        offered * backoff.meanSleep(StrictMath.pow(1 - admitted, 1.0 / (backoff.retries() + 1)));
    double over = pooled.value() - mostPooled;
    moveTowards(
        pooled,
        over < -NONE ? excess : over > NONE ? -pooled.value() / backoff.limit() : 0,
        mostPooled);
    failing = excess - pooled.rate();
  }

  /**
   * Plans for a server that takes all that is offered and could clear this much of a backlog a
   * second.
   */
  void keepUp(double drainShare) {
    start(1);
    if (queued.value() > NONE) {
      moveTowards(queued, -queued.value() * drainShare, 0);
      fromHandlers -= queued.rate();
      return;
    }
    clear(queued);
    if (pooled.value() <= NONE) {
      clear(pooled);
      poolRate = 0;
      return;
    }
    if (poolRate == 0) {
      Backoff backoff = callers.backoff();
      int retry = backoff.nextRetry(age());
      poolRate = pooled.value() / backoff.gap(retry);
      poolLatency = backoff.elapsed(retry);
    }
    fromPool = Math.min(poolRate, pooled.value() * drainShare);
    moveTowards(pooled, -fromPool, 0);
  }

  /** Adds to the plan of {@link #keepUp} that the server cannot take the peaks as they come. */
  void meet(Bursts peaks, Origin cause) {
    bursts = peaks;
    origin = backlog() <= NONE ? cause : origin;
    failing = offered * peaks.failing();
    fromHandlers -= failing;
  }

  /** Leaves up to {@code most} of a region's puts out of the next account, and returns them. */
  double divert(double regionShare, double most, double seconds) {
    double count = Math.min(most, fromHandlers * seconds * regionShare / share);
    diverted += count;
    return count;
  }

  /** Reports the requests that finished between two times, during which the plan held. */
  void account(double from, double to, RpcScheduler scheduler) {
    double count = fromHandlers * (to - from) - diverted;
    diverted = 0;
    SteadyFlows.Flow ended = steady;
    if (ended != null) {
      steady = null;
      env.clock().send(() -> source.steady.end(ended));
    } else if (count > 0) {
      env.clock().send(served(from, to, scheduler.latency(this)), count);
    }
    if (fromPool > 0 || failing > 0) {
      env.clock()
          .send(
              new BacklogOutcomes(source, 0, origin).retried(fromPool, poolLatency, failing),
              to - from);
    }
  }

  /** Whether every request fares alike for as long as the plan holds. */
  boolean isSteady(RpcScheduler scheduler) {
    return queued.value() == 0
        && queued.rate() == 0
        && fromPool + failing + diverted == 0
        && bursts == null
        && !callers.isLate()
        && (fromHandlers == 0 || !scheduler.latency(this).isBuildingUp());
  }

  /** Leaves it to the source to report the requests, until the next account. */
  void beginSteadyFlow(RpcScheduler scheduler) {
    if (fromHandlers > 0) {
      SteadyFlows.Flow flow = new SteadyFlows.Flow(fromHandlers, scheduler.latency(this).mix);
      steady = flow;
      env.clock().send(() -> source.steady.begin(flow));
    }
  }

  /** What reports a number of requests that the handlers finished between two times. */
  private DoubleConsumer served(double from, double to, ServiceLatency service) {
    double own = service.inService();
    RequestOutcomes requests = source.outcomes;
    DoubleUnaryOperator delay;
    if (queued.valueAt((from + to) / 2) > 0) {
      DoubleConsumer waits = queuedWaits(from, to, own);
      delay =
          count -> {
            waits.accept(count);
            callers.answered(count, to + own);
            return 0;
          };
    } else if (callers.isLate()) {
      delay =
          count -> {
            requests.delayed(
                count, callers.ageAt(from, 0) + own, callers.ageAt(to, 0) + own, callers.origin());
            return 0;
          };
    } else if (bursts != null) {
      Bursts peaks = bursts;
      Origin cause = origin;
      delay = count -> peaks.delay(count, own, cause, requests);
    } else {
      return service;
    }
    return count -> service.report(count, delay);
  }

  void addWaiting(WaitingRequests waiting) {
    waiting.add(backlog(), queued.rate() + pooled.rate(), origin);
  }

  double waitingLongerThan(double seconds) {
    return backlog() > 0 && age() > seconds ? backlog() * (1 - seconds / age()) : 0;
  }

  private double ageAt(double time) {
    double backlog = queued.valueAt(time) + pooled.valueAt(time);
    return share == 0 ? 0 : callers.ageAt(time, backlog / (share * source.weight));
  }

  private void start(double admitted) {
    offered = offered();
    fromHandlers = offered * admitted;
    fromPool = 0;
    failing = 0;
    bursts = null;
    queued.setRate(0);
    pooled.setRate(0);
    nextChange = Double.POSITIVE_INFINITY;
  }

  /**
   * The fraction of a request that is left counts as served, since thousands of them would add up.
   */
  private void clear(Ramp backlog) {
    diverted -= backlog.value();
    backlog.set(0);
  }

  private void moveTowards(Ramp backlog, double rate, double level) {
    backlog.setRate(rate);
    nextChange = Math.min(nextChange, backlog.timeOf(level));
  }

  private DoubleConsumer queuedWaits(double from, double to, double own) {
    double lasted = to - pooledSince;
    double pool = pooled.valueAt((from + to) / 2);
    double first = ageAt(from);
    BacklogOutcomes outcomes = new BacklogOutcomes(source, own, origin);
    if (pool <= NONE || offered == 0 || lasted < 2 * first) {
      return outcomes.inOrder(first, ageAt(to));
    }
    double wait = queued.valueAt((from + to) / 2) / Math.min(offered, fromHandlers);
    return outcomes.byLottery(pool / offered, wait, lasted);
  }
}
