package regionsim.reports.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** Lays the maps of the servers out two by two, each with its scale beside its name. */
final class ServerSlide {
  private static final double TOP = 60;
  private static final double BOTTOM = PictureLayout.HEIGHT - 22;
  private static final double NAMES_WIDTH = 48;
  private static final double NAME_SPACING = 16;
  private static final double SWATCH = 4;

  private final Pen pen;
  private final HeatPainter painter;
  private final ServerFigure figure;

  ServerSlide(Graphics2D graphics, ServerFigure figure) {
    this.figure = figure;
    pen = new Pen(graphics);
    painter = new HeatPainter(graphics, figure.duration());
  }

  void draw() {
    double width = (PictureLayout.RIGHT - PictureLayout.LEFT + 20) / 2;
    double height = (BOTTOM - TOP) / 2;
    for (int i = 0; i < figure.tiles().size(); i++) {
      int row = i / 2;
      draw(
          figure.tiles().get(i),
          new Rectangle2D.Double(
              PictureLayout.LEFT + i % 2 * width + NAMES_WIDTH,
              TOP + row * height + 26,
              width - NAMES_WIDTH - 20,
              height - 48));
    }
    painter.fill(
        new Rectangle2D.Double(PictureLayout.LEFT + NAMES_WIDTH, BOTTOM + 3, 13, 13), HeatScale.IDLE);
    pen.text("Not running", Fonts.SMALL, Colour.INK, PictureLayout.LEFT + NAMES_WIDTH + 18, BOTTOM + 14);
    pen.centred("Time since the start", PictureLayout.WIDTH / 2.0, BOTTOM + 14);
  }

  private void draw(ServerFigure.Tile tile, Rectangle2D area) {
    // A share runs to a quarter at least, so that idle disks look idle.
    HeatScale scale =
        HeatScale.linear(tile.map(), tile.measure() == Panel.Measure.SHARE ? 0.25 : 0);
    pen.text(tile.label(), Fonts.LABEL, Colour.INK, area.getX(), area.getY() - 8);
    painter.draw(tile.map(), scale, figure.warmUp(), area);
    List<String> names = figure.rows();
    int stride = (int) Math.ceil(names.size() * NAME_SPACING / area.getHeight());
    for (int i = 0; i < names.size(); i += stride) {
      pen.before(
          names.get(i), area.getX(), area.getY() + area.getHeight() * (i + 0.5) / names.size());
    }
    String highest = Scale.label(tile.measure(), scale.highest());
    double right = area.getMaxX() - pen.width(highest, Fonts.SMALL);
    double left = right - 6 - HeatScale.STEPS * SWATCH;
    pen.text(highest, Fonts.SMALL, Colour.SLATE, right, area.getY() - 8);
    pen.before("0", left, area.getY() - 12);
    for (int step = 0; step < HeatScale.STEPS; step++) {
      painter.fill(
          new Rectangle2D.Double(left + step * SWATCH, area.getY() - 17, SWATCH, 10), step);
    }
  }
}
