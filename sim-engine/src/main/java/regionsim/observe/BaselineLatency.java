package regionsim.observe;

import java.util.Arrays;

/** Tracks the p99 of a calm window, taken as the lower quartile over all windows so far. */
final class BaselineLatency {
  private long[] windowsByBin = new long[0];
  private long windows;
  private int quartileBin;
  private long belowQuartile;

  /** Adds a window, and says whether both its p99 and the bound are above the baseline. */
  boolean isExceeded(double p99, double bound) {
    int bin = LatencyHistogram.binOf(p99);
    if (bin >= windowsByBin.length) {
      windowsByBin = Arrays.copyOf(windowsByBin, bin + 1);
    }
    windowsByBin[bin]++;
    long rank = windows++ / 4;
    belowQuartile += bin < quartileBin ? 1 : 0;
    while (belowQuartile > rank) {
      belowQuartile -= windowsByBin[--quartileBin];
    }
    while (belowQuartile + windowsByBin[quartileBin] <= rank) {
      belowQuartile += windowsByBin[quartileBin++];
    }
    return bin > quartileBin && LatencyHistogram.binOf(bound) > quartileBin;
  }
}
