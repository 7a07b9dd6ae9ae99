package regionsim.studies.runs;

import java.util.List;
import regionsim.result.Event;

/** Events that last, such as stalls. */
public final class Episodes {
  private Episodes() {}

  /** The seconds in which at least one of the events, given by start time, was under way. */
  public static double covered(List<Event> events) {
    return covered(events, 0, Double.POSITIVE_INFINITY);
  }

  /** The same between two times. */
  public static double covered(List<Event> events, double from, double to) {
    double total = 0;
    double reached = from;
    for (Event event : events) {
      double end = Math.min(to, event.time() + event.duration());
      total += Math.max(0, end - Math.max(event.time(), reached));
      reached = Math.max(reached, end);
    }
    return total;
  }
}
