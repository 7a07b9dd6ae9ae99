package regionsim.reads;

import java.util.function.DoubleUnaryOperator;

/**
 * Models a cache that drops the least recently used, by Che's approximation: a block stays for a
 * fixed time after it was last read, and that time is whatever fills the cache. Unlike HBase's
 * caches, it does not favour reread or in-memory blocks.
 */
public final class BlockCache {
  private static final double TOLERANCE = 0.02;
  private static final int MOST_STEPS = 30;

  private double residence = 1;

  /**
   * How long a block stays, starting the search from the last answer; infinite if all fit.
   *
   * @param held the bytes that the cache would hold if blocks stayed for a given time
   */
  public double residence(DoubleUnaryOperator held, double capacity) {
    if (capacity <= 0) {
      return 0;
    }
    if (held.applyAsDouble(Double.POSITIVE_INFINITY) <= capacity) {
      return Double.POSITIVE_INFINITY;
    }
    double tooShort = 0;
    double tooLong = Double.POSITIVE_INFINITY;
    for (int step = 0; step < MOST_STEPS; step++) {
      double ratio = capacity / Math.max(1, held.applyAsDouble(residence));
      tooShort = ratio > 1 ? residence : tooShort;
      tooLong = ratio < 1 ? residence : tooLong;
      // Blocks that are read grow no faster than the time, but a file cached whole can overshoot.
      double scaled = residence * ratio;
      residence = scaled > tooShort && scaled < tooLong ? scaled : Math.sqrt(tooShort * tooLong);
      if (Math.abs(ratio - 1) < TOLERANCE) {
        residence = scaled;
        break;
      }
    }
    return residence;
  }
}
