package regionsim.scenarios.replay;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads one file's column of times as epoch milliseconds, quickly enough for a long trace. */
final class Timestamps {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,19}([.,]\\d+)?");
  private static final Pattern COMPACT = Pattern.compile("20\\d\\d[01]\\d[0-3]\\d[0-2]\\d{5}");
  private static final Pattern ROUNDED = Pattern.compile("\\d([.,]\\d+)?[eE][+-]?\\d+");
  static final String NAMES =
      "(\\w+_)?(time|timestamp|time_stamp|ts|date|datetime|date_time|epoch|seconds?|millis|时间)(_\\w+)?|t";
  private static final Pattern NAME = Pattern.compile(NAMES);

  /** These are in 9000 and 1973. A time before 1973 counts from the start of its file. */
  private static final double LAST = 2.2e14;

  private static final double FIRST_DATE = 1e11;

  /** A spreadsheet's numbers for the first days of 1970, 2000 and 2100. */
  private static final double[] DAY_NUMBERS = {25_569, 36_526, 73_051};

  private static final double DAY = 86_400_000;

  private final Optional<Boolean> dayFirst;
  private final boolean couldBeDays;
  private final boolean numbers;
  private final double unit;
  private ZoneOffset offset = ZoneOffset.UTC;
  private boolean started;

  // Rows of one second differ only in their fraction, so the last date that was parsed is kept.
  private String lastText = "";
  private int lastFraction = -1;
  private long lastSecond;

  /** {@code examples} are the column's first values, of which there is at least one. */
  Timestamps(Format format, String column, List<String> examples) {
    dayFirst =
        format
            .dayFirst()
            .or(() -> examples.stream().flatMap(t -> Dates.order(t).stream()).findFirst());
    String first = examples.get(0);
    numbers = NUMBER.matcher(first).matches() && !COMPACT.matcher(first).matches();
    unit = format.unitMillis().orElseGet(() -> numbers ? unit(column, number(first)) : 1);
    couldBeDays =
        numbers
            && format.unitMillis().isEmpty()
            && number(first) >= DAY_NUMBERS[1]
            && number(first) < DAY_NUMBERS[2]
            && examples.stream().anyMatch(text -> text.contains(".") || text.contains(","));
  }

  /** An epoch time shows its unit by its size. */
  private static double unit(String column, double first) {
    for (double unit : new double[] {1e-6, 1e-3, 1, 1000}) {
      if (first * unit >= FIRST_DATE) {
        return unit;
      }
    }
    return switch (column.substring(column.lastIndexOf('_') + 1)) {
      case "ms", "millis" -> 1;
      case "us", "micros" -> 1e-3;
      case "ns", "nanos" -> 1e-6;
      default -> 1000;
    };
  }

  static boolean isName(String column) {
    return NAME.matcher(column).matches();
  }

  static boolean couldBe(String text) {
    return NUMBER.matcher(text).matches() || ROUNDED.matcher(text).matches() || Dates.couldBe(text);
  }

  /** The clock at a time of the file; empty if its times are not dates. */
  Optional<OffsetDateTime> clock(long millis) {
    return millis < FIRST_DATE
        ? Optional.empty()
        : Optional.of(Instant.ofEpochMilli(millis).atOffset(offset));
  }

  /** Throws {@link IllegalArgumentException} or {@link AmbiguityException}. */
  long millis(String text) {
    if (couldBeDays) {
      throw new AmbiguityException(
          "'%s' could be seconds or a spreadsheet's day number; add time_unit: s or time_unit: days"
              .formatted(text));
    }
    double millis = numbers ? counted(number(text)) : (double) date(text);
    if (millis < 0 || millis > LAST) {
      throw new IllegalArgumentException("'" + text + "' is not in the years 1970 to 9000");
    }
    return (long) millis;
  }

  /** Converts a number to milliseconds. A spreadsheet's day number is only good to the second. */
  private double counted(double units) {
    return unit == DAY
        ? 1000 * Math.rint((units - DAY_NUMBERS[0]) * DAY / 1000)
        : Math.floor(units * unit + 0.01);
  }

  private static double number(String text) {
    double digits = 0;
    double scale = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= '0' && c <= '9') {
        digits = digits * 10 + (c - '0');
        scale *= 10;
      } else if ((c == '.' || c == ',') && scale == 0) {
        scale = 1;
      } else {
        throw unreadable(text);
      }
    }
    if (text.isEmpty() || !Double.isFinite(digits + scale)) {
      throw unreadable(text);
    }
    return digits / Math.max(1, scale);
  }

  private static IllegalArgumentException unreadable(String text) {
    return ROUNDED.matcher(text).matches()
        ? new IllegalArgumentException(
            "the time '%s' has been rounded; export the column as text".formatted(text))
        : Dates.notTime(text, null);
  }

  private long date(String text) {
    if (!isInLastSecond(text)) {
      if (ROUNDED.matcher(text).matches()) {
        throw unreadable(text);
      }
      String spelt =
          COMPACT.matcher(text).matches()
              ? text.replaceFirst("(....)(..)(..)(..)(..)(..)", "$1-$2-$3 $4:$5:$6")
              : text;
      OffsetDateTime time = Dates.parse(spelt, dayFirst);
      offset = started ? offset : time.getOffset();
      started = true;
      lastText = text;
      lastSecond = time.toEpochSecond();
      int mark = Math.max(text.lastIndexOf('.'), text.lastIndexOf(','));
      lastFraction = mark > 3 && text.charAt(mark - 3) == ':' ? mark + 1 : text.length();
    }
    long millis = 0;
    for (int i = lastFraction, weight = 100; weight > 0 && isDigit(text, i); i++, weight /= 10) {
      millis += (long) weight * (text.charAt(i) - '0');
    }
    return lastSecond * 1000 + millis;
  }

  private boolean isInLastSecond(String text) {
    if (text.length() != lastText.length()
        || !text.regionMatches(0, lastText, 0, lastFraction)
        || !started) {
      return false;
    }
    int end = lastFraction;
    while (isDigit(text, end) && isDigit(lastText, end)) {
      end++;
    }
    return text.regionMatches(end, lastText, end, text.length() - end);
  }

  private static boolean isDigit(String text, int index) {
    return index < text.length() && text.charAt(index) >= '0' && text.charAt(index) <= '9';
  }
}
