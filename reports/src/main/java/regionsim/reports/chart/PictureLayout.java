package regionsim.reports.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jfree.chart.block.FlowArrangement;
import org.jfree.chart.block.RectangleConstraint;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.VerticalAlignment;

/** Lays a figure out on a 16:9 slide. Each legend has its own band, so that it covers no data. */
final class PictureLayout {
  static final int WIDTH = 960;
  static final int HEIGHT = 540;

  static final float LEFT = 16;
  static final float RIGHT = WIDTH - 32;
  private static final double TOP = 54;
  private static final double BOTTOM = HEIGHT - 44;
  private static final double HOURS_HEIGHT = 17;
  private static final double HOURS_BASELINE = BOTTOM + 15;
  private static final double GAP = 14;
  private static final double TICK_SPACING = 42;

  private final Graphics2D graphics;
  private final Figure figure;
  private final Scale time;
  private final Pen pen;

  private PictureLayout(Graphics2D graphics, Figure figure, double zero) {
    time = Scale.time(figure.duration(), zero);
    this.graphics = graphics;
    this.figure = figure;
    pen = new Pen(graphics);
  }

  static void draw(Picture picture, Graphics2D graphics) {
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    // JFreeChart restores this hint after drawing a grid, which Batik refuses unless it was set.
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.setPaint(Color.WHITE);
    graphics.fillRect(0, 0, WIDTH, HEIGHT);
    Pen pen = new Pen(graphics);
    pen.text(picture.title(), Fonts.TITLE, Colour.INK, LEFT, 31);
    pen.text(picture.subtitle(), Fonts.SMALL, Colour.SLATE, LEFT, 50);
    if (picture instanceof HeatFigure maps) {
      new HeatSlide(graphics, maps).draw();
    } else if (picture instanceof CurveFigure curves) {
      new CurveSlide(graphics, curves).draw();
    } else if (picture instanceof GridFigure grid) {
      new GridSlide(graphics, grid).draw();
    } else if (picture instanceof ServerFigure servers) {
      new ServerSlide(graphics, servers).draw();
    } else if (picture instanceof CloseUpFigure closeUp) {
      StepLanes lanes = new StepLanes(graphics, closeUp);
      lanes.draw(TOP);
      new PictureLayout(graphics, closeUp.figure(), closeUp.zero())
          .draw(TOP + lanes.height(), BOTTOM, closeUp.axis())
          .forEach(plot -> lanes.guides(plot.getY(), plot.getMaxY()));
    } else {
      new PictureLayout(graphics, (Figure) picture, 0).drawFromStart();
    }
  }

  /** Where a share of the time axis lies. */
  static double x(double share) {
    double left = LEFT + PanelPlot.AXIS_WIDTH;
    return left + (RIGHT - left) * (share + ScaleAxis.MARGIN) / (1 + 2 * ScaleAxis.MARGIN);
  }

  private void drawFromStart() {
    Optional<TimeOfDay> clock =
        figure.start().map(start -> new TimeOfDay(start, figure.duration()));
    List<Scale.Tick> hours = clock.map(TimeOfDay::hours).orElse(List.of());
    if (!hours.isEmpty()) {
      pen.text("Hour of day", Fonts.SMALL, Colour.SLATE, LEFT, HOURS_BASELINE);
      hours.forEach(
          hour ->
              pen.centred(hour.label(), x(hour.position() / figure.duration()), HOURS_BASELINE));
    }
    draw(
        TOP,
        hours.isEmpty() ? BOTTOM : BOTTOM - HOURS_HEIGHT,
        "Time since the start" + clock.map(each -> " on " + each.startText()).orElse(""));
  }

  /** Returns where the plots lie. */
  private List<Rectangle2D> draw(double first, double last, String axis) {
    List<Rectangle2D> plots = new ArrayList<>();
    double weights = 0;
    for (Panel panel : figure.panels()) {
      weights += panel.weight();
    }
    double top = first;
    for (int i = 0; i < figure.panels().size(); i++) {
      Panel panel = figure.panels().get(i);
      double height = (last - first) * panel.weight() / weights;
      plots.add(draw(panel, top + GAP, top + height, i == figure.panels().size() - 1));
      top += height;
    }
    pen.centred(axis, (LEFT + PanelPlot.AXIS_WIDTH + RIGHT) / 2, HEIGHT - 10);
    return plots;
  }

  private Rectangle2D draw(Panel panel, double top, double bottom, boolean lowest) {
    int ticks = (int) Math.max(3, Math.min(8, (bottom - top) / TICK_SPACING));
    XYPlot plot = PanelPlot.of(panel, time, ticks);
    plot.getDomainAxis().setTickLabelsVisible(lowest);
    pen.text(panel.label(), Fonts.LABEL, Colour.INK, LEFT, top + 13);
    double plotTop = top + legend(plot, LEFT + pen.width(panel.label(), Fonts.LABEL) + 16, top) + 6;
    Rectangle2D area = new Rectangle2D.Double(LEFT, plotTop, RIGHT - LEFT, bottom - plotTop);
    plot.draw(graphics, area, null, null, null);
    return area;
  }

  /** Returns its height. */
  private double legend(XYPlot plot, double left, double top) {
    FlowArrangement rows =
        new FlowArrangement(HorizontalAlignment.LEFT, VerticalAlignment.CENTER, 10, 0);
    LegendTitle legend = new LegendTitle(plot, rows, rows);
    legend.setItemFont(Fonts.SMALL);
    legend.setItemPaint(Colour.INK.paint());
    legend.setItemLabelPadding(new RectangleInsets(2, 4, 2, 2));
    legend.setPadding(RectangleInsets.ZERO_INSETS);
    RectangleConstraint room = RectangleConstraint.NONE.toFixedWidth(RIGHT - left);
    double height = legend.arrange(graphics, room).getHeight();
    legend.draw(graphics, new Rectangle2D.Double(left, top, RIGHT - left, height));
    return height;
  }
}
