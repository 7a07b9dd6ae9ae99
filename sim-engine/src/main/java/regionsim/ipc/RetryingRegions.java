package regionsim.ipc;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import regionsim.client.RequestSource;
import regionsim.env.Environment;

/**
 * The traffic of a server's regions that is being refused, retried or sent to an old location.
 * After a crash there are thousands, so a new plan visits only those for which something has
 * changed.
 */
final class RetryingRegions {
  /** With up to this many flows, a plan simply visits them all. */
  private static final int FEW = 16;

  /** The steps that a visit counts as, since it goes through each retry. */
  private static final long STEPS_PER_FLOW = 5;

  private final Environment env;
  private final CallQueue[] queues;
  private final Map<SourceTraffic, Flow> flows = new LinkedHashMap<>();
  private final List<Flow> changed = new ArrayList<>();
  private final List<SourceTraffic> misaddressed = new ArrayList<>();
  private final PriorityQueue<Edge> edges =
      new PriorityQueue<>(Comparator.comparingDouble(Edge::time));

  // By source: the retries that reach the handlers and those that get in, and the rate and the
  // admitted share with which they were last routed.
  private final double[] arriving;
  private final double[] accepted;
  private final double[] sent;
  private final double[] admitted;

  private double smoothedUntil = Double.NEGATIVE_INFINITY;

  private record Edge(double time, Flow flow) {}

  /** The part of one region's traffic from one source in the sums. */
  private static final class Flow {
    final SourceTraffic traffic;
    double arriving;
    double accepted;
    double nextEdge = Double.POSITIVE_INFINITY;
    boolean changed;

    Flow(SourceTraffic traffic) {
      this.traffic = traffic;
    }
  }

  RetryingRegions(Environment env, CallQueue[] queues) {
    this.env = env;
    this.queues = queues;
    arriving = new double[queues.length];
    accepted = new double[queues.length];
    sent = new double[queues.length];
    admitted = new double[queues.length];
  }

  /** Starts to follow some traffic, or notes that it has changed. */
  void changed(SourceTraffic traffic) {
    mark(flows.computeIfAbsent(traffic, Flow::new));
    if (traffic.isMisaddressed() && !misaddressed.contains(traffic)) {
      misaddressed.add(traffic);
    }
  }

  boolean isEmpty() {
    return flows.isEmpty();
  }

  boolean has(SourceTraffic traffic) {
    return !flows.isEmpty() && flows.containsKey(traffic);
  }

  void remove(SourceTraffic traffic) {
    Flow flow = flows.remove(traffic);
    if (flow != null) {
      traffic.accountRetries();
      setArriving(flow, 0);
      setAccepted(flow, 0);
      flow.nextEdge = Double.NaN;
      changed.remove(flow);
      misaddressed.remove(traffic);
    }
  }

  Stream<SourceTraffic> of(RequestSource source) {
    return flows.keySet().stream().filter(traffic -> traffic.source.equals(source));
  }

  void addWaiting(RequestSource source, WaitingRequests waiting) {
    for (SourceTraffic traffic : flows.keySet()) {
      if (traffic.source.equals(source)) {
        traffic.addWaiting(waiting);
      }
    }
  }

  /**
   * Reports the requests that went to an old location, and takes them out of the call queues'
   * count.
   */
  void accountMisaddressed(double seconds) {
    if (!flows.isEmpty()) {
      misaddressed.forEach(traffic -> traffic.accountMisaddressed(seconds, env.hardware().put()));
      misaddressed.removeIf(traffic -> !traffic.isMisaddressed());
    }
  }

  void accountRetries() {
    if (!flows.isEmpty()) {
      flows.keySet().forEach(SourceTraffic::accountRetries);
    }
  }

  /** Retries that reach the handlers each second. */
  double arriving(CallQueue queue) {
    return arriving[queue.source.index];
  }

  double accepted(CallQueue queue) {
    return accepted[queue.source.index];
  }

