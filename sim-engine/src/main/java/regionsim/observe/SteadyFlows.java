package regionsim.observe;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import regionsim.clock.Clock;

/**
 * The servers that serve one source's requests at a steady rate and latency. A server says when
 * that begins and ends, and is left alone in the windows between.
 */
public final class SteadyFlows {
  private final Clock clock;
  private final RequestOutcomes outcomes;
  private final DoubleUnaryOperator finished;
  private final List<Flow> flows = new ArrayList<>();
  private boolean changed;
  private double reportedUntil;

  /** All flows as one; null until they have stayed as they are for a whole window. */
  private @Nullable Flow together;

  /** So many requests a second on one server. */
  public static final class Flow {
    private final double rate;
    private final LatencyMix mix;
    private double since;
    private boolean ended;

    public Flow(double rate, LatencyMix mix) {
      this.rate = rate;
      this.mix = mix;
    }
  }

  /** {@code finished} says how many of the requests that servers have served are finished. */
  public SteadyFlows(Clock clock, RequestOutcomes outcomes, DoubleUnaryOperator finished) {
    this.clock = clock;
    this.outcomes = outcomes;
    this.finished = finished;
  }

  public void begin(Flow flow) {
    flow.since = clock.now();
    flows.add(flow);
    changed = true;
  }

  public void end(Flow flow) {
    report(flow);
    flow.ended = true;
    changed = true;
  }

  /** Reports all requests so far. */
  public void report() {
    if (changed) {
      flows.removeIf(flow -> flow.ended);
      flows.forEach(this::report);
      together = null;
    } else if (!flows.isEmpty()) {
      together = together == null ? sum() : together;
      report(together);
    }
    changed = false;
    reportedUntil = clock.now();
  }

  private void report(Flow flow) {
    double seconds = clock.now() - (flow.since > reportedUntil ? flow.since : reportedUntil);
    flow.mix.report(finished.applyAsDouble(flow.rate * seconds), outcomes);
  }

  private Flow sum() {
    double rate = 0;
    for (Flow flow : flows) {
      rate += flow.rate;
    }
    double[] shares = new double[flows.size()];
    List<LatencyMix> mixes = new ArrayList<>(shares.length);
    for (int i = 0; i < shares.length; i++) {
      shares[i] = flows.get(i).rate / rate;
      mixes.add(flows.get(i).mix);
    }
    return new Flow(rate, LatencyMix.of(mixes, shares));
  }
}
