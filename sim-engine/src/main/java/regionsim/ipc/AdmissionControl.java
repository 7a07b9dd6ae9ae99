package regionsim.ipc;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import regionsim.client.Callers;
import regionsim.client.RequestSource;
import regionsim.env.Environment;
import regionsim.observe.CausalChain;
import regionsim.observe.Location;
import regionsim.observe.Origin;
import regionsim.result.Cause;
import regionsim.result.Link;
import regionsim.settings.RpcSettings;

/**
 * Works out how much of the offered load one pool of handlers accepts, over all its sources and
 * resources. HBase has no such step: it is the net effect of the handlers, the call queues' limits
 * and the hardware. A request keeps its handler while it waits, so one full resource holds up all.
 */
final class AdmissionControl {
  /**
   * Blocking callers that keep up are left this much more than they use, so that they still can.
   */
  private static final double CALLERS_SLACK = 1.5;

  final HandlerPool pool;
  private final Environment env;
  private final Location location;
  private final List<CallQueue> queues;
  private final double queuedBytes;
  private final int threads;

  /** Blocking callers have at least their share of the places in the call queues. */
  private final double callersShare;

  // As last measured.
  private ResourceUse all = new ResourceUse();
  private ResourceUse independent = new ResourceUse();
  private ResourceUse blocking = new ResourceUse();
  private double room = 1;
  private double ownUse;
  private Origin bottleneck;

  /** The share of independent requests that gets in, unless they are held. */
  private double admitted = 1;

  /** Why writes are held in their handlers; null if they are not. */
  private @Nullable Origin block;

  private boolean holdsReads;
  private double meanWait;

  AdmissionControl(Environment env, Location location, HandlerPool pool) {
    this.env = env;
    this.location = location;
    this.pool = pool;
    queues = pool.queues();
    queuedBytes = env.get(RpcSettings.QUEUE_SIZE);
    threads = pool.threads();
    callersShare = threads / (threads + pool.queuedCalls);
    bottleneck = location.origin(Cause.HANDLERS, 0, CausalChain.NONE);
  }

  Origin bottleneck() {
    return bottleneck;
  }

  /** Blocking callers are held to what the server can take, so they all get in. */
  double admitted(RequestSource source) {
    return isHeld(source) ? 0 : source.callers.isBlocking() ? 1 : admitted;
  }

  void setBlock(@Nullable Origin origin) {
    block = origin;
  }

  /** Whether it turns some independent requests away. */
  boolean isFull() {
    return admitted < 1;
  }

  /** What a call has lately waited behind a backlog of independent requests. */
  double meanWait() {
    return meanWait;
  }

  void measureWait() {
    double wait = 0;
    for (CallQueue queue : queues) {
      wait = Math.max(wait, queue.source.callers.isBlocking() ? 0 : queue.queueWait());
    }
    // The callers' rate alters the wait that sets it, so they follow it with a lag, not at once.
    meanWait = (meanWait + wait) / 2;
  }

  /** Sums what is offered, as the first step of a plan. */
  void measure(ServerCapacity capacity, RetryingRegions retrying) {
    holdsReads = block != null && heldHandlers() >= pool.handlers - 0.5;
    all = new ResourceUse();
    independent = callersShare > 0 ? new ResourceUse() : all;
    blocking = new ResourceUse();
    boolean wantMore = false;
    for (CallQueue queue : queues) {
      double rate = isHeld(queue.source) ? 0 : queue.offered() + retrying.arriving(queue);
      Callers callers = queue.source.callers;
      all.add(queue.cost(), rate);
      if (callersShare > 0) {
        (callers.isBlocking() ? blocking : independent).add(queue.cost(), rate);
        wantMore |= callers.isBehind() && queue.share() > 0;
      }
    }
    room =
        1
            - (wantMore
                ? callersShare
                : Math.min(callersShare, CALLERS_SLACK * blocking.of(capacity, pool.handlers)));
    ownUse = independent.of(capacity, pool.handlers);
    ResourceUse most = pool.peaks.measure(queues, capacity) ? pool.peaks.highest() : all;
    bottleneck = blame(most, capacity);
  }

