package regionsim.reports.chart;

import java.awt.Color;
import java.awt.FontMetrics;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.jfree.chart.annotations.XYBoxAnnotation;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.xy.DefaultXYDataset;
import regionsim.studies.text.Units;

/** Draws the steps that led to a spike, one to a row: a bar for a span, a diamond for a moment. */
final class StepPlot {
  private static final double ROW_HEIGHT = 19;
  private static final double GAP = 9;

  private StepPlot() {}

  /** Cuts the room that it needs from the top of the area. */
  static void draw(List<CloseUpFigure.Step> steps, double duration, DrawingArea area) {
    area.cutTop(GAP);
    area.cutTop(0).heading("Chain");
    FontMetrics font = area.graphics().getFontMetrics(Fonts.SMALL);
    // The time axis counts in pixels, as a text's width decides on which side of its bar it goes.
    double width = (area.free().width - PanelPlot.AXIS_WIDTH) / (1 + 2 * PanelPlot.MARGIN);
    DoubleUnaryOperator x = time -> width * Math.max(0, Math.min(1, time / duration));
    DefaultXYDataset moments = new DefaultXYDataset();
    XYLineAndShapeRenderer diamonds = new XYLineAndShapeRenderer(false, true);
    ScaleAxis across = new ScaleAxis(new Scale(0, width, false, List.of()), PanelPlot.MARGIN);
    ScaleAxis down = new ScaleAxis(new Scale(-Math.max(1, steps.size()), 0, false, List.of()), 0);
    XYPlot plot = new XYPlot(moments, across, down, diamonds);
    for (int i = 0; i < steps.size(); i++) {
      CloseUpFigure.Step step = steps.get(i);
      Color colour = (i == steps.size() - 1 ? Colour.ORANGE : Colour.SKY).paint();
      double y = -i - 0.5;
      double left = x.applyAsDouble(step.from());
      double right = Math.max(x.applyAsDouble(step.to()), left + 2);
      if (step.to() > step.from()) {
        plot.addAnnotation(new XYBoxAnnotation(left, y - 0.4, right, y + 0.4, null, null, colour));
      } else {
        diamonds.setSeriesPaint(moments.getSeriesCount(), colour);
        diamonds.setSeriesShape(moments.getSeriesCount(), MarkerShape.DIAMOND.outline());
        moments.addSeries(i, new double[][] {{left}, {y}});
      }
      String text = Fonts.fitted((i + 1) + ") " + text(step), font, width);
      double length = font.stringWidth(text);
      double start = right + GAP;
      if (start + length > width) {
        start = left - GAP >= length ? left - GAP - length : Math.min(left + GAP, width - length);
      }
      XYTextAnnotation label = new XYTextAnnotation(text, start, y);
      label.setFont(Fonts.SMALL);
      label.setPaint(Colour.INK.paint());
      label.setTextAnchor(TextAnchor.CENTER_LEFT);
      plot.addAnnotation(label);
    }
    area.cutTop(ROW_HEIGHT * steps.size()).plot(plot, PanelPlot.AXIS_WIDTH);
  }

  private static String text(CloseUpFigure.Step step) {
    String began = step.to() > step.from() ? "; began " : "; ";
    return step.from() < 0
        ? step.text() + began + Units.duration(-step.from()) + " before this chart"
        : step.text();
  }
}
