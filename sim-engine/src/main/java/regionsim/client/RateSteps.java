package regionsim.client;

import java.util.List;
import regionsim.clock.Clock;
import regionsim.clock.Timer;

/** Steps all workloads' rates from one timer, so that those which step together cost one plan. */
public final class RateSteps {
  private final Clock clock;
  private final List<Callers> all;
  private final Runnable beforeChange;
  private final Timer next;

  private RateSteps(Clock clock, List<Callers> all, Runnable beforeChange) {
    this.clock = clock;
    this.all = all;
    this.beforeChange = beforeChange;
    next = clock.timer(this::step);
  }

  public static void start(Clock clock, List<Callers> all, Runnable beforeChange) {
    new RateSteps(clock, all, beforeChange).schedule();
  }

  private void schedule() {
    double soonest = Double.POSITIVE_INFINITY;
    for (Callers callers : all) {
      soonest = Math.min(soonest, callers.nextStep());
    }
    next.set(soonest);
  }

  private void step() {
    beforeChange.run();
    for (Callers callers : all) {
      if (callers.nextStep() <= clock.now()) {
        callers.takeStep();
      }
    }
    schedule();
  }
}
