package regionsim.scenarios.values;

import java.time.DayOfWeek;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import regionsim.scenarios.tree.YamlValue;
import regionsim.settings.Quantity;

/** Reads instants, lengths of time and times of day. */
public final class Times {
  public static final double DAY = 86_400;
  public static final double MAX = 100 * 365 * DAY;
  public static final Quantity<Double> LENGTH = Quantity.time(1, MAX);
  public static final Quantity<Double> OFFSET = Quantity.time(0, MAX);

  /** The default start is a Monday. It is fixed so that a file gives the same result on any day. */
  public static final OffsetDateTime DEFAULT_START =
      OffsetDateTime.of(2027, 1, 4, 0, 0, 0, 0, ZoneOffset.UTC);

  private Times() {}

  public static OptionalDouble optional(YamlValue time, Quantity<Double> type) {
    return time.as(type).map(OptionalDouble::of).orElse(OptionalDouble.empty());
  }

  public static OffsetDateTime start(YamlValue start) {
    return start.parseIfPresent(Times::instant).orElse(DEFAULT_START);
  }

  private static OffsetDateTime instant(String text) {
    DateTimeFormatter format =
        new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern("uuuu-M-d[['T'][ ]H:mm[:ss]")
            .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
            .appendPattern("[ ][XXX][X]]")
            .parseDefaulting(ChronoField.HOUR_OF_DAY, 0)
            .parseDefaulting(ChronoField.OFFSET_SECONDS, 0)
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);
    try {
      OffsetDateTime start = OffsetDateTime.parse(text.strip(), format);
      if (start.toEpochSecond() < 0 || start.getYear() > 9000) {
        throw new IllegalArgumentException("must be in the years 1970 to 9000, not " + text);
      }
      return start;
    } catch (DateTimeParseException e) {
      throw new IllegalArgumentException(
          "'" + text + "' is not a date and time, such as 2027-01-04T00:00:00+08:00", e);
    }
  }

  /** The seconds until a time of day first comes on the clock of {@code start}. */
  public static Optional<Double> untilNext(YamlValue timeOfDay, OffsetDateTime start) {
    double clock = start.toLocalTime().toNanoOfDay() / 1e9;
    return timeOfDay.parse(Times::ofDay).map(time -> (time - clock + DAY) % DAY);
  }

  /** Parses a day's English name, of which three letters are enough. */
  public static DayOfWeek weekday(String text) {
    for (DayOfWeek day : DayOfWeek.values()) {
      if (text.length() >= 3 && day.name().startsWith(text.toUpperCase(Locale.ROOT))) {
        return day;
      }
    }
    throw new IllegalArgumentException(
        "'" + text + "' is not a day of the week, such as sat or Sunday");
  }

  /** Parses a time such as "tue 04:00" into the seconds since Monday began. */
  public static double ofWeek(String text) {
    String[] parts = text.strip().split("\\h+", 2);
    return (weekday(parts[0]).getValue() - 1) * DAY + (parts.length > 1 ? ofDay(parts[1]) : 0);
  }

  /** Parses a time of day into the seconds since midnight. */
  public static double ofDay(String text) {
    try {
      return LocalTime.parse(text.strip(), DateTimeFormatter.ofPattern("H:mm[:ss]", Locale.ROOT))
          .toSecondOfDay();
    } catch (DateTimeParseException e) {
      throw new IllegalArgumentException(
          "'" + text + "' is not a time of day, such as \"02:00\" or \"23:30\"", e);
    }
  }
}
