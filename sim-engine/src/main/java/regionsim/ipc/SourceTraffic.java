package regionsim.ipc;

import org.jspecify.annotations.Nullable;
import regionsim.client.Backoff;
import regionsim.client.FanOut;
import regionsim.client.RequestSource;
import regionsim.client.Retries;
import regionsim.clock.Clock;
import regionsim.clock.Ramp;
import regionsim.clock.Timer;
import regionsim.keys.DutyCycle;
import regionsim.keys.RangeKeys;
import regionsim.keys.Span;
import regionsim.observe.Origin;
import regionsim.result.Cause;

/** The requests of one source to one region: its share of them, and those that it has refused. */
public final class SourceTraffic {
  public final RequestSource source;
  final RegionTraffic region;

  private final RangeKeys keys;
  private Timer nextShare;
  private double share;
  private @Nullable DutyCycle cycle;

  // How many scans a read sends side by side, and the region's part in them while it is closed.
  private double scans = 1;
  private FanOut.Part closed = FanOut.Part.NONE;

  // As its server's call queue knows them: what is sent to the region, and what that accepts.
  private double shareSent;
  private @Nullable DutyCycle cycleSent;
  private double shareInQueue;
  private @Nullable DutyCycle cycleInQueue;

  private @Nullable Retries retries;
  private double accountedUntil;
  private double refused;

  /** Attempts a second that a full MemStore turns away, as last routed. */
  private double refusedRate;

  private Origin origin;

  /** The cause blamed for requests that were waiting before the current refusal began. */
  private Origin earlier;

  /** How long its requests had been waiting for the server when the region last refused. */
  private double backlogAge;

  /** Clients that have yet to learn of the region's last split or move. */
  private double staleClients;

  SourceTraffic(RegionTraffic region, RequestSource source, RangeKeys keys) {
    this.region = region;
    this.source = source;
    this.keys = keys;
    origin = source.callers.origin();
    earlier = origin;
    nextShare = queue().callers.issued().alarm(this::shareChanged);
    readShare(ordinal());
  }

  void attach() {
    server().loadChanges();
    nextShare.cancel();
    nextShare = queue().callers.issued().alarm(this::shareChanged);
    retries = retries == null ? null : retries.on(clock());
    readShare(ordinal());
    publish();
  }

  /** The share of the source's requests that comes to the region. */
  public double share() {
    return share;
  }

  /**
   * A read's share follows from the rows that exist, not from its keys, so the read path sets it.
   */
  public void setReadShare(double value, double parallelScans) {
    if (value == share && parallelScans == scans) {
      return;
    }
    share = value;
    cycle = source.bursts(share);
    scans = parallelScans;
    if (region.isAttached()) {
      server().loadChanges();
      publish();
    }
  }

  /** The attempts that the region has turned away because its MemStore was full. */
  public double refused() {
    accountRetries();
    return refused;
  }

  void detach() {
    nextShare.cancel();
    server().loadChanges();
    server().retrying.remove(this);
    send(0, null);
    setClosed(0);
    staleClients = source.callers.workload().clients();
  }

  void divide(SourceTraffic lower, SourceTraffic upper) {
    Span past = new Span(0, ordinal());
    boolean written = lower.share + upper.share > 0;
    double low = written ? lower.share : lower.keys.requests(past);
    double high = written ? upper.share : upper.keys.requests(past);
    double part = low + high > 0 ? low / (low + high) : 0;
    lower.inherit(this, part);
    upper.inherit(this, 1 - part);
  }

  void inherit(SourceTraffic parent, double part) {
    origin = parent.origin;
    earlier = parent.earlier;
    backlogAge = parent.backlogAge;
    staleClients += parent.staleClients * part;
    if (parent.retries != null && part > 0) {
      retries().add(parent.retries, part);
    }
  }

  void refusalChanged(@Nullable Origin refusal) {
    accountRetries();
    if (refusal != null && !region.accepts(source)) {
      // An outage is short, so it does not displace a stall as the cause of those still waiting.
      boolean outage = origin.cause() == Cause.SPLIT || origin.cause() == Cause.MOVE;
      earlier = retries == null ? refusal : outage ? earlier : origin;
      origin = refusal;
      backlogAge = 0;
    } else if (refusal == null && backlogAge > now() - origin.since()) {
      // The overload had held them for longer than the refusal did, and will go on holding them.
      origin = earlier;
    }
    publish();
  }

  /** The writes that the region accepts for each unit of its table's load meter. */
  public double acceptedPerLoad() {
    double retried = retries == null ? 0 : retries.acceptedRate();
    double pace = region.table().meter.rate();
    return shareInQueue * queue().perLoad()
        + (region.accepts(source) && pace > 0 ? retried / pace : 0);
  }

  void smoothRetries() {
    if (retries != null) {
      retries.smooth();
    }
  }

  /** Retries that reach the server's handlers each second; the region refuses the rest. */
  double retryRate() {
    double rate = retries == null ? 0 : retries.arrivalRate();
    return region.accepts(source) ? rate : 0;
  }

