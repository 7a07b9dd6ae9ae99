package regionsim.keys.template;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.zone.ZoneOffsetTransition;
import java.util.Locale;

/** Prints epoch milliseconds as a date in a zone. */
final class DateFilter {
  /** The pattern's letters, from the slowest to the fastest. */
  private static final String UNITS = "yMdHmsS";

  private DateFilter() {}

  static Filter of(FilterCall call) {
    String pattern = call.arguments().get(0);
    String separators = pattern.replaceAll("yyyy|yy|MM|dd|HH|mm|ss|SSS", "");
    if (!separators.matches("[-_:./ ]*") || separators.equals(pattern) || repeats(pattern)) {
      throw call.error(
          "cannot print '" + pattern + "': use yyyy, yy, MM, dd, HH, mm, ss, SSS and - _ : . /");
    }
    ZoneId zone = zone(call);
    DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern, Locale.ROOT).withZone(zone);
    int slowUnits = slowUnits(pattern);
    return new Filter(
        Filter.Kind.CALENDAR,
        new Shape(separators.isEmpty() ? Form.DIGITS : Form.TEXT, pattern.length()),
        value -> PartValue.of(format.format(Instant.ofEpochMilli(value.number()))),
        value -> segment(Instant.ofEpochMilli(value.number()), zone, slowUnits));
  }

  private static boolean repeats(String pattern) {
    return pattern.matches(".*(y{5}|M{3}|d{3}|H{3}|m{3}|s{3}|S{4}).*");
  }

  private static ZoneId zone(FilterCall call) {
    String name = call.arguments().size() > 1 ? call.arguments().get(1) : "Z";
    try {
      return ZoneId.of(name);
    } catch (DateTimeException e) {
      String cause = "knows no zone '" + name + "': give an offset or a name like Asia/Shanghai";
      throw new IllegalArgumentException(call.error(cause).getMessage(), e);
    }
  }

  /** How many of the slowest units have to stand still for the text to rise with time. */
  private static int slowUnits(String pattern) {
    int unit = UNITS.length() - 1;
    while (pattern.indexOf(UNITS.charAt(unit)) < 0) {
      unit--;
    }
    while (unit > 0) {
      int slower = pattern.indexOf(UNITS.charAt(unit - 1));
      if (slower < 0 || slower > pattern.indexOf(UNITS.charAt(unit))) {
        break;
      }
      unit--;
    }
    return unit;
  }

  private static long segment(Instant instant, ZoneId zone, int slowUnits) {
    // Local time steps back when summer time ends.
    ZoneOffsetTransition shift = zone.getRules().previousTransition(instant.plusMillis(1));
    long segment = shift == null ? 0 : shift.toEpochSecond();
    LocalDateTime t = LocalDateTime.ofInstant(instant, zone);
    int[] units = {
      t.getYear(), t.getMonthValue(), t.getDayOfMonth(), t.getHour(), t.getMinute(), t.getSecond()
    };
    for (int i = 0; i < slowUnits; i++) {
      segment = FilterChain.combine(segment, units[i]);
    }
    return segment;
  }
}
