package regionsim.keys.space;

import java.util.BitSet;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** One part of the key, with the literal bytes after it. Null stands for an empty set. */
public interface KeyLevel {
  /** A value, the requests that have it, and how far into those the wanted quantile lies. */
  record Pick(String value, RequestSet set, double fraction) {}

  /** The lengths that values can have. */
  BitSet widths();

  double meanWidth();

  /** The requests of the set whose value is at least {@code from} and below {@code to}. */
  @Nullable RequestSet between(RequestSet set, String from, @Nullable String to);

  /** The requests of the set that have the value. */
  @Nullable RequestSet at(RequestSet set, String value);

  /**
   * The value with a fraction of the set's surviving writes below it. {@code kept} maps a row's
   * weight to the fraction of its writes that survives, and is null if all do.
   */
  Pick pick(RequestSet set, double fraction, @Nullable DoubleUnaryOperator kept);
}
