package regionsim.keys;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import regionsim.keys.model.ListedDomain;
import regionsim.keys.template.Form;
import regionsim.keys.template.Shape;

/** A value that each request draws once, however often its rowkeys name it. */
public sealed interface Field {
  /** Throws {@link IllegalArgumentException} if a field of this name could not give values. */
  default Field checked(String name) {
    Fields.shape(name, this);
    return this;
  }

  /** Whether its values depend on when they are drawn. */
  default boolean rises() {
    return this instanceof Sequence
        || this instanceof Snowflake
        || this instanceof Latest
        || this instanceof Growing;
  }

  /** Whether every value is a whole number. */
  default boolean isNumeric() {
    Form form = Fields.shape("", this).form();
    return form == Form.NUMBER || form == Form.DIGITS;
  }

  /** {@code first}, {@code first + 1}, and so on; each workload counts for itself. */
  record Sequence(long first) implements Field {}

  /** Both ends are included. */
  record Uniform(long low, long high) implements Field {}

  /** From 0, the hottest, to {@code count - 1}. */
  record Zipf(long count, double exponent) implements Field {}

  /** A {@link Zipf} whose hot values are scattered over 0 to {@code count - 1}. */
  record ScrambledZipf(long count, double exponent) implements Field {}

  /**
   * From 0 to {@code count - 1}; the lowest values, the fraction {@code hotValues} of them, get the
   * fraction {@code hotRequests} of the requests.
   */
  record Hotspot(long count, double hotValues, double hotRequests) implements Field {}

  /**
   * Mostly the newest of some numbered rows. There are {@code count} at the start, from 0, and
   * {@code perSecond} are added; a request reaches back from the newest by a {@link Zipf} value.
   */
  record Latest(long count, double perSecond, double exponent) implements Field {}

  /**
   * Texts or numbers, each with a weight, in which {@code \xNN} is a byte. The weights need not sum
   * to one.
   */
  record Choice(Map<String, Double> weights) implements Field {
    public Choice {
      weights = Collections.unmodifiableMap(new LinkedHashMap<>(weights));
    }
  }

  /**
   * One of the values, so that a value listed twice is twice as likely. There may be millions, so
   * they are checked and counted once, however many rowkeys name the field.
   */
  final class Sampled implements Field {
    private final List<String> values;
    final Shape shape;
    final ListedDomain domain;

    /** Throws {@link IllegalArgumentException} if there is no value, or an empty one. */
    public Sampled(List<String> values) {
      this.values = List.copyOf(values);
      shape = Fields.listed("sample", values);
      Map<String, Double> counts = new LinkedHashMap<>(2 * values.size());
      values.forEach(value -> counts.merge(value, 1.0, Double::sum));
      domain = new ListedDomain(counts, Fields::bytes);
    }

    public List<String> values() {
      return values;
    }
  }

  /**
   * A {@link Uniform} or {@link Zipf} that gains values above its highest, and had fewer before
   * time zero. It grows by one of the two laws.
   *
   * @param initial the values at time zero
   * @param perSecond values added each second
   * @param logPerSecond the natural logarithm of the factor by which they grow each second
   */
  record Growing(Field initial, double perSecond, double logPerSecond) implements Field {
    private static final double MOST = 0x1p60;

    /** How many values there are so many seconds into the run. */
    public long countAt(double seconds) {
      double count =
          initial instanceof Uniform even
              ? (double) (even.high - even.low) + 1
              : (double) ((Zipf) initial).count;
      double grown = count * StrictMath.exp(logPerSecond * seconds) + perSecond * seconds;
      return (long) Math.max(1, Math.min(MOST, grown));
    }

    /** The same growth, from the count that it has so many seconds later. */
    public Growing after(double seconds) {
      return new Growing(withCount(countAt(seconds)), perSecond, logPerSecond);
    }

    /** The field without growth that has so many values. */
    Field withCount(long count) {
      return initial instanceof Uniform even
          ? new Uniform(even.low, even.low + count - 1)
          : new Zipf(count, ((Zipf) initial).exponent);
    }
  }

  /** A random UUID in lower-case hex with dashes. */
  record Uuid() implements Field {}

  /**
   * The milliseconds since {@code epochMillis}, then 10 bits for the worker and 12 for its count
   * within the millisecond. The workers take requests in turn.
   */
  record Snowflake(long epochMillis, int workers) implements Field {}
}
