package regionsim.reports.chart;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import org.jfree.data.Range;
import regionsim.reports.chart.Panel.Line;
import regionsim.reports.chart.Panel.Point;
import regionsim.reports.chart.Panel.Shade;

/** Reduces series to the points that show. */
final class Points {
  /** So many markers fit side by side across a plot. */
  private static final int MARKERS_ACROSS = 70;

  private Points() {}

  /**
   * The corners of a line through the middles of its steps. It reaches to the edge of a step that
   * borders on a gap, so that a lone value still shows.
   */
  static List<Point> corners(Line line, double duration) {
    List<Double> values = line.values();
    List<Point> corners = new ArrayList<>();
    int first = 0;
    for (int last = 0; last < values.size(); last++) {
      double value = values.get(last);
      if (last + 1 < values.size() && values.get(last + 1).equals(value)) {
        continue;
      }
      double from = (first + inset(values, first - 1)) * line.step();
      double to = (last + 1 - inset(values, last + 1)) * line.step();
      corners.add(new Point(Math.min(from, duration), value));
      if (to > from) {
        corners.add(new Point(Math.min(to, duration), value));
      }
      first = last + 1;
    }
    return corners;
  }

  /** The highest points that leave each other room. */
  static List<Point> uncrowded(List<Point> points, double duration) {
    List<Point> highestFirst = new ArrayList<>(points);
    highestFirst.sort(Comparator.comparingDouble(Point::value).reversed());
    double room = duration / MARKERS_ACROSS;
    TreeMap<Double, Point> kept = new TreeMap<>();
    for (Point point : highestFirst) {
      if (!Double.isNaN(point.value())
          && kept.subMap(point.time() - room, point.time() + room).isEmpty()) {
        kept.put(point.time(), point);
      }
    }
    return List.copyOf(kept.values());
  }

  /** The stretches of time that are tinted without a break. */
  static List<Range> spans(Shade shade) {
    List<Boolean> tinted = shade.tinted();
    List<Range> spans = new ArrayList<>();
    int first = 0;
    for (int last = 0; last < tinted.size(); last++) {
      if (!tinted.get(last)) {
        first = last + 1;
      } else if (last + 1 == tinted.size() || !tinted.get(last + 1)) {
        spans.add(new Range(first * shade.step(), (last + 1) * shade.step()));
      }
    }
    return spans;
  }

  private static double inset(List<Double> values, int neighbour) {
    return neighbour < 0 || neighbour == values.size() || values.get(neighbour).isNaN() ? 0 : 0.5;
  }
}
