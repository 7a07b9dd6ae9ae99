package regionsim.reports.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import regionsim.studies.text.Units;

/** Lays heat maps out in a grid, above their common scale. Keys run downwards, as in a scan. */
final class HeatSlide {
  private static final double TOP = 60;
  private static final double BOTTOM = PictureLayout.HEIGHT - 46;
  private static final double KEYS_WIDTH = 92;
  private static final double KEY_SPACING = 30;

  private static final double SWATCH = 13;

  private final HeatPainter painter;
  private final Pen pen;
  private final HeatFigure figure;

  HeatSlide(Graphics2D graphics, HeatFigure figure) {
    painter = new HeatPainter(graphics, figure.duration());
    this.figure = figure;
    pen = new Pen(graphics);
  }

  void draw() {
    int count = figure.tiles().size();
    int across = Math.min(2, count);
    int down = (count + 1) / 2;
    double width = (PictureLayout.RIGHT - PictureLayout.LEFT + 20) / across;
    double height = (BOTTOM - TOP) / down;
    for (int i = 0; i < count; i++) {
      int row = i / across;
      double left = PictureLayout.LEFT + i % across * width + KEYS_WIDTH;
      double top = TOP + row * height + 22;
      draw(
          figure.tiles().get(i),
          new Rectangle2D.Double(left, top, width - KEYS_WIDTH - 20, height - 44));
    }
    legend(PictureLayout.LEFT + KEYS_WIDTH, BOTTOM + 8);
  }

  private void draw(HeatFigure.Tile tile, Rectangle2D area) {
    pen.text(tile.label(), Fonts.LABEL, Colour.INK, area.getX(), area.getY() - 7);
    painter.draw(tile.map(), figure.scale(), tile.warmUp(), area);
    keys(tile.startKeys(), area);
  }

  private void keys(List<String> keys, Rectangle2D area) {
    int stride = (int) Math.ceil(keys.size() * KEY_SPACING / area.getHeight());
    for (int i = 0; i < keys.size(); i += stride) {
      String key = pen.fitted(i == 0 ? "first key" : keys.get(i), Fonts.SMALL, KEYS_WIDTH - 6);
      double y = area.getY() + area.getHeight() * i / keys.size();
      pen.before(key, area.getX(), y);
    }
  }

  private void legend(double left, double top) {
    String name = "Writes a second to one region";
    pen.text(name, Fonts.SMALL, Colour.INK, left, top + 10);
    double start = left + pen.width(name, Fonts.SMALL) + 20;
    for (int step = 0; step < HeatScale.STEPS; step++) {
      painter.fill(new Rectangle2D.Double(start + step * SWATCH, top, SWATCH, SWATCH), step);
    }
    HeatScale scale = figure.scale();
    double length = HeatScale.STEPS * SWATCH;
    for (double rate : scale.ticks()) {
      pen.centred(Units.number(rate), start + scale.position(rate) * length, top + 27);
    }
    painter.fill(new Rectangle2D.Double(start + length + 40, top, SWATCH, SWATCH), HeatScale.IDLE);
    pen.text("No writes", Fonts.SMALL, Colour.INK, start + length + 58, top + 10);
  }
}