  private Origin blame(ResourceUse use, ServerCapacity capacity) {
    Cause cause = use.bottleneck(capacity, pool.handlers);
    Origin streams = capacity.disk.origin();
    if (cause == Cause.READS && streams != null && use.waitsForStreams(capacity)) {
      return streams;
    }
    double most = use.requests() / use.of(capacity, pool.handlers);
    Link load = Link.at(Link.Kind.LOAD, env.now(), use.requests(), most);
    return location.origin(cause, env.now(), () -> List.of(load));
  }

  /** Plans each call queue beside the server's other pools, and returns when the plan runs out. */
  double plan(ServerCapacity capacity, List<AdmissionControl> pools) {
    double use = pools.size() > 1 ? Math.max(ownUse, sharedUse(capacity, pools)) : ownUse;
    admitted = Math.min(1, room / use);
    ResourceUse queueing = new ResourceUse();
    ResourceUse backlog = new ResourceUse();
    for (CallQueue queue : queues) {
      queueing.add(queue.cost(), queue.source.callers.isBlocking() ? 0 : queue.offered());
      backlog.add(queue.cost(), isHeld(queue.source) ? 0 : queue.nextToDrain());
    }
    double queueShare =
        Math.min(pool.queuedCalls / queueing.requests(), queuedBytes / queueing.walBytes());
    double next = Double.POSITIVE_INFINITY;
    for (CallQueue queue : queues) {
      boolean blocking = queue.source.callers.isBlocking();
      if (admitted(queue.source) < 1) {
        queue.fallBehind(
            admitted(queue.source),
            queueShare * queue.offered(),
            block != null && isHeld(queue.source) ? block : bottleneck);
      } else {
        queue.keepUp((blocking ? 1 : room - use) / backlog.of(capacity, pool.handlers));
        Bursts bursts = pool.peaks.bursts();
        if (bursts != null && block == null && !blocking) {
          queue.meet(bursts, bottleneck);
        }
      }
      next = Math.min(next, queue.nextChange());
    }
    return block == null || holdsReads ? next : Math.min(next, handlersRunOut());
  }

  /** The fullest resource that it uses, with what the other pools would take of it alone. */
  private double sharedUse(ServerCapacity capacity, List<AdmissionControl> pools) {
    int handlers = pools.stream().mapToInt(each -> each.pool.handlers).sum();
    double most = 0;
    for (int resource = 0; resource < Resource.COUNT; resource++) {
      double sum = 0;
      double left = 1;
      for (AdmissionControl each : pools) {
        sum += each.independent.share(resource, capacity) / Math.max(1, each.ownUse);
        // Another pool's blocking callers can claim as much as their handlers' turns give them.
        double turns = Math.min(each.threads, each.pool.handlers) / (double) handlers;
        double claimed = CALLERS_SLACK * each.blocking.share(resource, capacity);
        left -= each.equals(this) ? 0 : Math.min(turns, claimed);
      }
      sum /= left;
      if (independent.share(resource, capacity) > 0 && sum > most) {
        most = sum;
        if (sum > Math.max(1, ownUse)) {
          Link load = Link.at(Link.Kind.LOAD, env.now(), all.requests(), all.requests() / sum);
          bottleneck =
              location.origin(Resource.ALL.get(resource).cause, env.now(), () -> List.of(load));
        }
      }
    }
    return most * Math.max(1, ownUse);
  }

  /** A global block holds each write's handler, and reads wait only once it holds them all. */
  private boolean isHeld(RequestSource source) {
    return source.isRead() ? holdsReads : block != null;
  }

  private double heldHandlers() {
    return sumOverWrites(queue -> queue.queued().value() / queue.perCall());
  }

  private double handlersRunOut() {
    double rate = sumOverWrites(queue -> queue.queued().rate() / queue.perCall());
    return rate > 0 && queues.stream().anyMatch(queue -> queue.source.isRead())
        ? env.clock().later((pool.handlers - heldHandlers()) / rate)
        : Double.POSITIVE_INFINITY;
  }

  private double sumOverWrites(ToDoubleFunction<CallQueue> figure) {
    return queues.stream().filter(queue -> !queue.source.isRead()).mapToDouble(figure).sum();
  }
}
