package regionsim.client;

import java.util.List;
import regionsim.clock.Clock;
import regionsim.clock.Timer;

/**
 * The callers of all workloads, as one clock sees them. Their rates step from one timer, so that
 * those which step together cost one plan.
 */
public final class Clients {
  private final Clock clock;
  private final List<Callers> all;
  private final Runnable beforeChange;
  private final Timer next;

  /** {@code beforeChange} is run just before any of their rates takes a step. */
  public Clients(Clock clock, List<Callers> all, Runnable beforeChange) {
    this.clock = clock;
    this.all = all;
    this.beforeChange = beforeChange;
    next = clock.timer(this::step);
    next.set(nextStep());
  }

  /** Blocking callers answer every server at once, so the servers can never run apart. */
  public boolean tieServers() {
    return all.stream().anyMatch(Callers::isBlocking);
  }

  /** The same clients for a server. Independent requests follow from the time alone. */
  public Clients seenBy(Clock server, Runnable beforeStep) {
    return tieServers()
        ? this
        : new Clients(server, all.stream().map(each -> each.on(server)).toList(), beforeStep);
  }

  public List<Callers> all() {
    return all;
  }

  public Callers of(RequestSource source) {
    return all.get(source.callers.index);
  }

  /** When some rate next changes. */
  public double nextStep() {
    double soonest = Double.POSITIVE_INFINITY;
    for (Callers callers : all) {
      soonest = Math.min(soonest, callers.nextStep());
    }
    return soonest;
  }

  private void step() {
    beforeChange.run();
    for (Callers callers : all) {
      if (callers.nextStep() <= clock.now()) {
        callers.takeStep();
      }
    }
    next.set(nextStep());
  }
}
