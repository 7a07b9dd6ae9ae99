package regionsim.reports.chart;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import regionsim.result.HeatMap;

/** A heat map as one shape for each colour, with unchanging cells joined to keep an SVG small. */
final class HeatShapes {
  private record Band(double from, double to, int step) {}

  /** Boundaries that lie closer than this would hide the colours between them. */
  private static final double THINNEST_OUTLINED = 4;

  private final Map<Integer, Path2D> fills = new TreeMap<>();
  private final Path2D boundaries = new Path2D.Double();
  private final Rectangle2D area;

  HeatShapes(HeatMap map, double duration, HeatScale scale, Rectangle2D area) {
    this.area = area;
    Map<Band, Double> bands = new LinkedHashMap<>();
    Map<Double, Double> edges = new LinkedHashMap<>();
    for (int i = 0; i <= map.columns().size(); i++) {
      double x = area.getX() + area.getWidth() * Math.min(1, i * map.step() / duration);
      Set<Band> bandsNow = new LinkedHashSet<>();
      Set<Double> edgesNow = new LinkedHashSet<>();
      if (i < map.columns().size()) {
        double below = 0;
        for (HeatMap.Cell cell : map.columns().get(i)) {
          bandsNow.add(new Band(cell.from(), cell.to(), scale.step(cell.rate())));
          double height = (cell.to() - cell.from()) * area.getHeight();
          if (cell.from() > 0 && Math.max(below, height) >= THINNEST_OUTLINED) {
            edgesNow.add(cell.from());
          }
          below = height;
        }
      }
      advance(bands, bandsNow, x, (band, since) -> fill(band, since, x));
      advance(edges, edgesNow, x, (edge, since) -> outline(edge, since, x));
    }
  }

  /** The cells of each colour, by its step of the scale. */
  Map<Integer, Path2D> fills() {
    return fills;
  }

  Path2D boundaries() {
    return boundaries;
  }

  /** Ends the open runs that are no longer present, and opens the new ones at {@code x}. */
  private static <T> void advance(
      Map<T, Double> open, Set<T> present, double x, BiConsumer<T, Double> end) {
    open.forEach(
        (run, since) -> {
          if (!present.contains(run)) {
            end.accept(run, since);
          }
        });
    open.keySet().retainAll(present);
    present.forEach(run -> open.putIfAbsent(run, x));
  }

  private void fill(Band band, double left, double right) {
    double top = y(band.from());
    fills
        .computeIfAbsent(band.step(), unused -> new Path2D.Double())
        .append(new Rectangle2D.Double(left, top, right - left, y(band.to()) - top), false);
  }

  private void outline(double edge, double left, double right) {
    boundaries.moveTo(left, y(edge));
    boundaries.lineTo(right, y(edge));
  }

  private double y(double position) {
    return area.getY() + position * area.getHeight();
  }
}
