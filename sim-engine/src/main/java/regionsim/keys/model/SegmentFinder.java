package regionsim.keys.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import regionsim.numeric.Bisection;

/** Cuts numbers into stretches over which a function, which never returns to a value, stays put. */
final class SegmentFinder {
  private SegmentFinder() {}

  /** The stretches, or none if there are more than the limit. */
  static List<Stratum> split(Stratum all, LongUnaryOperator lap, double limit) {
    if (lap.applyAsLong(all.low()) == lap.applyAsLong(all.high())) {
      return List.of(all);
    }
    long end = end(all.middle(), all.high(), 0, lap);
    if (end < all.high()) {
      long next = end(end + 1, all.high(), 0, lap);
      // A lap in the middle tells at once that there will be far too many.
      if (next < all.high() && all.count() / (double) (next - end) > 8 * limit) {
        return List.of();
      }
    }
    List<Stratum> laps = new ArrayList<>();
    long length = 0;
    for (long low = all.low(); laps.size() < limit; low = end + 1) {
      end = end(low, all.high(), length, lap);
      length = end - low;
      laps.add(all.slice(low, end));
      if (end == all.high()) {
        return laps;
      }
    }
    return List.of();
  }

  /** The last number of the lap that holds {@code from}, probably {@code guess} further on. */
  static long end(long from, long last, long guess, LongUnaryOperator lap) {
    long own = lap.applyAsLong(from);
    long hint = from + Math.min(guess, last - from);
    return Bisection.last(from, last, hint, n -> lap.applyAsLong(n) == own);
  }
}
