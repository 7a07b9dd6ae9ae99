package regionsim.observe;

import java.util.ArrayList;
import java.util.List;
import regionsim.clock.Clock;
import regionsim.result.Link;

/** A causal chain noted as it happens. It holds only figures, so it keeps no region alive. */
public final class RecordedChain implements CausalChain {
  private final Clock clock;
  private final List<Step> steps = new ArrayList<>();

  /** Something that goes on until it is ended. */
  public final class Step {
    private final Link begun;
    private double end;

    private Step(Link begun, double end) {
      this.begun = begun;
      this.end = end;
      steps.add(this);
    }

    public void end() {
      end = Math.min(end, clock.now());
    }

    private Link link() {
      double duration = Math.min(end, clock.now()) - begun.time();
      return new Link(begun.kind(), begun.time(), duration, begun.value(), begun.limit());
    }
  }

  public RecordedChain(Clock clock) {
    this.clock = clock;
  }

  /** Notes a state of the present moment. */
  public RecordedChain note(Link.Kind kind, double value, double limit) {
    new Step(Link.at(kind, clock.now(), value, limit), Double.NaN);
    return this;
  }

  public Step begin(Link.Kind kind, double value, double limit) {
    return begunAt(clock.now(), kind, value, limit);
  }

  public Step begunAt(double time, Link.Kind kind, double value, double limit) {
    return new Step(Link.at(kind, time, value, limit), Double.POSITIVE_INFINITY);
  }

  /** A chain that goes on from this one, and sees its open steps end. */
  public RecordedChain branch() {
    RecordedChain branch = new RecordedChain(clock);
    branch.steps.addAll(steps);
    return branch;
  }

  @Override
  public List<Link> links() {
    return steps.stream().map(Step::link).toList();
  }
}
