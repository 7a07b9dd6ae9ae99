package regionsim.keys.template;

import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/**
 * One step of a part, with what the model has to know about it.
 *
 * @param segment names the run of inputs around a value over which the output only rises or only
 *     falls; rising inputs never return to an earlier segment
 * @param low with {@code high}, the numbers that a hash or a wrapping filter can yield
 */
public record Filter(
    Kind kind,
    Shape shape,
    UnaryOperator<PartValue> function,
    ToLongFunction<PartValue> segment,
    long low,
    long high) {

  /** What a filter does to the order and the number of its inputs. */
  public enum Kind {
    /** Keeps all inputs apart, in order or in reverse order. */
    EXACT,
    /** Maps neighbours to one output. */
    COARSE,
    /** Prints an instant. */
    CALENDAR,
    /** Keeps the low digits. */
    WRAP,
    /** Keeps the later bytes. */
    TAIL,
    REVERSE,
    /** Java's hash codes, which rise with a number's last digits until they overflow. */
    POLYNOMIAL_HASH,
    /** May leave a pattern in its outputs. */
    WEAK_HASH,
    STRONG_HASH
  }

  Filter(
      Kind kind,
      Shape shape,
      UnaryOperator<PartValue> function,
      ToLongFunction<PartValue> segment) {
    this(kind, shape, function, segment, 0, 0);
  }

  public boolean hashes() {
    return kind == Kind.POLYNOMIAL_HASH || kind == Kind.WEAK_HASH || kind == Kind.STRONG_HASH;
  }

  public boolean scrambles() {
    return hashes() || kind == Kind.REVERSE;
  }

  public boolean isLossless() {
    return kind == Kind.EXACT || kind == Kind.REVERSE;
  }
}
