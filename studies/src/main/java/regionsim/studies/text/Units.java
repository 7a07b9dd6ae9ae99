package regionsim.studies.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import regionsim.scenario.Scenario;

/** Figures to three significant digits, with their units. */
public final class Units {
  public static final long MINUTE = 60;
  public static final long HOUR = 60 * MINUTE;
  public static final long DAY = 24 * HOUR;
  public static final long YEAR = 365 * DAY;

  private static final List<String> SIZES = List.of("B", "KB", "MB", "GB", "TB", "PB", "EB");
  private static final List<String> MAGNITUDES = List.of("million", "billion", "trillion");
  private static final MathContext DIGITS = new MathContext(3);

  private Units() {}

  public static String number(double value) {
    if (Math.abs(value) >= 100) {
      return String.format(Locale.ROOT, "%,.0f", value);
    }
    return BigDecimal.valueOf(value).round(DIGITS).stripTrailingZeros().toPlainString();
  }

  /** Exact below a million. */
  public static String count(double value) {
    if (Math.round(value) < 1_000_000) {
      return number(Math.rint(value));
    }
    return scaled(value / 1e6, 1000, MAGNITUDES);
  }

  /** A mean that may be a fraction or run into millions. */
  public static String amount(double value) {
    return value < 100 ? number(Math.rint(value * 100) / 100) : count(value);
  }

  /** A count with a noun whose plural takes an s. */
  public static String count(double value, String noun) {
    return count(value) + " " + noun + (Math.rint(value) == 1 ? "" : "s");
  }

  /** Binary, as in HBase: 1 KB is 1,024 bytes. */
  public static String bytes(double value) {
    return scaled(value, 1024, SIZES);
  }

  public static String percent(double share) {
    return share > 0 && share < 1e-5 ? "under 0.001%" : number(share * 100) + "%";
  }

  /** A latency or a length of time; "none" for NaN. */
  public static String duration(double seconds) {
    if (Double.isNaN(seconds)) {
      return "none";
    }
    if (seconds > 0 && seconds < 0.9995) {
      return number(seconds * 1000) + " ms";
    }
    if (seconds < 2 * MINUTE && seconds != MINUTE) {
      return number(seconds) + " s";
    }
    if (seconds < 2 * HOUR && seconds != HOUR) {
      return number(seconds / MINUTE) + " min";
    }
    return seconds < 2 * DAY ? number(seconds / HOUR) + " h" : number(seconds / DAY) + " d";
  }

  /** A scenario's duration, with its warm-up if it has one. */
  public static String runLength(Scenario scenario) {
    return duration(scenario.duration())
        + (scenario.warmUp() > 0 ? " (" + duration(scenario.warmUp()) + " of warm-up)" : "");
  }

  /** A moment of the run, as the time since its start: 0:02:05, or 3d 14:02:05. */
  public static String moment(double seconds) {
    long whole = (long) seconds;
    return String.format(
        Locale.ROOT,
        "%s%d:%02d:%02d",
        whole < DAY ? "" : whole / DAY + "d ",
        whole % DAY / HOUR,
        whole % HOUR / MINUTE,
        whole % MINUTE);
  }

  private static String scaled(double value, int base, List<String> units) {
    int unit = 0;
    double rest = value;
    while (Math.rint(rest) >= base && unit < units.size() - 1) {
      rest /= base;
      unit++;
    }
    return number(rest) + " " + units.get(unit);
  }
}
