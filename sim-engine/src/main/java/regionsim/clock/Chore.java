package regionsim.clock;

/** The ticks of a periodic job, such as a ScheduledChore, so that idle ticks need no event. */
public record Chore(double start, double period) {
  /** The first tick after the time. */
  public double tickAfter(double time) {
    // The division can round either way, so it only says where to start looking.
    double count = Math.floor((time - start) / period);
    count = count > 1 ? count : 1;
    while (start + count * period <= time) {
      count++;
    }
    return start + count * period;
  }
}
