package regionsim.numeric;

import java.util.function.DoublePredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.LongPredicate;

/** Searches for the place where a test that changes only once does so. */
public final class Bisection {
  private Bisection() {}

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
   * The last number from {@code first} to {@code last} for which the test holds, or else {@code
   * first}.
   */
  public static long last(long first, long last, LongPredicate holds) {
    return first(first, last, x -> !holds.test(x + 1));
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
    return last(low, high, holds);
  }

  /** The index of the last of so many rising values that is at most the given one, or else 0. */
  public static int floor(int count, IntToDoubleFunction rising, double value) {
    return (int) first(0, count - 1, i -> !(rising.applyAsDouble((int) i + 1) <= value));
  }

  public static int floor(double[] rising, double value) {
    return floor(rising.length, i -> rising[i], value);
  }

  /**
   * The largest number from 0 up to {@code bound} for which the test holds. The search ends with
   * steps that are no longer than {@code absolute}, or than {@code relative} times the answer.
   */
  public static double largest(
      double bound, double absolute, double relative, DoublePredicate holds) {
    double found = 0;
    for (double step = bound / 2; step > absolute && step > relative * found; step /= 2) {
      found += holds.test(found + step) ? step : 0;
    }
    return found;
  }
}
