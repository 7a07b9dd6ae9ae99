package regionsim.reports.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import org.jfree.chart.plot.IntervalMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleAnchor;
import org.jfree.chart.ui.TextAnchor;
import regionsim.result.HeatMap;

/**
 * A heat map against time, whose rows run downwards as keys do in a scan. Its cells are {@link
 * HeatShapes}: regions differ in height, and JFreeChart's block renderer has one size for all.
 */
@SuppressWarnings("serial")
final class HeatPlot extends XYPlot {
  private static final double KEYS_WIDTH = 92;
  private static final double NAMES_WIDTH = 48;
  private static final double WARM_UP_LABEL_WIDTH = 62;

  private final HeatMap map;
  private final HeatScale scale;

  private HeatPlot(HeatMap map, HeatScale scale, double duration, ScaleAxis rows) {
    super(null, new ScaleAxis(Scale.time(duration), 0), rows, new XYLineAndShapeRenderer());
    this.map = map;
    this.scale = scale;
    rows.setInverted(true);
    setDomainGridlinesVisible(false);
    setRangeGridlinesVisible(false);
  }

  /** Draws maps of key ranges above their common scale. */
  static void draw(HeatFigure figure, DrawingArea area) {
    area.cutTop(8);
    DrawingArea foot = area.cutBottom(42);
    foot.cutLeft(KEYS_WIDTH);
    foot.note("Writes a second to one region").cutLeft(12);
    foot.colourScale(340, figure.scale().ticks()).legend("No writes", Colour.GRID);
    for (int i = 0; i < figure.tiles().size(); i++) {
      HeatFigure.Tile tile = figure.tiles().get(i);
      DrawingArea part = area.tile(i, figure.tiles().size(), 2);
      List<String> keys =
          tile.startKeys().stream().map(key -> key.isEmpty() ? "first key" : key).toList();
      heading(part, KEYS_WIDTH).heading(tile.label());
      new HeatPlot(tile.map(), figure.scale(), figure.duration(), ScaleAxis.ofNames(keys, 0))
          .drawIn(part, KEYS_WIDTH, tile.warmUp());
    }
  }

  /** Draws maps of servers, each with its own scale beside its name. */
  static void draw(ServerFigure figure, DrawingArea area) {
    area.cutTop(8);
    DrawingArea foot = area.cutBottom(22);
    foot.cutLeft(foot.free().width / 2 - 50).legend("Not running", Colour.GRID);
    foot.note("Time since the start");
    for (int i = 0; i < figure.tiles().size(); i++) {
      ServerFigure.Tile tile = figure.tiles().get(i);
      DrawingArea part = area.tile(i, figure.tiles().size(), 2);
      // A share runs to a quarter at least, so that idle disks look idle.
      HeatScale scale =
          HeatScale.linear(tile.map(), tile.measure() == Panel.Measure.SHARE ? 0.25 : 0);
      DrawingArea heading = heading(part, NAMES_WIDTH);
      heading.cutLeft(heading.free().width - 190).heading(tile.label());
      heading
          .note("0")
          .colourScale(104, List.of())
          .note(Scale.label(tile.measure(), scale.highest()));
      new HeatPlot(tile.map(), scale, figure.duration(), ScaleAxis.ofNames(figure.rows(), 0.5))
          .drawIn(part, NAMES_WIDTH, figure.warmUp());
    }
  }

  private static DrawingArea heading(DrawingArea tile, double axisWidth) {
    DrawingArea heading = tile.cutTop(21);
    heading.cutLeft(axisWidth);
    return heading;
  }

  private void drawIn(DrawingArea area, double axisWidth, double warmUp) {
    if (warmUp > 0) {
      IntervalMarker tint = new IntervalMarker(0, warmUp, new Color(255, 255, 255, 190));
      tint.setOutlinePaint(Colour.INK.paint());
      tint.setOutlineStroke(new BasicStroke(0.7f));
      double width = (area.free().width - axisWidth) * warmUp / getDomainAxis().getUpperBound();
      tint.setLabel(width > WARM_UP_LABEL_WIDTH ? "Warm-up" : null);
      tint.setLabelFont(Fonts.SMALL);
      tint.setLabelBackgroundColor(new Color(0, true));
      tint.setLabelAnchor(RectangleAnchor.BOTTOM_LEFT);
      tint.setLabelTextAnchor(TextAnchor.BOTTOM_LEFT);
      addDomainMarker(tint);
    }
    area.cutBottom(24);
    area.plot(this, axisWidth);
  }

  @Override
  public void drawBackground(Graphics2D graphics, Rectangle2D area) {
    HeatShapes shapes = new HeatShapes(map, getDomainAxis().getUpperBound(), scale, area);
    // Smoothed edges would leave seams between cells.
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
    for (Map.Entry<Integer, Path2D> fill : shapes.fills().entrySet()) {
      graphics.setPaint(HeatScale.COLOURS.getPaint(fill.getKey()));
      graphics.fill(fill.getValue());
    }
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setPaint(Colour.GREY.paint());
    graphics.setStroke(new BasicStroke(0.7f));
    graphics.draw(shapes.boundaries());
  }
}
