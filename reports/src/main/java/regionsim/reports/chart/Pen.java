package regionsim.reports.chart;

import java.awt.Font;
import java.awt.Graphics2D;
import regionsim.studies.text.Words;

/** Writes text on a slide. */
record Pen(Graphics2D graphics) {
  double width(String text, Font font) {
    return graphics.getFontMetrics(font).stringWidth(text);
  }

  void text(String text, Font font, Colour colour, double x, double baseline) {
    graphics.setFont(font);
    graphics.setPaint(colour.paint());
    graphics.drawString(text, (float) x, (float) baseline);
  }

  /** A label of an axis. */
  void centred(String text, double x, double baseline) {
    text(text, Fonts.SMALL, Colour.SLATE, x - width(text, Fonts.SMALL) / 2, baseline);
  }

  /** A label that ends just left of a point. */
  void before(String text, double x, double middle) {
    text(text, Fonts.SMALL, Colour.SLATE, x - 6 - width(text, Fonts.SMALL), middle + 4);
  }

  /** The text, shortened until it fits. */
  String fitted(String text, Font font, double room) {
    String shown = text;
    for (int limit = text.length(); limit > 3 && width(shown, font) > room; limit--) {
      shown = Words.brief(text, limit);
    }
    return shown;
  }
}
