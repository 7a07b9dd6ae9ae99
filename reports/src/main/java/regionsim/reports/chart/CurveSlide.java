package regionsim.reports.chart;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import regionsim.studies.runs.Sample;

/** Lays curves out in a grid, each with its intervals and its limit. */
final class CurveSlide {
  private static final double TOP = 62;
  private static final double BOTTOM = PictureLayout.HEIGHT - 28;
  private static final double AXIS_WIDTH = 62;
  private static final BasicStroke THIN = new BasicStroke(1);
  private static final BasicStroke THICK = new BasicStroke(2);
  private static final BasicStroke DASHED =
      new BasicStroke(1.3f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 1, new float[] {6, 4}, 0);

  private final Graphics2D graphics;
  private final Pen pen;
  private final CurveFigure figure;

  CurveSlide(Graphics2D graphics, CurveFigure figure) {
    this.graphics = graphics;
    this.figure = figure;
    pen = new Pen(graphics);
  }

  void draw() {
    int count = figure.curves().size();
    int across = count > 4 ? 3 : Math.min(2, count);
    int down = (count + across - 1) / across;
    double width = (PictureLayout.RIGHT - PictureLayout.LEFT + 16) / across;
    double height = (BOTTOM - TOP) / down;
    for (int i = 0; i < count; i++) {
      int row = i / across;
      double left = PictureLayout.LEFT + i % across * width + AXIS_WIDTH;
      draw(
          figure.curves().get(i),
          new Rectangle2D.Double(
              left, TOP + row * height + 24, width - AXIS_WIDTH - 16, height - 50));
    }
    pen.centred(
        pen.fitted(figure.axis(), Fonts.SMALL, 420),
        PictureLayout.WIDTH / 2.0,
        PictureLayout.HEIGHT - 12);
    if (figure.flagged().contains(true)) {
      fill(
          new Rectangle2D.Double(PictureLayout.LEFT, PictureLayout.HEIGHT - 23, 20, 13),
          Colour.BLUSH);
      pen.text(
          figure.flag(),
          Fonts.SMALL,
          Colour.INK,
          PictureLayout.LEFT + 26,
          PictureLayout.HEIGHT - 12);
    }
  }

  private void draw(CurveFigure.Curve curve, Rectangle2D area) {
    String label = pen.fitted(curve.label(), Fonts.LABEL, area.getWidth() + AXIS_WIDTH);
    pen.text(label, Fonts.LABEL, Colour.INK, area.getX() - AXIS_WIDTH, area.getY() - 9);
    bands(area);
    Scale scale = scale(curve);
    DoubleUnaryOperator level =
        position ->
            area.getMaxY()
                - area.getHeight()
                    * Math.min(1, (position - scale.lower()) / (scale.upper() - scale.lower()));
    for (Scale.Tick tick : scale.ticks()) {
      double y = level.applyAsDouble(tick.position());
      line(new Line2D.Double(area.getX(), y, area.getMaxX(), y), Colour.GRID, THIN);
      pen.before(tick.label(), area.getX(), y);
    }
    DoubleUnaryOperator height = value -> level.applyAsDouble(scale.position(value));
    if (!Double.isNaN(curve.limit())) {
      double y = height.applyAsDouble(curve.limit());
      line(new Line2D.Double(area.getX(), y, area.getMaxX(), y), Colour.VERMILION, DASHED);
    }
    points(curve.samples(), area, height);
  }

  private void bands(Rectangle2D area) {
    double band = area.getWidth() / figure.values().size();
    double widest =
        figure.values().stream()
            .mapToDouble(value -> pen.width(value, Fonts.SMALL))
            .max()
            .orElseThrow();
    int stride =
        figure.values().size() <= 4 ? 1 : (int) Math.ceil((Math.min(widest, 70) + 6) / band);
    for (int i = 0; i < figure.values().size(); i++) {
      if (figure.flagged().get(i)) {
        // A little wider, so that smoothed edges leave no seam.
        fill(
            new Rectangle2D.Double(
                area.getX() + i * band, area.getY(), band + 0.5, area.getHeight()),
            Colour.BLUSH);
      }
      if (i % stride == 0) {
        String value = pen.fitted(figure.values().get(i), Fonts.SMALL, stride * band - 4);
        pen.centred(value, area.getX() + (i + 0.5) * band, area.getMaxY() + 16);
      }
    }
  }

  private void points(List<Sample> samples, Rectangle2D area, DoubleUnaryOperator height) {
    double band = area.getWidth() / samples.size();
    for (int i = 0; i < samples.size(); i++) {
      Sample sample = samples.get(i);
      if (Double.isNaN(sample.mean())) {
        continue;
      }
      double x = area.getX() + (i + 0.5) * band;
      double y = height.applyAsDouble(sample.mean());
      if (i > 0 && !Double.isNaN(samples.get(i - 1).mean())) {
        line(
            new Line2D.Double(x - band, height.applyAsDouble(samples.get(i - 1).mean()), x, y),
            Colour.BLUE,
            THICK);
      }
      if (sample.halfWidth() > 0) {
        line(
            new Line2D.Double(
                x, height.applyAsDouble(sample.low()), x, height.applyAsDouble(sample.high())),
            Colour.INK,
            THIN);
      }
      fill(new Ellipse2D.Double(x - 3, y - 3, 6, 6), Colour.BLUE);
    }
  }

  private static Scale scale(CurveFigure.Curve curve) {
    DoubleSummaryStatistics range =
        DoubleStream.concat(
                DoubleStream.of(curve.limit()),
                curve.samples().stream()
                    .flatMapToDouble(sample -> DoubleStream.of(sample.mean(), sample.high())))
            .filter(value -> Double.isFinite(value) && value > 0)
            .summaryStatistics();
    return Scale.of(curve.measure(), range.getMin(), range.getMax(), 5);
  }

  private void line(Shape shape, Colour colour, BasicStroke stroke) {
    graphics.setPaint(colour.paint());
    graphics.setStroke(stroke);
    graphics.draw(shape);
  }

  private void fill(Shape shape, Colour colour) {
    graphics.setPaint(colour.paint());
    graphics.fill(shape);
  }
}
