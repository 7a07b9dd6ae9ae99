package regionsim.reports.chart;

import java.awt.Font;

/** The logical sans-serif font, which borrows from other installed fonts what it lacks. */
final class Fonts {
  static final Font TITLE = new Font(Font.SANS_SERIF, Font.BOLD, 20);
  static final Font LABEL = new Font(Font.SANS_SERIF, Font.BOLD, 13);
  static final Font SMALL = new Font(Font.SANS_SERIF, Font.PLAIN, 12);

  private Fonts() {}
}
