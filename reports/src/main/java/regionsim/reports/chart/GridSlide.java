package regionsim.reports.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** Draws a grid of shaded cells, and a line along the cliff between flagged ones and the others. */
final class GridSlide {
  private static final double LEFT = PictureLayout.LEFT + 110;
  private static final double TOP = 88;
  private static final double BOTTOM = PictureLayout.HEIGHT - 72;
  private static final double SWATCH = 8;
  private static final String FLAG = "× ";

  private final Graphics2D graphics;
  private final Pen pen;
  private final GridFigure figure;
  private final double width;
  private final double height;
  private final HeatScale scale;

  GridSlide(Graphics2D graphics, GridFigure figure) {
    this.graphics = graphics;
    this.figure = figure;
    pen = new Pen(graphics);
    width = (PictureLayout.RIGHT - LEFT) / figure.across().values().size();
    height = (BOTTOM - TOP) / figure.down().values().size();
    DoubleSummaryStatistics range =
        figure.rows().stream()
            .flatMap(List::stream)
            .mapToDouble(GridFigure.Cell::value)
            .filter(value -> value > 0 && Double.isFinite(value))
            .summaryStatistics();
    // At least a factor of four, so that a flat result looks flat.
    scale = new HeatScale(range.getMin(), Math.max(range.getMax(), 4 * range.getMin()));
  }

  void draw() {
    List<List<GridFigure.Cell>> rows = figure.rows();
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.get(row).size(); column++) {
        cell(rows.get(row).get(column), LEFT + column * width, TOP + row * height);
      }
    }
    cliff(rows);
    sides();
    legend();
  }

  private void cell(GridFigure.Cell cell, double x, double y) {
    int step = Double.isNaN(cell.value()) ? HeatScale.IDLE : Math.max(0, scale.step(cell.value()));
    graphics.setPaint(HeatScale.paint(step));
    graphics.fill(new Rectangle2D.Double(x + 0.5, y + 0.5, width - 1, height - 1));
    String flag = cell.flagged() ? FLAG : "";
    String text =
        pen.width(flag + cell.text(), Fonts.SMALL) < width - 4 ? flag + cell.text() : flag.strip();
    if (height > 12 && !text.isEmpty()) {
      graphics.setFont(Fonts.SMALL);
      graphics.setPaint(step > 0.6 * HeatScale.STEPS ? Color.WHITE : Colour.INK.paint());
      graphics.drawString(
          text,
          (float) (x + (width - pen.width(text, Fonts.SMALL)) / 2),
          (float) (y + height / 2 + 4));
    }
  }

  private void cliff(List<List<GridFigure.Cell>> rows) {
    graphics.setPaint(Colour.BLUE.paint());
    graphics.setStroke(new BasicStroke(4));
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.get(row).size(); column++) {
        GridFigure.Cell cell = rows.get(row).get(column);
        double x = LEFT + column * width;
        double y = TOP + row * height;
        if (column > 0 && parts(cell, rows.get(row).get(column - 1))) {
          graphics.draw(new Line2D.Double(x, y, x, y + height));
        }
        if (row > 0 && parts(cell, rows.get(row - 1).get(column))) {
          graphics.draw(new Line2D.Double(x, y, x + width, y));
        }
      }
    }
  }

  private static boolean parts(GridFigure.Cell one, GridFigure.Cell other) {
    return one.flagged() != other.flagged() && !Double.isNaN(one.value() + other.value());
  }

  private void sides() {
    pen.text(
        pen.fitted(figure.down().name(), Fonts.LABEL, 800),
        Fonts.LABEL,
        Colour.INK,
        PictureLayout.LEFT,
        TOP - 9);
    List<String> down = figure.down().values();
    for (int i = 0; i < down.size(); i += (int) Math.ceil(14 / height)) {
      String value = pen.fitted(down.get(i), Fonts.SMALL, LEFT - PictureLayout.LEFT - 8);
      pen.text(
          value,
          Fonts.SMALL,
          Colour.SLATE,
          LEFT - 8 - pen.width(value, Fonts.SMALL),
          TOP + (i + 0.5) * height + 4);
    }
    List<String> across = figure.across().values();
    int stride = (int) Math.ceil(44 / width);
    for (int i = 0; i < across.size(); i += stride) {
      pen.centred(
          pen.fitted(across.get(i), Fonts.SMALL, stride * width - 4),
          LEFT + (i + 0.5) * width,
          BOTTOM + 16);
    }
    String name = pen.fitted(figure.across().name(), Fonts.LABEL, 800);
    pen.text(
        name,
        Fonts.LABEL,
        Colour.INK,
        (LEFT + PictureLayout.RIGHT - pen.width(name, Fonts.LABEL)) / 2,
        BOTTOM + 36);
  }

  private void legend() {
    double baseline = PictureLayout.HEIGHT - 12;
    pen.text("Lower", Fonts.SMALL, Colour.SLATE, LEFT, baseline);
    for (int step = 0; step < HeatScale.STEPS; step++) {
      graphics.setPaint(HeatScale.paint(step));
      graphics.fill(
          new Rectangle2D.Double(LEFT + 44 + step * SWATCH, baseline - 11, SWATCH + 0.5, 13));
    }
    pen.text("Higher", Fonts.SMALL, Colour.SLATE, LEFT + 52 + HeatScale.STEPS * SWATCH, baseline);
    if (figure.rows().stream().flatMap(List::stream).anyMatch(GridFigure.Cell::flagged)) {
      String text = FLAG + figure.flag() + "; the blue line is the cliff";
      pen.text(text, Fonts.SMALL, Colour.INK, PictureLayout.RIGHT - pen.width(text, Fonts.SMALL), baseline);
    }
  }
}
