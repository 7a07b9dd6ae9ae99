package regionsim.scenarios.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.util.ArithmeticUtils;

/**
 * How closely one operation's requests bunch within a second. For windows of several lengths it
 * finds the most requests that any holds, wherever in the second that is. That decides the longest
 * queue at a server of any speed, as the arrival curve of network calculus does.
 */
final class BurstProfile {
  /** As many as a rowkey's duty cycle has, so that a server can add the two. */
  private static final int SLOTS = 240;

  private static final int[] WINDOWS = {1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 120, 180};

  /** Rows may be a little out of order, so this many seconds are counted at a time. */
  private static final int OPEN_SECONDS = 8;

  /** A second with fewer requests counts as even. */
  private static final int FEWEST = 64;

  /** The fullest of a second's windows lies this many standard deviations up only by design. */
  private static final double BEYOND_CHANCE = 5;

  /** Bursts count if they bring this share of the requests forward; a coarse clock brings less. */
  private static final double LEAST_EXCESS = 0.02;

  private final Second[] open = new Second[OPEN_SECONDS];

  /** By window, the requests beyond an even spread, summed over the seconds. */
  private final double[] excess = new double[WINDOWS.length];

  private long requests;

  /** The milliseconds that divide all the times. Nothing is known of shorter stretches. */
  private int grain = 1000;

  private static final class Second {
    long index = -1;
    int count;
    final int[] slots = new int[SLOTS];
  }

  BurstProfile() {
    Arrays.setAll(open, i -> new Second());
  }

  void add(long millis) {
    int within = Math.floorMod(millis, 1000);
    long index = Math.floorDiv(millis, 1000);
    grain = grain == 1 ? 1 : ArithmeticUtils.gcd(grain, within);
    requests++;
    Second second = open[Math.floorMod(index, OPEN_SECONDS)];
    if (index > second.index) {
      close(second);
      second.index = index;
    }
    if (index == second.index) {
      second.count++;
      second.slots[within * SLOTS / 1000]++;
    }
  }

  private void close(Second second) {
    for (int i = 0; i < WINDOWS.length && second.count >= FEWEST; i++) {
      double millis = 1000.0 * WINDOWS[i] / SLOTS;
      double ticks = Math.min(1000, Math.ceil(millis / grain) * grain);
      double even = second.count * ticks / 1000;
      int most = fullest(second.slots, WINDOWS[i]);
      if (most > even + BEYOND_CHANCE * (1 + Math.sqrt(even * (1 - ticks / 1000)))) {
        excess[i] += (most - even) * millis / ticks;
      }
    }
    second.count = 0;
    Arrays.fill(second.slots, 0);
  }

  /** The window wraps round, since a burst may straddle two seconds. */
  private static int fullest(int[] slots, int window) {
    int inside = 0;
    int most = 0;
    for (int end = 0; end < SLOTS + window; end++) {
      inside += slots[end < SLOTS ? end : end - SLOTS] - (end < window ? 0 : slots[end - window]);
      most = Math.max(most, inside);
    }
    return most;
  }

  /** The rate in each slot of a mean second over its mean, highest first; empty if it is even. */
  List<Double> finish() {
    Arrays.stream(open).forEach(this::close);
    if (Arrays.stream(excess).max().orElseThrow() < LEAST_EXCESS * (double) requests) {
      return List.of();
    }
    List<Double> rates = new ArrayList<>();
    double sent = 0;
    for (int i = 0; i <= WINDOWS.length; i++) {
      int end = i < WINDOWS.length ? WINDOWS[i] : SLOTS;
      double due = end + (i < WINDOWS.length ? SLOTS * excess[i] / (double) requests : 0);
      double rate = Math.max(0, Math.min(SLOTS, due) - sent) / (end - rates.size());
      while (rates.size() < end) {
        rates.add(rate);
        sent += rate;
      }
    }
    return List.copyOf(rates);
  }
}