  /** Sets what happens to retries from now on, and returns how many a second get in. */
  double route(double admitted) {
    double turnedAway = (share - shareInQueue) * queue().sent();
    refusedRate = 0;
    setClosed(share - shareInQueue);
    if (retries == null && turnedAway == 0) {
      return 0;
    }
    Retries routed = retries();
    routed.route(turnedAway, region.accepts(source) ? admitted : 0);
    if (!region.accepts(source)
        && (origin.cause() == Cause.STORE_FILES || origin.cause() == Cause.REGION_MEMSTORE)) {
      refusedRate = turnedAway + routed.arrivalRate();
    }
    retries = routed.isEmpty() ? null : routed;
    return routed.acceptedRate();
  }

  double nextEdge() {
    return retries == null ? Double.POSITIVE_INFINITY : retries.nextEdge();
  }

  boolean isSettled() {
    return retries == null && share == shareInQueue && (staleClients <= 0 || share == 0);
  }

  /** Reports the retries that have finished since it was last called. */
  void accountRetries() {
    double seconds = now() - accountedUntil;
    accountedUntil = now();
    if (retries != null && seconds > 0) {
      refused += seconds * refusedRate;
      retries.account(seconds, queue().cost().typical(), source, this::originOfWait);
    }
  }

  /** Whether some client will send its next request to where the region was. */
  boolean isMisaddressed() {
    return staleClients > 0 && shareInQueue > 0;
  }

  /** The old server turns the request away; the client sleeps, reads hbase:meta and tries again. */
  void accountMisaddressed(double seconds, double metaLookup) {
    if (isMisaddressed()) {
      Backoff backoff = source.callers.backoff();
      double count = queue().divert(shareInQueue, staleClients, seconds);
      staleClients -= count;
      double latency =
          queue().cost().typical() + (backoff.retries() > 0 ? backoff.elapsed(0) + metaLookup : 0);
      Origin cause = origin;
      clock().send(() -> source.outcomes.delayed(count, latency, latency, cause));
    }
  }

  void addWaiting(WaitingRequests waiting) {
    if (retries != null) {
      Ramp own = retries.waiting();
      waiting.add(own.value(), own.rate() * source.fanOut.perRetry(), origin);
    }
  }

  double waitingLongerThan(double age) {
    return retries == null ? 0 : retries.waitingLongerThan(age) * source.fanOut.perRetry();
  }

  /** A request that was waiting before the last refusal began is not that refusal's doing. */
  private Origin originOfWait(double waited) {
    return now() - waited < origin.since() - 1e-6 ? earlier : origin;
  }

  private void shareChanged() {
    server().loadChanges();
    readShare(Math.max(ordinal(), nextShare.mark()));
    publish();
    region.ratesChanged();
  }

  private void readShare(double ordinal) {
    if (source.usesMemStore()) {
      share = keys.share(ordinal);
      cycle = keys.dutyCycle(ordinal);
      cycle = cycle == null ? source.bursts(share) : cycle;
      nextShare.set(keys.nextChange(ordinal));
    }
  }

  private void publish() {
    accountRetries();
    double wanted = region.accepts(source) ? share : 0;
    CallQueue queue = queue();
    // A read's share drifts at every survey, and which region serves a waiting read hardly matters.
    boolean leaves = source.isRead() ? wanted < shareInQueue / 2 : wanted < shareInQueue;
    if (leaves && queue.backlog() > 0) {
      // Its part of what waits for the server can no longer be served with the rest.
      double age = queue.age();
      double count = queue.takeBacklog(shareInQueue - wanted);
      earlier = queue.origin();
      origin = region.accepts(source) ? earlier : origin;
      backlogAge = age;
      if (source.callers.backoff().retries() > 0) {
        retries().absorb(count, age);
      } else {
        Origin cause = origin;
        clock().send(() -> source.outcomes.failed(source.fanOut.withoutHeld(count), age, cause));
      }
    }
    DutyCycle wantedCycle = wanted > 0 ? cycle : null;
    queue.changeShare(shareInQueue, cycleInQueue, wanted, wantedCycle);
    cycleInQueue = wantedCycle;
    if (source.usesMemStore() && region.isAttached()) {
      send(share, cycle);
    }
    shareInQueue = wanted;
    RetryingRegions retrying = server().retrying;
    if (!isSettled() || retrying.has(this)) {
      retrying.changed(this);
    }
  }

  private void setClosed(double closedShare) {
    if (scans > 1 || closed.share() > 0) {
      FanOut.Part part = new FanOut.Part(closedShare, scans);
      FanOut.Part before = closed;
      clock().send(rate -> source.fanOut.replace(before, part, rate), queue().sent());
      closed = part;
    }
  }

  private void send(double mean, @Nullable DutyCycle turns) {
    if (mean != shareSent || turns != null || cycleSent != null) {
      queue().addressed().change(shareSent, cycleSent, mean, turns);
      server().noteShareChange();
      shareSent = mean;
      cycleSent = turns;
    }
  }

  private Retries retries() {
    if (retries == null) {
      retries = new Retries(clock(), source.callers.backoff());
      accountedUntil = now();
    }
    return retries;
  }

  private CallQueue queue() {
    return server().queue(source);
  }

  private RpcServer server() {
    return region.table().server;
  }

  private double now() {
    return clock().now();
  }

  private Clock clock() {
    return region.table().clock;
  }

  private double ordinal() {
    return queue().callers.ordinal();
  }
}
