package regionsim.keys.space;

import java.util.BitSet;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** One part of the key, with the literal bytes after it. A null cell holds no request. */
public interface Level {
  /** A value, the requests that have it, and a fraction of those. */
  record Pick(String value, Cell cell, double fraction) {}

  /** The lengths that values can have. */
  BitSet widths();

  double meanWidth();

  /** The requests of the cell whose value is at least {@code from} and below {@code to}. */
  @Nullable Cell between(Cell cell, String from, @Nullable String to);

  /** The requests of the cell that have the value. */
  @Nullable Cell at(Cell cell, String value);

  /**
   * The value with a fraction of the cell's surviving writes below it. {@code kept} gives the
   * fraction that survives from a row's weight, and is null if all do.
   */
  Pick pick(Cell cell, double fraction, @Nullable DoubleUnaryOperator kept);
}
