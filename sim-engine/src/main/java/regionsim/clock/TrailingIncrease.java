package regionsim.clock;

import java.util.ArrayDeque;
import java.util.Deque;

/** How much a total has risen in a trailing period, from occasional readings. It starts at zero. */
public final class TrailingIncrease {
  private final Deque<Reading> readings = new ArrayDeque<>();
  private Reading before = new Reading(0, 0);

  private record Reading(double time, double total) {}

  /** Notes the total, and returns its rise since a time, which never goes back between calls. */
  public double since(double from, double now, double total) {
    readings.addLast(new Reading(now, total));
    while (readings.size() > 1 && readings.getFirst().time() <= from) {
      before = readings.removeFirst();
    }
    Reading after = readings.getFirst();
    double part =
        from <= before.time() ? 0 : (from - before.time()) / (after.time() - before.time());
    return total - before.total() - part * (after.total() - before.total());
  }
}
