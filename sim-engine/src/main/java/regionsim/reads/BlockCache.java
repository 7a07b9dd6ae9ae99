package regionsim.reads;

import java.util.List;

/**
 * Models HBase's {@code LruBlockCache} by Che's approximation: a block stays for a fixed time after
 * it was last read, and that time is whatever fills the cache. Unlike HBase's cache, it does not
 * favour reread or in-memory blocks.
 */
public final class BlockCache {
  private static final double TOLERANCE = 0.02;
  private static final int MOST_STEPS = 30;

  private double residence = 1;

  /** How long a block stays, starting the search from the last answer; infinite if all fit. */
  public double residence(List<CachedFile> files, double capacity) {
    if (capacity <= 0) {
      return 0;
    }
    if (cachedBytes(files, Double.POSITIVE_INFINITY) <= capacity) {
      return Double.POSITIVE_INFINITY;
    }
    // The bytes grow no faster than the time, so scaling by the shortfall never overshoots.
    for (int step = 0; step < MOST_STEPS; step++) {
      double ratio = capacity / Math.max(1, cachedBytes(files, residence));
      residence *= ratio;
      if (Math.abs(ratio - 1) < TOLERANCE) {
        break;
      }
    }
    return residence;
  }

  private static double cachedBytes(List<CachedFile> files, double residence) {
    double bytes = 0;
    for (CachedFile file : files) {
      bytes += file.cachedBytes(residence);
    }
    return bytes;
  }
}
