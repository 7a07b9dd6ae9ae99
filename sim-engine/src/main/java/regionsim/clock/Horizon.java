package regionsim.clock;

/**
 * How far to look ahead from a time. Whatever must be worked out in advance looks to one of these
 * fixed marks and never to the run's end, so that a run begins alike however long it is.
 */
public final class Horizon {
  private static final double HOUR = 3600;
  private static final double DAY = 24 * HOUR;

  /** Common durations, so that a run often ends on a mark. Later marks double. */
  private static final double[] MARKS = {
    120, 600, HOUR, 6 * HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY, 30 * DAY
  };

  private Horizon() {}

  /** The first mark after the time. */
  public static double after(double time) {
    for (double mark : MARKS) {
      if (mark > time) {
        return mark;
      }
    }
    double last = MARKS[MARKS.length - 1];
    return Math.scalb(last, Math.getExponent(time / last) + 1);
  }
}
