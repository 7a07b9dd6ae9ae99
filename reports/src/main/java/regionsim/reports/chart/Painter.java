package regionsim.reports.chart;

import java.io.IOException;

/** Draws figures, with no display. It may be called from several threads at once. */
public final class Painter {
  static {
    System.setProperty("java.awt.headless", "true");
  }

  private Painter() {}

  /** Whether Java finds a font and its native font library; slim containers have neither. */
  public static boolean hasFonts() {
    try {
      return Fonts.SMALL.canDisplay('a');
    } catch (RuntimeException | LinkageError | InternalError noFonts) {
      return false;
    }
  }

  /** Whether the installed fonts have every character of the text beyond ASCII. */
  public static boolean canShow(String text) {
    return text.codePoints().allMatch(each -> each < 128 || Fonts.SMALL.canDisplay(each));
  }

  public static byte[] png(Picture figure) {
    return Png.of(figure);
  }

  public static byte[] svg(Picture figure) throws IOException {
    return Svg.of(figure);
  }
}
