package regionsim.cluster;

import java.util.List;
import java.util.stream.Stream;
import regionsim.observe.CausalChain;
import regionsim.observe.Origin;
import regionsim.result.Cause;
import regionsim.result.Link;
import regionsim.settings.RpcSettings;

/** Works out how much of what is offered one server accepts, over all sources and resources. */
final class Admission {
  /** Independent requests keep this share of a server that blocking callers would fill. */
  private static final double LEAST_ROOM = 0.01;

  private final Context context;
  private final RegionServer server;
  private final Contention contention;
  private final int handlers;
  private final double queuedCalls;
  private final double queuedBytes;
  private Usage.Capacity capacity;
  private double use;
  private double independentUse;
  private Origin bottleneck;

  /** The share of independent requests that gets in, unless they are held. */
  private double admitted = 1;

  private boolean holdsReads;

  Admission(Context context, RegionServer server, Contention contention) {
    this.context = context;
    this.server = server;
    this.contention = contention;
    handlers = context.get(RpcSettings.HANDLERS);
    long queues = Math.max(1, Math.round(handlers * context.get(RpcSettings.QUEUE_FACTOR)));
    queuedCalls = handlers + (double) queues * context.get(RpcSettings.QUEUE_LENGTH);
    queuedBytes = context.get(RpcSettings.QUEUE_SIZE);
    capacity = new Usage.Capacity(handlers, context.hardware().cores(), server.disk.walCapacity());
    bottleneck = server.place.origin(Cause.HANDLERS, 0, CausalChain.NONE);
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

  /** Whether the WAL's capacity has changed since the last plan, and is near enough to matter. */
  boolean feelsWalCapacity() {
    double ratio = server.disk.walCapacity() / capacity.walBytes();
    return Math.abs(ratio - 1) > 0.02 && use > ratio / 2;
  }

  /** Blocking callers are held to what the server can take, so they go first. */
  double admitted(Source source) {
    return isHeld(source) ? 0 : source.callers.isBlocking() ? 1 : admitted;
  }

  /** Whether it turns some independent requests away. */
  boolean isFull() {
    return admitted < 1;
  }

  /** Plans each lane, and returns when the plan runs out. */
  double plan(Lane[] lanes, Unsettled retrying) {
    holdsReads = server.memory.block() != null && heldHandlers(lanes) >= handlers - 0.5;
    Usage queueing = new Usage();
    Usage backlog = new Usage();
    for (Lane lane : lanes) {
      queueing.add(lane.cost(), lane.source.callers.isBlocking() ? 0 : lane.offered());
      backlog.add(lane.cost(), isHeld(lane.source) ? 0 : lane.nextToDrain());
    }
    measure(lanes, retrying);
    double room = Math.max(LEAST_ROOM, 1 - (use - independentUse));
    admitted = Math.min(1, room / independentUse);
    double queueShare =
        Math.min(queuedCalls / queueing.requests(), queuedBytes / queueing.walBytes());
    Origin block = server.memory.block();
    double next = Double.POSITIVE_INFINITY;
    for (Lane lane : lanes) {
      if (admitted(lane.source) < 1) {
        lane.fallBehind(
            admitted(lane.source),
            queueShare * lane.offered(),
            block != null && isHeld(lane.source) ? block : bottleneck);
      } else {
        lane.keepUp(
            (lane.source.callers.isBlocking() ? 1 : room - independentUse) / backlog.of(capacity));
      }
      next = Math.min(next, lane.nextChange());
    }
    return block == null || holdsReads ? next : Math.min(next, handlersRunOut(lanes));
  }

  /** A global block holds each write's handler, and reads wait only once it holds them all. */
  private boolean isHeld(Source source) {
    return source.isRead() ? holdsReads : server.memory.block() != null;
  }

  private static double heldHandlers(Lane[] lanes) {
    return Stream.of(lanes)
        .filter(lane -> !lane.source.isRead())
        .mapToDouble(lane -> lane.queued().value() / lane.perCall())
        .sum();
  }

  private double handlersRunOut(Lane[] lanes) {
    double rate =
        Stream.of(lanes)
            .filter(lane -> !lane.source.isRead())
            .mapToDouble(lane -> lane.queued().rate() / lane.perCall())
            .sum();
    return rate > 0
        ? context.clock().later((handlers - heldHandlers(lanes)) / rate)
        : Double.POSITIVE_INFINITY;
  }

  private void measure(Lane[] lanes, Unsettled retrying) {
    Usage all = new Usage();
    Usage independent = new Usage();
    for (Lane lane : lanes) {
      add(lane, lane.offered() + retrying.arriving(lane), all, independent);
    }
    capacity = new Usage.Capacity(handlers, capacity.cores(), server.disk.walCapacity());
    independentUse = independent.of(capacity);
    use = all.of(capacity);
    Link load = Link.at(Link.Kind.LOAD, context.now(), all.requests(), all.requests() / use);
    bottleneck = server.place.origin(all.bottleneck(capacity), context.now(), () -> List.of(load));
    contention.setUse(use, handlers, all.meanService(), bottleneck);
  }

  private void add(Lane lane, double rate, Usage all, Usage independent) {
    if (!isHeld(lane.source)) {
      all.add(lane.cost(), rate);
      independent.add(lane.cost(), lane.source.callers.isBlocking() ? 0 : rate);
    }
  }
}
