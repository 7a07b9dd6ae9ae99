package regionsim.keys.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import regionsim.numeric.Bisection;

/** Cuts a range into segments of one id each. An id must never recur after it has changed. */
final class SegmentFinder {
  private SegmentFinder() {}

  /** Returns the segments in order, or none if there are more than the limit. */
  static List<Stratum> split(Stratum all, LongUnaryOperator segment, double limit) {
    if (segment.applyAsLong(all.low()) == segment.applyAsLong(all.high())) {
      return List.of(all);
    }
    long end = end(all.middle(), all.high(), 0, segment);
    if (end < all.high()) {
      long next = end(end + 1, all.high(), 0, segment);
      // One short segment in the middle shows at once that there will be far too many.
      if (next < all.high() && all.count() / (double) (next - end) > 8 * limit) {
        return List.of();
      }
    }
    List<Stratum> segments = new ArrayList<>();
    long length = 0;
    for (long low = all.low(); segments.size() < limit; low = end + 1) {
      end = end(low, all.high(), length, segment);
      length = end - low;
      segments.add(all.slice(low, end));
      if (end == all.high()) {
        return segments;
      }
    }
    return List.of();
  }

  /** The last number of the segment that holds {@code from}, probably {@code guess} further on. */
  static long end(long from, long last, long guess, LongUnaryOperator segment) {
    long own = segment.applyAsLong(from);
    long hint = from + Math.min(guess, last - from);
    return Bisection.last(from, last, hint, n -> segment.applyAsLong(n) == own);
  }
}
