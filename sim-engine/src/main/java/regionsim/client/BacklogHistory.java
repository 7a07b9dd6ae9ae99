package regionsim.client;

/**
 * How many of a workload's requests were due and not sent, at even times so far. Whenever it is
 * full, it drops every other point.
 */
final class BacklogHistory {
  private static final int POINTS = 8192;

  private final double[] points = new double[POINTS];
  private double spacing = 1.0 / 16;
  private int count;

  /** Notes the present backlog for every point that has been passed. */
  void record(double now, double backlog) {
    while (count * spacing <= now) {
      if (count == POINTS) {
        count /= 2;
        spacing *= 2;
        for (int i = 0; i < count; i++) {
          points[i] = points[2 * i];
        }
      }
      points[count++] = backlog;
    }
  }

  /** The backlog at an earlier time. The present one stands for points that are not noted yet. */
  double at(double time, double present) {
    double position = time / spacing;
    int before = (int) Math.min(POINTS, position);
    double after = before + 1 < count ? points[before + 1] : present;
    double first = before < count ? points[before] : after;
    return first + (after - first) * (position - before);
  }
}
