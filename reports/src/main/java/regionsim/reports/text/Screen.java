package regionsim.reports.text;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.WCWidth;

/** Lines for a terminal. */
public final class Screen {
  public static final int WIDTH = 80;

  private Screen() {}

  /** The columns that the text takes: two for a Chinese character, none for an accent. */
  public static int width(String text) {
    return text.codePoints().map(WCWidth::wcwidth).map(columns -> Math.max(0, columns)).sum();
  }

  /** Fills the text with spaces to the width, or adds one space if it is too long. */
  public static String padded(String text, int width) {
    return text + " ".repeat(Math.max(1, width - width(text)));
  }

  /** Breaks between words, but keeps a figure with its unit. Later lines are indented. */
  public static List<String> wrap(String lead, String text) {
    List<String> lines = new ArrayList<>();
    StringBuilder line = new StringBuilder(lead);
    for (String word : text.split("(?<!\\d) ", -1)) {
      if (width(line + word) > WIDTH) {
        lines.add(line.toString().stripTrailing());
        line = new StringBuilder(" ".repeat(width(lead)));
      }
      line.append(word).append(' ');
    }
    lines.add(line.toString().stripTrailing());
    return lines;
  }
}
