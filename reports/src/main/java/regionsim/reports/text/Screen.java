package regionsim.reports.text;

import java.util.ArrayList;
import java.util.List;

/** Lines for a terminal. */
public final class Screen {
  public static final int WIDTH = 80;

  private Screen() {}

  /** Filled with spaces to the width, or followed by one where it is too long. */
  public static String padded(String text, int width) {
    return text + " ".repeat(Math.max(1, width - text.length()));
  }

  /** Breaks between words, but keeps a figure with its unit. Later lines are indented. */
  public static List<String> wrap(String lead, String text) {
    List<String> lines = new ArrayList<>();
    StringBuilder line = new StringBuilder(lead);
    for (String word : text.split("(?<!\\d) ", -1)) {
      if (line.length() + word.length() > WIDTH) {
        lines.add(line.toString().stripTrailing());
        line = new StringBuilder(" ".repeat(lead.length()));
      }
      line.append(word).append(' ');
    }
    lines.add(line.toString().stripTrailing());
    return lines;
  }
}
