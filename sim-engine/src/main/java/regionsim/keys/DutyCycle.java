package regionsim.keys;

/**
 * How a range's share comes and goes under a key that turns too quickly to follow event by event.
 * All ranges of one source have the same slots, so their shares can be added slot by slot.
 *
 * @param shares in consecutive slots of time, after which they begin again
 * @param length of a slot, in seconds if it is {@code timed}, or else in the workload's requests
 * @param origin where the first slot begins, in the same unit
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record DutyCycle(double[] shares, double length, double origin, boolean timed) {
  // A hot spot counts once it has lasted a second, and for more requests than call queues hold.
  private static final double MOMENT_SECONDS = 1;
  private static final double MOMENT_REQUESTS = 300;

  /** The length of a slot while the workload sends so many requests a second. */
  public double seconds(double rate) {
    return timed ? length : length / rate;
  }

  /** The slot of a request. A hash has no cycle, so its slots stand for later values too. */
  public int slotAt(double time, double ordinal) {
    return Math.floorMod(
        (long) Math.floor(((timed ? time : ordinal) - origin) / length), shares.length);
  }

  public DutyCycle with(double[] otherShares) {
    return new DutyCycle(otherShares, length, origin, timed);
  }

  /** How long a moment lasts at so many requests a second. */
  public static double moment(double rate) {
    return Math.max(MOMENT_SECONDS, MOMENT_REQUESTS / rate);
  }

  /** How many slots make one moment, over which skew is judged. */
  private int slotsInMoment(double rate) {
    return (int) Math.max(1, Math.min(shares.length, Math.round(moment(rate) / seconds(rate))));
  }

  /** The mean share in the moment that begins with a slot. */
  public double inMoment(int slot, double rate) {
    int count = slotsInMoment(rate);
    double sum = 0;
    for (int i = 0; i < count; i++) {
      sum += shares[(slot + i) % shares.length];
    }
    return sum / count;
  }

  /** The mean share in the moment that begins with each slot. */
  public double[] byMoment(double rate) {
    int count = slotsInMoment(rate);
    double[] means = new double[shares.length];
    double sum = 0;
    for (int i = 0; i < count; i++) {
      sum += shares[i];
    }
    for (int i = 0; i < means.length; i++) {
      means[i] = Math.max(0, sum / count);
      sum += shares[(i + count) % shares.length] - shares[i];
    }
    return means;
  }
}
