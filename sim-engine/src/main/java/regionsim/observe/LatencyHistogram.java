package regionsim.observe;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Erf;
import org.jspecify.annotations.Nullable;
import regionsim.numeric.Bisection;

/**
 * A latency distribution in bins 1% wide, as a mixture of log-normals and exact delays.
 * HdrHistogram does not serve: counts are fractions, and a log-normal must cost one addition.
 */
public final class LatencyHistogram {
  private static final double SHORTEST = 1e-6;
  private static final double WIDTH = 0.01;
  private static final int BINS = 3600;
  private static final int MAX_SLICES = 32;

  /** For each width, the share of a log-normal beyond each bin, with its median in the middle. */
  private static final double[][] TAILS =
      Arrays.stream(LatencyHump.SIGMAS).mapToObj(LatencyHistogram::tail).toArray(double[][]::new);

  private static final double[] LATENCY =
      IntStream.range(0, BINS).mapToDouble(bin -> SHORTEST * StrictMath.exp(bin * WIDTH)).toArray();

  private static final double HALF_A_BIN = StrictMath.exp(WIDTH / 2);

  /** A double's exponent and first seven bits name a slot within a bin, with no logarithm. */
  private static final int SLOT_SHIFT = 45;

  private static final int FIRST_SLOT = slotOf(SHORTEST);
  private static final short[] BIN_BY_SLOT = binsBySlot();

  /** By width; each is made when it is first used. */
  private final @Nullable Bins[] logNormals = new Bins[LatencyHump.SIGMAS.length];

  private final Bins exact = new Bins();
  private double total;

  /** The bins of the last median, high quantile and maximum. One window is much like the next. */
  private final int[] lastFound = new int[3];

  private static double[] tail(double sigma) {
    int reach = (int) (7 * sigma / WIDTH);
    return IntStream.rangeClosed(-reach, reach)
        .mapToDouble(offset -> Erf.erfc((offset + 0.5) * WIDTH / sigma / Math.sqrt(2)) / 2)
        .toArray();
  }

  void add(double count, LatencyHump hump) {
    int width = hump.width();
    if (hump.wider() < 1) {
      logNormals(width).add(hump.bin(), count * (1 - hump.wider()));
    }
    if (hump.wider() > 0) {
      logNormals(width + 1).add(hump.widerBin(), count * hump.wider());
    }
    total += count;
  }

  private Bins logNormals(int width) {
    Bins bins = logNormals[width];
    if (bins == null) {
      bins = new Bins();
      logNormals[width] = bins;
    }
    return bins;
  }

  /** Adds requests whose latencies are spread evenly between two values, in either order. */
  void addRange(double count, double from, double to) {
    int slices = from == to ? 1 : Math.min(MAX_SLICES, Math.abs(binOf(to) - binOf(from)) + 1);
    double step = (to - from) / slices;
    double each = count / slices;
    for (int slice = 0; slice < slices; slice++) {
      exact.add(binOf(from + step * (slice + 0.5)), each);
    }
    total += count;
  }

  /** Adds this histogram to the other and empties it. */
  void drainInto(LatencyHistogram other) {
    for (int width = 0; width < logNormals.length; width++) {
      Bins bins = logNormals[width];
      if (bins != null) {
        bins.drainInto(other.logNormals(width));
      }
    }
    exact.drainInto(other.exact);
    other.total += total;
    total = 0;
  }

  void clear() {
    for (Bins bins : logNormals) {
      if (bins != null) {
        bins.clear();
      }
    }
    exact.clear();
    total = 0;
  }

  /** Returns NaN if the histogram is empty. */
  double quantile(double q) {
    return exceededBy(total * (1 - q), q <= 0.5 ? 0 : 1);
  }

  /** What the slowest request is likely to take; among very few, a high quantile. */
  double max() {
    return exceededBy(Math.min(0.5, total / 100), 2);
  }

  private double exceededBy(double beyond, int kind) {
    if (total <= 0) {
      return Double.NaN;
    }
    int low = exact.lowest;
    int high = exact.highest;
    for (int width = 0; width < logNormals.length; width++) {
      Bins bins = logNormals[width];
      if (bins != null && bins.size > 0) {
        int reach = TAILS[width].length / 2;
        low = Math.min(low, Math.max(0, bins.lowest - reach));
        high = Math.max(high, Math.min(BINS - 1, bins.highest + reach));
      }
    }
    int first = low;
    long hint = Math.max(low, Math.min(high, lastFound[kind]));
    lastFound[kind] =
        (int)
            Bisection.last(
                low, high, hint, bin -> bin == first || countBeyond((int) bin - 1) > beyond);
    return LATENCY[lastFound[kind]];
  }

  double countOver(double latency) {
    return countBeyond(binOf(latency));
  }

  private double countBeyond(int bin) {
    double count = 0;
    for (int width = 0; width < logNormals.length; width++) {
      Bins bins = logNormals[width];
      double[] tail = TAILS[width];
      for (int i = 0; bins != null && i < bins.size; i++) {
        int offset = bin - bins.used[i] + tail.length / 2;
        if (offset < tail.length) {
          count += bins.counts[bins.used[i]] * tail[Math.max(0, offset)];
        }
      }
    }
    for (int i = 0; i < exact.size; i++) {
      if (exact.used[i] > bin) {
        count += exact.counts[exact.used[i]];
      }
    }
    return count;
  }

  static int binOf(double latency) {
    double within = latency > SHORTEST ? latency : SHORTEST;
    within = within < LATENCY[BINS - 1] ? within : LATENCY[BINS - 1];
    int bin = BIN_BY_SLOT[slotOf(within) - FIRST_SLOT];
    return within >= LATENCY[bin] * HALF_A_BIN ? bin + 1 : bin;
  }

  private static int slotOf(double latency) {
    return (int) (Double.doubleToRawLongBits(latency) >> SLOT_SHIFT);
  }

  private static short[] binsBySlot() {
    short[] bins = new short[slotOf(LATENCY[BINS - 1]) - FIRST_SLOT + 1];
    short bin = 0;
    for (int slot = 0; slot < bins.length; slot++) {
      if (Double.longBitsToDouble((long) (FIRST_SLOT + slot) << SLOT_SHIFT)
          >= LATENCY[bin] * HALF_A_BIN) {
        bin++;
      }
      bins[slot] = bin;
    }
    return bins;
  }

  /** Counts by bin, with a list of the few bins in use. */
  private static final class Bins {
    final double[] counts = new double[BINS];
    final int[] used = new int[BINS];
    int size;
    int lowest = BINS;
    int highest;

    void add(int bin, double count) {
      if (count > 0) {
        if (counts[bin] == 0) {
          used[size++] = bin;
          lowest = Math.min(lowest, bin);
          highest = Math.max(highest, bin);
        }
        counts[bin] += count;
      }
    }

    void drainInto(Bins other) {
      for (int i = 0; i < size; i++) {
        other.add(used[i], counts[used[i]]);
      }
      clear();
    }

    void clear() {
      for (int i = 0; i < size; i++) {
        counts[used[i]] = 0;
      }
      size = 0;
      lowest = BINS;
      highest = 0;
    }
  }
}
