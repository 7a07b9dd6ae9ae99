package regionsim.imports.logs;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line in the layout {@code %d{ISO8601} %-5p [%t] %c: %m}, of log4j 1 or 2. The thread may come
 * before the level, a dash may stand for the colon, and a zone after the time is ignored.
 *
 * @param thread empty where the layout has none
 * @param logger the class's simple name
 */
record LogEntry(long time, String thread, String logger, String message) {
  /** The layout of a timestamp, in which a 0 stands for any digit. */
  private static final String STAMP = "0000-00-00 00:00:00,000";

  private static final List<String> LEVELS =
      List.of("INFO", "DEBUG", "WARN", "ERROR", "TRACE", "FATAL");

  /**
   * Parses a line, or returns null if it has another layout. This runs on every line of gigabytes,
   * so it uses no regular expression.
   */
  static @Nullable LogEntry of(String line) {
    if (!isStamped(line)) {
      return null;
    }
    int at = afterWord(line, STAMP.length());
    boolean threadFirst = line.startsWith("[", at) && !isLevel(line, at + 1);
    at = threadFirst ? at : afterWord(line, at);
    String thread = "";
    if (line.startsWith("[", at)) {
      int end = line.indexOf("] ", at);
      thread = end < 0 ? "" : line.substring(at + 1, end);
      at = afterSpaces(line, end < 0 ? end : end + 1);
    }
    at = threadFirst ? afterWord(line, at) : at;
    int next = afterWord(line, at);
    boolean dash = line.startsWith("- ", next) && line.charAt(line.indexOf(' ', at) - 1) != ':';
    int colon = dash ? line.indexOf(' ', at) : line.indexOf(':', at);
    // A blank before the colon means a field that this layout lacks, and then no logger is certain.
    if (colon < 0 || line.lastIndexOf(' ', colon - 1) >= at) {
      return null;
    }
    // Some layouts put the source's line number after the logger.
    int end = line.charAt(colon - 1) == ')' ? Math.max(at, line.lastIndexOf('(', colon)) : colon;
    String logger = line.substring(Math.max(at, line.lastIndexOf('.', end) + 1), end);
    try {
      int message = afterSpaces(line, (dash ? next : colon) + 1);
      return new LogEntry(time(line), thread, logger, line.substring(message));
    } catch (DateTimeException e) {
      return null;
    }
  }

  /** Logs name no zone, so their clock is counted as if it were UTC. */
  static long millis(LocalDateTime time) {
    return time.toInstant(ZoneOffset.UTC).toEpochMilli();
  }

  static LocalDateTime clock(long millis) {
    return LocalDateTime.ofInstant(Instant.ofEpochMilli(millis), ZoneOffset.UTC);
  }

  private static boolean isStamped(String line) {
    if (line.length() <= STAMP.length()) {
      return false;
    }
    for (int i = 0; i < STAMP.length(); i++) {
      char found = line.charAt(i);
      boolean fits =
          switch (STAMP.charAt(i)) {
            case '0' -> found >= '0' && found <= '9';
            case ' ' -> found == ' ' || found == 'T';
            case ',' -> found == ',' || found == '.';
            default -> found == STAMP.charAt(i);
          };
      if (!fits) {
        return false;
      }
    }
    return true;
  }

  private static long time(String line) {
    return millis(
            LocalDateTime.of(
                Integer.parseInt(line, 0, 4, 10),
                Integer.parseInt(line, 5, 7, 10),
                Integer.parseInt(line, 8, 10, 10),
                Integer.parseInt(line, 11, 13, 10),
                Integer.parseInt(line, 14, 16, 10),
                Integer.parseInt(line, 17, 19, 10)))
        + Integer.parseInt(line, 20, 23, 10);
  }

  private static boolean isLevel(String line, int at) {
    return LEVELS.stream().anyMatch(level -> line.startsWith(level, at));
  }

  private static int afterWord(String line, int from) {
    return afterSpaces(line, line.indexOf(' ', from));
  }

  /** Skips spaces. A negative {@code from}, as from a failed search, gives the line's end. */
  private static int afterSpaces(String line, int from) {
    int at = from < 0 ? line.length() : from;
    while (at < line.length() && line.charAt(at) == ' ') {
      at++;
    }
    return at;
  }
}
