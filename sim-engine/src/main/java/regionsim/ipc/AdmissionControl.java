package regionsim.ipc;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import regionsim.client.RequestSource;
import regionsim.env.Environment;
import regionsim.fs.Disk;
import regionsim.observe.CausalChain;
import regionsim.observe.Location;
import regionsim.observe.Origin;
import regionsim.result.Cause;
import regionsim.result.Link;
import regionsim.settings.RpcSettings;

/**
 * Works out how much of the offered load one server accepts, over all sources and resources. HBase
 * has no such step: it is the net effect of the handlers, the call queues' limits and the hardware.
 */
public final class AdmissionControl {
  /** Independent requests keep this share of a server that blocking callers would fill. */
  private static final double LEAST_ROOM = 0.01;

  private final Environment env;
  private final Location location;
  private final Disk disk;
  private final ServiceLatency latency;
  private final int handlers;
  private final double queuedCalls;
  private final double queuedBytes;
  private final PeakLoad peaks;
  private ResourceUse.Capacity capacity;
  private double use;
  private double independentUse;
  private Origin bottleneck;

  /** The share of independent requests that gets in, unless they are held. */
  private double admitted = 1;

  /** Why writes are held in their handlers; null if they are not. */
  private @Nullable Origin block;

  private boolean holdsReads;

  AdmissionControl(Environment env, Location location, Disk disk, ServiceLatency latency) {
    this.env = env;
    this.location = location;
    this.disk = disk;
    this.latency = latency;
    handlers = env.get(RpcSettings.HANDLERS);
    long queueCount = Math.max(1, Math.round(handlers * env.get(RpcSettings.QUEUE_FACTOR)));
    queuedCalls = handlers + (double) queueCount * env.get(RpcSettings.QUEUE_LENGTH);
    queuedBytes = env.get(RpcSettings.QUEUE_SIZE);
    peaks = new PeakLoad(queuedCalls, queuedBytes);
    capacity = new ResourceUse.Capacity(handlers, env.hardware().cores(), disk.walCapacity());
    bottleneck = location.origin(Cause.HANDLERS, 0, CausalChain.NONE);
  }

  public ResourceUse.Capacity capacity() {
    return capacity;
  }

  public Origin bottleneck() {
    return bottleneck;
  }

  /**
   * The share of the server that this many blocking callers can get beside independent requests.
   */
  public double roomFor(int threads) {
    return Math.max(1 - independentUse, threads / (threads + queuedCalls));
  }

  /** Whether the WAL's capacity has changed since the last plan, and is near enough to matter. */
  boolean feelsWalCapacity() {
    double ratio = disk.walCapacity() / capacity.walBytes();
    return Math.abs(ratio - 1) > 0.02 && use > ratio / 2;
  }

  /** Blocking callers are held to what the server can take, so they go first. */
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

  /** Plans each call queue, and returns when the plan runs out. */
  double plan(CallQueue[] queues, RetryingRegions retrying) {
    holdsReads = block != null && heldHandlers(queues) >= handlers - 0.5;
    ResourceUse queueing = new ResourceUse();
    ResourceUse backlog = new ResourceUse();
    for (CallQueue queue : queues) {
      queueing.add(queue.cost(), queue.source.callers.isBlocking() ? 0 : queue.offered());
      backlog.add(queue.cost(), isHeld(queue.source) ? 0 : queue.nextToDrain());
    }
    measure(queues, retrying);
    double room = Math.max(LEAST_ROOM, 1 - (use - independentUse));
    admitted = Math.min(1, room / independentUse);
    double queueShare =
        Math.min(queuedCalls / queueing.requests(), queuedBytes / queueing.walBytes());

    double next = Double.POSITIVE_INFINITY;
    for (CallQueue queue : queues) {
      if (admitted(queue.source) < 1) {
        queue.fallBehind(
            admitted(queue.source),
            queueShare * queue.offered(),
            block != null && isHeld(queue.source) ? block : bottleneck);
      } else {
        queue.keepUp(
            (queue.source.callers.isBlocking() ? 1 : room - independentUse) / backlog.of(capacity));
        Bursts bursts = peaks.bursts();
        if (bursts != null && block == null && !queue.source.callers.isBlocking()) {
          queue.meet(bursts, bottleneck);
        }
      }
      next = Math.min(next, queue.nextChange());
    }
    return block == null || holdsReads ? next : Math.min(next, handlersRunOut(queues));
  }

  /** A global block holds each write's handler, and reads wait only once it holds them all. */
  private boolean isHeld(RequestSource source) {
    return source.isRead() ? holdsReads : block != null;
  }

  private static double heldHandlers(CallQueue[] queues) {
    return Stream.of(queues)
        .filter(queue -> !queue.source.isRead())
        .mapToDouble(queue -> queue.queued().value() / queue.perCall())
        .sum();
  }

  private double handlersRunOut(CallQueue[] queues) {
    double rate =
        Stream.of(queues)
            .filter(queue -> !queue.source.isRead())
            .mapToDouble(queue -> queue.queued().rate() / queue.perCall())
            .sum();
    return rate > 0
        ? env.clock().later((handlers - heldHandlers(queues)) / rate)
        : Double.POSITIVE_INFINITY;
  }

  private void measure(CallQueue[] queues, RetryingRegions retrying) {
    ResourceUse all = new ResourceUse();
    ResourceUse independent = new ResourceUse();
    for (CallQueue queue : queues) {
      add(queue, queue.offered() + retrying.arriving(queue), all, independent);
    }
    capacity = new ResourceUse.Capacity(handlers, capacity.cores(), disk.walCapacity());
    independentUse = independent.of(capacity);
    use = all.of(capacity);
    boolean turns = peaks.measure(queues, capacity);
    ResourceUse most = turns ? peaks.highest() : all;
    Link load =
        Link.at(Link.Kind.LOAD, env.now(), most.requests(), most.requests() / most.of(capacity));
    bottleneck = location.origin(most.bottleneck(capacity), env.now(), () -> List.of(load));
    latency.setUse(turns ? peaks.typicalUse() : use, handlers, all.meanService(), bottleneck);
  }

  private void add(CallQueue queue, double rate, ResourceUse all, ResourceUse independent) {
    if (!isHeld(queue.source)) {
      all.add(queue.cost(), rate);
      independent.add(queue.cost(), queue.source.callers.isBlocking() ? 0 : rate);
    }
  }
}
