package regionsim.scenarios.replay;

import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a date and time in the spellings of dashboards, logs and spreadsheets. */
final class Dates {
  private static final String PART =
      "((?:\\d{4}|\\d\\d?)(?!\\d)|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\\p{Alpha}{0,6})(?:st|nd|rd|th)?";
  private static final String BETWEEN = "(?:[-/.年月]|[.,]?\\h+)";
  private static final Pattern SPELLING =
      Pattern.compile(
          "(?:(?:mon|tue|wed|thu|fri|sat|sun)\\p{Alpha}*,?\\h+)?"
              + String.join(BETWEEN, PART, PART, PART)
              + "日?(?:(?:[T_:]|,?\\h+(?:[@-]\\h+|at\\h+)?)(?<hour>\\d{1,2}):(?<minute>\\d\\d)"
              + "(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?)?\\h*(?<half>[ap]m)?)?"
              + "\\h*(?:Z|UTC|GMT)?(?<offset>[+-]\\d\\d(?::?\\d\\d)?)?(?:\\h*UTC)?",
          Pattern.CASE_INSENSITIVE);

  private static final Pattern TIME_OF_DAY =
      Pattern.compile("(?i)\\d\\d?:\\d\\d[:\\d.,]*\\h*([ap]m)?");

  private Dates() {}

  static boolean isTimeOfDay(String text) {
    return TIME_OF_DAY.matcher(text).matches();
  }

  static boolean couldBe(String text) {
    return SPELLING.matcher(text).matches();
  }

  /** Whether the time has minutes but no seconds, as a spreadsheet saves it by default. */
  static boolean lacksSeconds(String text) {
    Matcher date = SPELLING.matcher(text);
    return date.matches() && date.group("minute") != null && date.group("second") == null;
  }

  /** Whether the day precedes the month, if this date shows it. With dots it always does. */
  static Optional<Boolean> order(String text) {
    Matcher date = SPELLING.matcher(text);
    if (!date.matches() || !isAllNumbersYearLast(date)) {
      return Optional.empty();
    }
    if (Integer.parseInt(date.group(2)) > 12) {
      return Optional.of(false);
    }
    boolean dayFirst = Integer.parseInt(date.group(1)) > 12 || text.charAt(date.end(1)) == '.';
    return dayFirst ? Optional.of(true) : Optional.empty();
  }

  /** A time without an offset is taken as UTC, which keeps the time of day as written. */
  static OffsetDateTime parse(String text, Optional<Boolean> dayFirst) {
    Matcher date = SPELLING.matcher(text);
    if (!date.matches()) {
      throw notTime(text, null);
    }
    // The groups of the year, the month and the day.
    int[] groups = {3, 2, 1};
    if (date.group(1).length() == 4 && isNumber(date.group(1))) {
      groups = new int[] {1, 2, 3};
    } else if (!isNumber(date.group(1))
        || (isAllNumbersYearLast(date) && !dayFirst.orElseGet(() -> either(date, text)))) {
      groups = new int[] {3, 1, 2};
    }
    try {
      int year = Integer.parseInt(date.group(groups[0]));
      LocalDateTime day =
          LocalDateTime.of(
              year < 100 ? 2000 + year : year,
              month(date.group(groups[1])),
              Integer.parseInt(date.group(groups[2])),
              0,
              0);
      String offset = date.group("offset");
      return day.with(time(date)).atOffset(offset == null ? ZoneOffset.UTC : ZoneOffset.of(offset));
    } catch (DateTimeException | NumberFormatException e) {
      throw notTime(text, e);
    }
  }

  private static boolean either(Matcher date, String text) {
    if (Integer.parseInt(date.group(1)) != Integer.parseInt(date.group(2))) {
      throw new AmbiguityException(
          "'%s' could have the day or the month first; add dates: day-first or dates: month-first"
              .formatted(text));
    }
    return true;
  }

  private static LocalTime time(Matcher date) {
    if (date.group("hour") == null) {
      return LocalTime.MIDNIGHT;
    }
    int hour = Integer.parseInt(date.group("hour"));
    String half = date.group("half");
    String fraction = Objects.requireNonNullElse(date.group("fraction"), "");
    return LocalTime.of(
        half == null ? hour : hour % 12 + (half.equalsIgnoreCase("pm") ? 12 : 0),
        Integer.parseInt(date.group("minute")),
        Integer.parseInt(Objects.requireNonNullElse(date.group("second"), "0")),
        Integer.parseInt(fraction + "0".repeat(9 - fraction.length())));
  }

  private static int month(String text) {
    String name = text.toUpperCase(Locale.ROOT);
    return Stream.of(Month.values())
        .filter(month -> month.name().startsWith(name))
        .map(Month::getValue)
        .findFirst()
        .orElseGet(() -> Integer.parseInt(text));
  }

  private static boolean isAllNumbersYearLast(Matcher date) {
    return date.group(1).length() <= 2 && isNumber(date.group(1)) && isNumber(date.group(2));
  }

  private static boolean isNumber(String part) {
    return Character.isDigit(part.charAt(0));
  }

  static IllegalArgumentException notTime(String text, @Nullable Exception cause) {
    return new IllegalArgumentException(
        "'%s' is not a time, such as 2026-03-09 19:00:00 or 1773082800".formatted(text), cause);
  }
}
