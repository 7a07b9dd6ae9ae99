package regionsim.keys.space;

import java.util.BitSet;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** One part of the key, with the literal bytes after it. A null cell holds no request. */
public interface KeyLevel {
  /** A value, the requests that have it, and a fraction of those. */
  record Pick(String value, RequestSet cell, double fraction) {}

  /** The lengths that values can have. */
  BitSet widths();

  double meanWidth();

  /** The requests of the cell whose value is at least {@code from} and below {@code to}. */
  @Nullable RequestSet between(RequestSet cell, String from, @Nullable String to);

  /** The requests of the cell that have the value. */
  @Nullable RequestSet at(RequestSet cell, String value);

  /**
   * The value with a fraction of the cell's surviving writes below it. {@code kept} gives the
   * fraction that survives from a row's weight, and is null if all do.
   */
  Pick pick(RequestSet cell, double fraction, @Nullable DoubleUnaryOperator kept);
}
