package regionsim.imports.logs;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sizes and durations as Hadoop's StringUtils prints them. */
final class HadoopUnits {
  /** Matches a size such as 412, 1.9 M or 1.93 MB. A server's locale may make the point a comma. */
  static final String SIZE = "\\d{1,15}(?:[.,]\\d{1,3})? ?[KMGTP]?B?";

  private static final Pattern DURATION =
      Pattern.compile("(?:(\\d{1,4})hrs, )?(?:(\\d\\d?)mins, )?(\\d\\d?)sec");

  private HadoopUnits() {}

  /** The text must match {@link #SIZE}. */
  static double bytes(String size) {
    int end = size.length();
    int power = 0;
    while (!Character.isDigit(size.charAt(end - 1))) {
      power = Math.max(power, "KMGTP".indexOf(size.charAt(--end)) + 1);
    }
    return Math.rint(
        Math.scalb(Double.parseDouble(size.substring(0, end).replace(',', '.')), 10 * power));
  }

  /** The text gives whole seconds, rounded down. */
  static long millis(String duration) {
    Matcher match = DURATION.matcher(duration);
    if (!match.matches()) {
      throw new IllegalArgumentException("its duration is not like 2mins, 15sec");
    }
    long seconds = 0;
    for (int i = 1; i <= match.groupCount(); i++) {
      seconds = 60 * seconds + Long.parseLong(Objects.requireNonNullElse(match.group(i), "0"));
    }
    return 1000 * seconds;
  }
}
