package regionsim.clock;

/** The ticks of a periodic job, so that it can be scheduled only when it has something to do. */
public record Chore(double start, double period) {
  /** The first tick after the time. */
  public double tickAfter(double time) {
    double tick = start + (Math.floor(Math.max(0, time - start) / period) + 1) * period;
    return tick > time ? tick : tick + period;
  }
}
