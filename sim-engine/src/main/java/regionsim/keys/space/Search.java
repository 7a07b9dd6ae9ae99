package regionsim.keys.space;

import java.util.function.LongPredicate;

/** Bisection over whole numbers. */
public final class Search {
  private Search() {}

  /** The first number from {@code from} up to {@code to} that passes, or else {@code to}. */
  public static long first(long from, long to, LongPredicate passes) {
    long low = from;
    long high = to;
    while (low < high) {
      long middle = low + ((high - low) >>> 1);
      if (passes.test(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  /**
   * The last number up to and including {@code last} for which a test still holds that holds for
   * {@code first}. It takes few steps if the answer is near the hint.
   */
  public static long last(long first, long last, long hint, LongPredicate holds) {
    long low = first;
    long high = last;
    boolean upwards = holds.test(hint);
    if (upwards) {
      low = hint;
    } else {
      high = hint - 1;
    }
    for (long step = 1; step > 0 && step <= high - low; step *= 2) {
      long probe = upwards ? low + step : high - step + 1;
      boolean held = holds.test(probe);
      low = held ? probe : low;
      high = held ? high : probe - 1;
      if (held != upwards) {
        break;
      }
    }
    return first(low, high, x -> !holds.test(x + 1));
  }

  /** The index of the last entry of a rising array that is at most the value, or else 0. */
  public static int floor(double[] rising, double value) {
    int low = 0;
    int high = rising.length - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (rising[middle] <= value) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }
}
