package regionsim.settings;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.function.Function;

/** A number with a unit and a range, both ends included. Sizes are bytes and times seconds. */
public final class Quantity<T extends Number> implements ValueType<T> {
  /** The period of a chore that is switched off: longer than any run, yet safe to multiply. */
  public static final double NEVER = 1e12;

  private static final double INT_MILLIS = Integer.MAX_VALUE / 1000.0;

  private final Dimension dimension;
  private final String bareUnit;
  private final boolean perSecond;
  private final Function<BigDecimal, T> convert;
  private final T min;
  private final T max;

  private Quantity(
      Dimension dimension,
      String bareUnit,
      boolean perSecond,
      Function<BigDecimal, T> convert,
      T min,
      T max) {
    this.dimension = dimension;
    this.bareUnit = bareUnit;
    this.perSecond = perSecond;
    this.convert = convert;
    this.min = min;
    this.max = max;
  }

  public static Quantity<Integer> count(int min, int max) {
    return new Quantity<>(Dimension.NUMBER, "", false, BigDecimal::intValueExact, min, max);
  }

  public static Quantity<Integer> count(int min) {
    return count(min, Integer.MAX_VALUE);
  }

  public static Quantity<Long> longCount(long min, long max) {
    return new Quantity<>(Dimension.NUMBER, "", false, BigDecimal::longValueExact, min, max);
  }

  public static Quantity<Double> number(double min, double max) {
    return new Quantity<>(Dimension.NUMBER, "", false, BigDecimal::doubleValue, min, max);
  }

  public static Quantity<Long> size(long min, long max) {
    return new Quantity<>(Dimension.SIZE, "B", false, Quantity::wholeBytes, min, max);
  }

  public static Quantity<Long> size(long min) {
    return size(min, Long.MAX_VALUE);
  }

  /** A size that HBase reads as a number of megabytes. */
  static Quantity<Long> megabytes(long max) {
    return new Quantity<>(Dimension.SIZE, "MB", false, Quantity::wholeBytes, 0L, max);
  }

  /** Bytes a second, where HBase's name for it lets "/s" be left out. */
  static Quantity<Long> throughput() {
    return new Quantity<>(Dimension.SIZE, "B", true, Quantity::wholeBytes, 1L, Long.MAX_VALUE);
  }

  public static Quantity<Double> bandwidth(double min, double max) {
    return new Quantity<>(Dimension.SIZE, "", true, BigDecimal::doubleValue, min, max);
  }

  /** Bytes a second, which may also be written in bits, as links are sold. */
  public static Quantity<Double> linkSpeed(double min, double max) {
    return new Quantity<>(Dimension.LINK, "", true, BigDecimal::doubleValue, min, max);
  }

  public static Quantity<Double> rate(double max) {
    return new Quantity<>(Dimension.COUNT, "", true, BigDecimal::doubleValue, 0.0, max);
  }

  /** A count that may be written as 10M. */
  public static Quantity<Long> rows(long max) {
    return new Quantity<>(Dimension.COUNT, "", false, BigDecimal::longValueExact, 1L, max);
  }

  /** A time that needs its unit. */
  public static Quantity<Double> time(double min, double max) {
    return time("", min, max);
  }

  public static Quantity<Double> time(String bareUnit, double min, double max) {
    return new Quantity<>(Dimension.TIME, bareUnit, false, BigDecimal::doubleValue, min, max);
  }

  /** A time that HBase reads as an int of milliseconds. */
  static Quantity<Double> millis(double min) {
    return time("ms", Math.max(min, -INT_MILLIS), INT_MILLIS);
  }

  /** A time that HBase reads as a long of milliseconds. */
  static Quantity<Double> longMillis(double min) {
    return time("ms", min, Long.MAX_VALUE / 999.0);
  }

  private static long wholeBytes(BigDecimal amount) {
    return amount.setScale(0, RoundingMode.HALF_UP).longValueExact();
  }

  @Override
  public T parse(String text) {
    if (text.equals("never") && bareUnit.equals("ms") && max.doubleValue() >= NEVER) {
      return convert.apply(BigDecimal.valueOf(NEVER));
    }
    BigDecimal amount =
        (perSecond ? perSecond(text) : dimension.parse(text, bareUnit))
            .orElseThrow(() -> malformed(text));
    if (amount.compareTo(exact(min)) < 0) {
      throw new IllegalArgumentException("must be at least " + print(min) + ", not " + text);
    }
    if (amount.compareTo(exact(max)) > 0) {
      throw new IllegalArgumentException("must be at most " + print(max) + ", not " + text);
    }
    try {
      return convert.apply(amount);
    } catch (ArithmeticException e) {
      throw new IllegalArgumentException("must be a whole number, not " + text, e);
    }
  }

  private Optional<BigDecimal> perSecond(String text) {
    int slash = text.indexOf('/');
    if (slash < 0) {
      return dimension
          .parse(text, bareUnit)
          .filter(n -> dimension != Dimension.COUNT || n.signum() == 0);
    }
    Optional<BigDecimal> seconds = Dimension.TIME.factor(text.substring(slash + 1).strip());
    return dimension
        .parse(text.substring(0, slash), bareUnit)
        .flatMap(amount -> seconds.map(s -> amount.divide(s, MathContext.DECIMAL128)));
  }

  private IllegalArgumentException malformed(String text) {
    String cause = "is not";
    if (text.matches("[-+]?[\\d.]+")) {
      cause = Dimension.NUMBER.parse(text, "").isPresent() ? "has no unit; expected" : cause;
    } else if (text.matches(".*\\d[,' ]\\d.*")) {
      cause = "has a separator among its digits; write 1000 or 1.5, as";
    }
    String expected =
        perSecond && dimension == Dimension.SIZE
            ? "a bandwidth, such as 100MB/s"
            : !perSecond && dimension == Dimension.COUNT
                ? "a count, such as 5000, 20k or 10M"
                : dimension.description();
    return new IllegalArgumentException("'" + text + "' " + cause + " " + expected);
  }

  @Override
  public String print(T value) {
    if (dimension == Dimension.TIME && value.doubleValue() == NEVER) {
      return "never";
    }
    BigDecimal amount = exact(value);
    if (dimension == Dimension.NUMBER && value instanceof Double) {
      // HBase holds these as floats, whose widened digits are noise.
      amount = new BigDecimal(Float.toString(value.floatValue()));
    }
    return dimension.print(amount) + (perSecond ? "/s" : "");
  }

  private static BigDecimal exact(Number number) {
    return new BigDecimal(number.toString());
  }
}
