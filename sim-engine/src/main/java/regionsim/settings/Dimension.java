package regionsim.settings;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a number measures, and the units in which it may be written. Arithmetic is decimal. */
enum Dimension {
  /** The suffix F is Java's, as in hbase-default.xml. */
  NUMBER("a number, such as 12 or 0.5", unit("1", "", "f", "F"), unit("0.01", null, "%")),

  SIZE(
      "a size, such as 128MB (units: B, KB, MB, GB, TB, PB)",
      unit("1", "B", "b", "byte", "bytes"),
      binary(1, "K"),
      binary(2, "M"),
      binary(3, "G"),
      binary(4, "T"),
      binary(5, "P")),

  /** Bits are decimal, as links are sold. */
  LINK(
      "a speed, such as 10Gbit/s or 1200MB/s (units: Mbit, Gbit, MB, GB)",
      unit("1", "B"),
      unit("1024", null, "KB"),
      unit("125000", "Mbit", "Mb", "mbit", "Mbps", "mbps"),
      unit("1048576", "MB", "MiB"),
      unit("125000000", "Gbit", "Gb", "gbit", "Gbps", "gbps", "GbE"),
      unit("1073741824", "GB", "GiB")),
  TIME(
      "a time, such as 90s (units: us, ms, s, m, h, d, w, y)",
      unit("0.000000001", null, "ns"),
      unit("0.000001", "us", "µs", "μs"),
      unit("0.001", "ms"),
      unit("1", "s", "S", "sec", "secs", "second", "seconds"),
      unit("60", "m", "min", "mins", "minute", "minutes"),
      unit("3600", "h", "H", "hr", "hrs", "hour", "hours"),
      unit("86400", "d", "D", "day", "days"),
      unit("604800", null, "w", "week", "weeks"),
      unit("31536000", null, "y", "year", "years")),

  /** The numerator of a rate. */
  COUNT(
      "a rate, such as 5000/s (or 5k/s, 300/min, 2M/h)",
      unit("1", "", "req", "ops"),
      unit("1000", null, "k", "K"),
      unit("1000000", null, "M"));

  /** A number, its digits perhaps grouped by underscores, and then a unit. */
  private static final Pattern TERM =
      Pattern.compile(
          "([-+]?(?:\\d[\\d_]{0,30}\\.?\\d{0,30}|\\.\\d{1,30})(?:[eE][-+]?\\d{1,2})?)"
              + "\\h*([\\p{L}%]*)\\h*");

  /** {@code printed} is null for a unit that is only read. */
  private record Unit(BigDecimal factor, @Nullable String printed, List<String> spellings) {}

  private final String description;

  @SuppressWarnings("ImmutableEnumChecker") // List.of
  private final List<Unit> units;

  Dimension(String description, Unit... units) {
    this.description = description;
    this.units = List.of(units);
  }

  private static Unit unit(String factor, @Nullable String printed, String... spellings) {
    return new Unit(new BigDecimal(factor), printed, List.of(spellings));
  }

  /** Mb and Gb are left out, as they may mean bits. */
  private static Unit binary(int power, String prefix) {
    String lower = prefix.toLowerCase(Locale.ROOT);
    String factor = Long.toString(1L << (10 * power));
    return unit(factor, prefix + "B", prefix, prefix + "iB", lower, lower + "b", lower + "B");
  }

  String description() {
    return description;
  }

  /**
   * The amount in base units; empty if the text is no such amount. Times add up, as in 1h30m.
   *
   * @param bare the unit of a number that has none; empty if it needs one
   */
  Optional<BigDecimal> parse(String text, String bare) {
    Matcher term = TERM.matcher(text);
    if (term.matches()) {
      return amount(term.group(1), term.group(2).isEmpty() ? bare : term.group(2));
    }
    if (this != TIME || text.isEmpty() || text.contains("-")) {
      return Optional.empty();
    }
    BigDecimal sum = BigDecimal.ZERO;
    for (int at = 0; at < text.length(); at = term.end()) {
      if (!term.region(at, text.length()).lookingAt() || factor(term.group(2)).isEmpty()) {
        return Optional.empty();
      }
      sum = sum.add(amount(term.group(1), term.group(2)).orElseThrow());
    }
    return Optional.of(sum);
  }

  private Optional<BigDecimal> amount(String digits, String unit) {
    BigDecimal number = new BigDecimal(digits.replace("_", ""));
    boolean plainZero = number.signum() == 0 && unit.isEmpty();
    return plainZero ? Optional.of(number) : factor(unit).map(number::multiply);
  }

  Optional<BigDecimal> factor(String name) {
    for (Unit unit : units) {
      if (name.equals(unit.printed()) || unit.spellings().contains(name)) {
        return Optional.of(unit.factor());
      }
    }
    return Optional.empty();
  }

  /** The amount, exactly, in the largest unit that leaves it neat: 90s, 2.5GB. */
  String print(BigDecimal amount) {
    if (amount.signum() == 0) {
      return "0";
    }
    String text = "";
    for (Unit unit : units) {
      BigDecimal count = amount.divide(unit.factor(), MathContext.DECIMAL128).stripTrailingZeros();
      boolean neat =
          count.scale() <= (this == SIZE ? 1 : 0) && count.abs().compareTo(BigDecimal.ONE) >= 0;
      if (unit.printed() != null && (neat || text.isEmpty())) {
        text = count.toPlainString() + unit.printed();
      }
    }
    return text;
  }
}
