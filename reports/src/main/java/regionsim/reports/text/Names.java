package regionsim.reports.text;

import java.util.regex.Pattern;

/** Users' text, made fit to show. */
public final class Names {
  /** These would steer a terminal, reorder a line or be illegal in SVG. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}\\x{FFFE}\\x{FFFF}]");

  private Names() {}

  public static String printable(String text) {
    return UNPRINTABLE.matcher(text).replaceAll("?");
  }

  /** Printable, and at most {@code limit} characters long. */
  public static String brief(String text, int limit) {
    String shown = printable(text);
    return shown.codePointCount(0, shown.length()) <= limit
        ? shown
        : shown.substring(0, shown.offsetByCodePoints(0, limit - 3)) + "...";
  }
}