  /**
   * Plans the call queues and the retries together, and returns when the plan runs out.
   *
   * @param applyRates sets the paces of the load meters, and says whether any has changed
   */
  double plan(RpcScheduler scheduler, BooleanSupplier applyRates) {
    gather(scheduler.isFull());
    double next = scheduler.plan(this);
    next = Math.min(next, route(scheduler));
    updateRegions(applyRates.getAsBoolean());
    return next;
  }

  /** Finds the retries that arrive now. */
  private void gather(boolean serverIsFull) {
    while (!edges.isEmpty() && edges.element().time() <= env.now()) {
      Edge edge = edges.remove();
      if (edge.time() == edge.flow().nextEdge) {
        mark(edge.flow());
      }
    }
    if (flows.size() <= FEW) {
      // Starting from zero also clears the rounding of running sums.
      Arrays.fill(arriving, 0);
      Arrays.fill(accepted, 0);
      edges.clear();
      for (Flow flow : flows.values()) {
        flow.arriving = 0;
        flow.accepted = 0;
        flow.nextEdge = Double.POSITIVE_INFINITY;
        mark(flow);
      }
    } else if (serverIsFull && env.now() >= smoothedUntil) {
      smoothedUntil =
          Stream.of(queues)
              .mapToDouble(queue -> queue.source.callers.backoff().tickAfter(env.now()))
              .min()
              .orElseThrow();
      markAll(flow -> flow.traffic.region.accepts(flow.traffic.source));
    }
    for (Flow flow : changed) {
      flow.traffic.accountRetries();
      if (serverIsFull) {
        flow.traffic.smoothRetries();
      }
      setArriving(flow, flow.traffic.retryRate());
    }
  }

  /** Decides what happens to the retries, and returns when that next changes. */
  private double route(RpcScheduler scheduler) {
    for (int i = 0; i < queues.length; i++) {
      RequestSource source = queues[i].source;
      boolean sends = sent[i] != queues[i].sent();
      if (!flows.isEmpty() && (sends || admitted[i] != scheduler.admitted(source))) {
        markAll(flow -> flow.traffic.source.equals(source) && (sends || flow.arriving > 0));
      }
      sent[i] = queues[i].sent();
      admitted[i] = scheduler.admitted(source);
    }
    for (Flow flow : changed) {
      flow.traffic.accountRetries();
      setAccepted(flow, flow.traffic.route(admitted[flow.traffic.source.index]));
      double edge = flow.traffic.nextEdge();
      if (edge != flow.nextEdge && edge < Double.POSITIVE_INFINITY) {
        edges.add(new Edge(edge, flow));
      }
      flow.nextEdge = edge;
    }
    while (!edges.isEmpty() && edges.element().time() != edges.element().flow().nextEdge) {
      edges.remove();
    }
    return edges.isEmpty() ? Double.POSITIVE_INFINITY : edges.element().time();
  }

  /** Tells the regions of their accepted retries, which they count in units of the load meter. */
  private void updateRegions(boolean newPace) {
    if (newPace) {
      markAll(flow -> flow.accepted > 0);
    }
    env.clock().spend(STEPS_PER_FLOW * changed.size());
    for (Flow flow : changed) {
      flow.changed = false;
      flow.traffic.region.ratesChanged();
      if (flow.traffic.isSettled()) {
        flows.remove(flow.traffic);
      }
    }
    changed.clear();
  }

  private void markAll(Predicate<Flow> test) {
    for (Flow flow : flows.values()) {
      if (test.test(flow)) {
        mark(flow);
      }
    }
  }

  private void mark(Flow flow) {
    if (!flow.changed) {
      flow.changed = true;
      changed.add(flow);
    }
  }

  private void setArriving(Flow flow, double rate) {
    replace(arriving, flow.traffic.source.index, flow.arriving, rate);
    flow.arriving = rate;
  }

  private void setAccepted(Flow flow, double rate) {
    replace(accepted, flow.traffic.source.index, flow.accepted, rate);
    flow.accepted = rate;
  }

  /** What is left when the last term goes is rounding, and must not pass for a flow. */
  private static void replace(double[] sums, int queue, double old, double term) {
    double others = sums[queue] - old;
    sums[queue] = (others > 1e-9 * old ? others : 0) + term;
  }
}
