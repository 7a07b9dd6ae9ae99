package regionsim.reports.chart;

import java.awt.Font;
import java.awt.FontMetrics;
import regionsim.studies.text.Words;

/** The logical sans-serif font, which borrows from other installed fonts what it lacks. */
final class Fonts {
  static final Font TITLE = new Font(Font.SANS_SERIF, Font.BOLD, 20);
  static final Font LABEL = new Font(Font.SANS_SERIF, Font.BOLD, 13);
  static final Font SMALL = new Font(Font.SANS_SERIF, Font.PLAIN, 12);

  private Fonts() {}

  /** Shortens the text until it is no wider than {@code room}. */
  static String fitted(String text, FontMetrics font, double room) {
    String shown = text;
    for (int limit = text.length(); limit > 3 && font.stringWidth(shown) > room; limit--) {
      shown = Words.brief(text, limit);
    }
    return shown;
  }
}
