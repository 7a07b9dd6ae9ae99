package regionsim.reports.chart;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import regionsim.studies.text.Units;

/** Draws a close-up's steps, each in a lane of its own, with a guide down through the panels. */
final class StepLanes {
  private static final double LANE = 19;
  private static final double LEFT = PictureLayout.LEFT + PanelPlot.AXIS_WIDTH;
  private static final double GAP = 9;

  private final Graphics2D graphics;
  private final Pen pen;
  private final CloseUpFigure closeUp;

  StepLanes(Graphics2D graphics, CloseUpFigure closeUp) {
    this.graphics = graphics;
    this.closeUp = closeUp;
    pen = new Pen(graphics);
  }

  double height() {
    return GAP + LANE * closeUp.steps().size();
  }

  void draw(double top) {
    pen.text("Chain", Fonts.LABEL, Colour.INK, PictureLayout.LEFT, top + GAP + 13);
    for (int i = 0; i < closeUp.steps().size(); i++) {
      lane(i, top + GAP + LANE * (i + 0.5));
    }
  }

  /** A dotted line where each step starts, over the height of one plot. */
  void guides(double top, double bottom) {
    graphics.setPaint(Colour.SLATE.paint());
    graphics.setStroke(
        new BasicStroke(
            0.7f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, new float[] {2, 3}, 0));
    closeUp.steps().stream()
        .filter(step -> step.from() >= 0 && step.from() <= closeUp.figure().duration())
        .map(step -> Math.rint(x(step.from())))
        .distinct()
        .forEach(x -> graphics.draw(new Line2D.Double(x, top, x, bottom)));
  }

  private void lane(int index, double middle) {
    CloseUpFigure.Step step = closeUp.steps().get(index);
    boolean last = index == closeUp.steps().size() - 1;
    double left = x(step.from());
    double right = Math.max(x(step.to()), left + 2);
    graphics.setPaint((last ? Colour.ORANGE : Colour.SKY).paint());
    graphics.fill(
        step.to() > step.from()
            ? new Rectangle2D.Double(left, middle - 7.5, right - left, 15)
            : AffineTransform.getTranslateInstance(left, middle)
                .createTransformedShape(MarkerShape.DIAMOND.shape()));
    String early =
        step.from() < 0
            ? "; "
                + (step.to() > step.from() ? "began " : "")
                + Units.duration(-step.from())
                + " before this chart"
            : "";
    String text =
        pen.fitted(
            (index + 1) + ") " + step.text() + early, Fonts.SMALL, PictureLayout.RIGHT - LEFT);
    double width = pen.width(text, Fonts.SMALL);
    double start;
    if (right + GAP + width <= PictureLayout.RIGHT) {
      start = right + GAP;
    } else if (left - GAP - width >= LEFT) {
      start = left - GAP - width;
    } else {
      start = Math.min(left + GAP, PictureLayout.RIGHT - width);
    }
    pen.text(text, Fonts.SMALL, Colour.INK, start, middle + 4);
  }

  private double x(double time) {
    return PictureLayout.x(Math.max(0, Math.min(1, time / closeUp.figure().duration())));
  }
}
