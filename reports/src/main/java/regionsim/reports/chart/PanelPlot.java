package regionsim.reports.chart;

import java.awt.BasicStroke;
import java.awt.Stroke;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.annotations.XYPolygonAnnotation;
import org.jfree.chart.plot.IntervalMarker;
import org.jfree.chart.plot.SeriesRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.data.Range;
import org.jfree.data.xy.DefaultXYDataset;
import regionsim.reports.chart.Panel.Limit;
import regionsim.reports.chart.Panel.Line;
import regionsim.reports.chart.Panel.Marks;
import regionsim.reports.chart.Panel.Point;
import regionsim.reports.chart.Panel.Shade;

/** Turns a panel into a JFreeChart plot. */
final class PanelPlot {
  /**
   * The vertical axis is equally wide in every panel, so that one moment lies on one vertical line
   * in all of them.
   */
  static final double AXIS_WIDTH = 78;

  /** The share of an axis that is added at each end. */
  static final double MARGIN = 0.008;

  /** A line that crosses the plot more often is drawn finer, or it would fill it. */
  private static final double JAGGED = 50;

  private final DefaultXYDataset data = new DefaultXYDataset();
  private final XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, false);
  private final List<String> labels = new ArrayList<>();
  private final LegendItemCollection fills = new LegendItemCollection();
  private final double duration;
  private final Scale scale;

  private final XYPlot plot;

  private PanelPlot(Panel panel, Scale time, int ticks) {
    duration = time.upper();
    DoubleSummaryStatistics values = positiveValues(panel);
    double peak = Math.max(0, values.getMax());
    for (Limit limit : panel.limits()) {
      if (peak == 0 || limit.value() <= Limit.FAR * peak) {
        values.accept(limit.value());
      }
    }
    scale = Scale.of(panel.measure(), values.getMin(), values.getMax(), ticks);
    renderer.setDrawSeriesLineAsPath(true);
    renderer.setUseOutlinePaint(true);
    renderer.setLegendLine(new Line2D.Double(-10, 0, 10, 0));
    renderer.setLegendItemLabelGenerator((unused, series) -> labels.get(series));
    plot = new XYPlot(null, new ScaleAxis(time, MARGIN), new ScaleAxis(scale, MARGIN), renderer);
    plot.setSeriesRenderingOrder(SeriesRenderingOrder.FORWARD);
    plot.getDomainAxis().setTickLabelsVisible(false);
    panel.lines().forEach(this::add);
    panel.limits().forEach(this::add);
    panel.marks().forEach(this::add);
    panel.shades().forEach(this::add);
    plot.setDataset(data);
    LegendItemCollection legend = plot.getLegendItems();
    legend.addAll(fills);
    plot.setFixedLegendItems(legend);
  }

  /** A plot with about {@code ticks} ticks up its side, and no labels on its time axis. */
  static XYPlot of(Panel panel, Scale time, int ticks) {
    return new PanelPlot(panel, time, ticks).plot;
  }

  /** Tints the background of the shade's steps, up to {@code end} on the horizontal axis. */
  static void tint(XYPlot plot, Shade shade, double end) {
    for (Range span : Points.spans(shade)) {
      IntervalMarker tint =
          new IntervalMarker(
              span.getLowerBound(), Math.min(span.getUpperBound(), end), shade.colour().paint());
      tint.setOutlinePaint(null);
      plot.addDomainMarker(tint, Layer.BACKGROUND);
    }
  }

  static Stroke dashed(float width, float... dashes) {
    return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, dashes, 0);
  }

  private void add(Line line) {
    if (line.weight() == Panel.Weight.AREA) {
      addArea(line);
      return;
    }
    float width =
        switch (line.weight()) {
          case THIN -> 0.9f;
          case WIDE -> 4;
          default -> 1.5f;
        };
    List<Point> corners = Points.corners(line, duration);
    if (crossings(corners) > JAGGED) {
      width /= 2;
    }
    float[] dashes =
        switch (line.weight()) {
          case DASHED -> new float[] {5, 8};
          case DOTTED -> new float[] {1, 6};
          default -> null;
        };
    Stroke stroke =
        new BasicStroke(width, BasicStroke.CAP_SQUARE, BasicStroke.JOIN_BEVEL, 10, dashes, 0);
    renderer.setSeriesStroke(addSeries(line.label(), corners, line.colour()), stroke);
  }

  private void addArea(Line line) {
    List<Point> outline = new ArrayList<>(Points.corners(line, duration));
    Collections.addAll(outline, new Point(duration, 0), new Point(0, 0));
    double[] polygon =
        outline.stream()
            .flatMapToDouble(point -> DoubleStream.of(point.time(), point.value()))
            .toArray();
    renderer.addAnnotation(
        new XYPolygonAnnotation(polygon, null, null, line.colour().paint()), Layer.BACKGROUND);
    // JFreeChart draws the annotations only of a renderer that has a series.
    renderer.setSeriesVisibleInLegend(addSeries("", outline.subList(0, 1), line.colour()), false);
    fills.add(new LegendItem(line.label(), line.colour().paint()));
  }

  private void add(Limit limit) {
    String label = limit.label() + (limit.value() > scale.upper() ? " (off the scale)" : "");
    List<Point> ends = List.of(new Point(0, limit.value()), new Point(duration, limit.value()));
    int series = addSeries(label, ends, limit.hard() ? Colour.VERMILION : Colour.INK);
    renderer.setSeriesStroke(series, limit.hard() ? dashed(1.3f, 8, 4) : dashed(1.3f, 2, 3));
  }

  private void add(Marks marks) {
    int series =
        addSeries(marks.label(), Points.uncrowded(marks.points(), duration), marks.colour());
    renderer.setSeriesLinesVisible(series, false);
    renderer.setSeriesShapesVisible(series, true);
    renderer.setSeriesShape(series, marks.shape().outline());
    renderer.setSeriesOutlinePaint(series, Colour.INK.paint());
    renderer.setSeriesOutlineStroke(series, new BasicStroke(0.6f));
  }

  private void add(Shade shade) {
    tint(plot, shade, duration);
    if (!shade.label().isEmpty()) {
      fills.add(new LegendItem(shade.label(), shade.colour().paint()));
    }
  }

  /** How many times a line could cross the plot's height with the way that it goes up and down. */
  private double crossings(List<Point> corners) {
    double travel = 0;
    for (int i = 1; i < corners.size(); i++) {
      double rise =
          scale.position(corners.get(i).value()) - scale.position(corners.get(i - 1).value());
      travel += Double.isNaN(rise) ? 0 : Math.abs(rise);
    }
    return travel / (scale.upper() - scale.lower());
  }

  private int addSeries(String label, List<Point> points, Colour colour) {
    double[][] coordinates = new double[2][points.size()];
    for (int i = 0; i < points.size(); i++) {
      coordinates[0][i] = points.get(i).time();
      coordinates[1][i] = scale.position(points.get(i).value());
    }
    int series = data.getSeriesCount();
    data.addSeries(series, coordinates);
    labels.add(label);
    renderer.setSeriesPaint(series, colour.paint());
    return series;
  }

  private static DoubleSummaryStatistics positiveValues(Panel panel) {
    List<Double> all = new ArrayList<>();
    panel.lines().forEach(line -> all.addAll(line.values()));
    panel.marks().forEach(marks -> marks.points().forEach(point -> all.add(point.value())));
    return Scale.positive(all.stream().mapToDouble(Double::doubleValue));
  }
}
