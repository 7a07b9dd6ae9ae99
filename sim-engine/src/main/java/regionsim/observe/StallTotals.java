package regionsim.observe;

import regionsim.clock.Clock;
import regionsim.clock.Ramp;
import regionsim.result.Summary;

/** The stalls of the whole cluster since some moment. Time in which several overlap counts once. */
public final class StallTotals {
  private final Clock clock;
  private final Ramp seconds;
  private int open;
  private long count;
  private double first = Double.POSITIVE_INFINITY;

  StallTotals(Clock clock) {
    this.clock = clock;
    seconds = new Ramp(clock);
  }

  void began() {
    open++;
    count++;
    seconds.setRate(1);
    first = Math.min(first, clock.now());
  }

  void ended() {
    seconds.setRate(--open == 0 ? 0 : 1);
  }

  /** A stall in progress counts as one that begins now. */
  void restart() {
    count = open;
    seconds.set(0);
    first = open > 0 ? clock.now() : Double.POSITIVE_INFINITY;
  }

  public Summary.Stalls result() {
    return new Summary.Stalls(count, seconds.value(), WorkTotals.ifFinite(first));
  }
}
