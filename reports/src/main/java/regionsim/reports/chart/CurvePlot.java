package regionsim.reports.chart;

import java.awt.BasicStroke;
import java.awt.Stroke;
import java.awt.geom.Ellipse2D;
import java.util.DoubleSummaryStatistics;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.jfree.chart.annotations.XYLineAnnotation;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import regionsim.studies.runs.Sample;

/** Draws a sweep's curves side by side, each with its intervals and its limit. */
final class CurvePlot {
  private CurvePlot() {}

  static void draw(CurveFigure figure, DrawingArea area) {
    area.cutTop(8);
    DrawingArea foot = area.cutBottom(26);
    DrawingArea key = foot.cutLeft(foot.free().width / 2);
    if (figure.flagged().contains(true)) {
      key.legend(figure.flag(), Colour.BLUSH);
    }
    foot.note(figure.axis());
    int count = figure.curves().size();
    for (int i = 0; i < count; i++) {
      DrawingArea tile = area.tile(i, count, count > 4 ? 3 : 2);
      tile.cutTop(24).heading(figure.curves().get(i).label());
      tile.cutBottom(26);
      tile.plot(plot(figure, figure.curves().get(i)), 62);
    }
  }

  private static XYPlot plot(CurveFigure figure, CurveFigure.Curve curve) {
    Scale scale = scale(curve);
    DoubleUnaryOperator y = value -> Math.min(scale.upper(), scale.position(value));
    XYSeries means = new XYSeries(0);
    XYLineAndShapeRenderer line = new XYLineAndShapeRenderer();
    line.setSeriesPaint(0, Colour.BLUE.paint());
    line.setSeriesStroke(0, new BasicStroke(2));
    line.setSeriesShape(0, new Ellipse2D.Double(-3, -3, 6, 6));
    ScaleAxis values = ScaleAxis.ofNames(figure.values(), 0.5);
    XYPlot plot =
        new XYPlot(new XYSeriesCollection(means), values, new ScaleAxis(scale, 0.025), line);
    plot.setDomainGridlinesVisible(false);
    for (Sample sample : curve.samples()) {
      double x = means.getItemCount() + 0.5;
      means.add(x, y.applyAsDouble(sample.mean()));
      if (sample.halfWidth() > 0) {
        plot.addAnnotation(
            new XYLineAnnotation(
                x, y.applyAsDouble(sample.low()), x, y.applyAsDouble(sample.high())));
      }
    }
    PanelPlot.tint(
        plot, new Panel.Shade("", Colour.BLUSH, 1, figure.flagged()), means.getItemCount());
    if (!Double.isNaN(curve.limit())) {
      Stroke dashes = PanelPlot.dashed(1.3f, 6, 4);
      plot.addRangeMarker(
          new ValueMarker(y.applyAsDouble(curve.limit()), Colour.VERMILION.paint(), dashes),
          Layer.BACKGROUND);
    }
    return plot;
  }

  private static Scale scale(CurveFigure.Curve curve) {
    DoubleSummaryStatistics range =
        Scale.positive(
            DoubleStream.concat(
                DoubleStream.of(curve.limit()),
                curve.samples().stream()
                    .flatMapToDouble(sample -> DoubleStream.of(sample.mean(), sample.high()))));
    return Scale.of(curve.measure(), range.getMin(), range.getMax(), 5);
  }
}
