package regionsim.client;

import regionsim.clock.Clock;
import regionsim.clock.Ramp;

/**
 * The requests of a read that wait because one of their parallel scans meets a closed region. A
 * request is charged to one region, whose retries follow it. This holds back as many more as also
 * need a closed region, and lets them go in step with those retries.
 */
public final class FanOut {
  /** A closed share below this is the rounding of running sums. */
  private static final double NONE = 1e-12;

  /** The requests that are charged to closed regions and have not finished. */
  private final Ramp charged;

  /** The others that wait with them. */
  private final Ramp held;

  /** Of the held, those that are yet to be left out of what open regions report as ended. */
  private final Ramp owed;

  // Over the closed regions: their share, how many of them every request needs, and the logarithm
  // of the chance that a request needs none of the rest.
  private double closedShare;
  private int alwaysNeeded;
  private double logOfMissing;

  /**
   * A region's part in a read.
   *
   * @param scans how many of them a request sends side by side
   */
  public record Part(double share, double scans) {
    public static final Part NONE = new Part(0, 1);
  }

  FanOut(Clock clock) {
    charged = new Ramp(clock);
    held = new Ramp(clock);
    owed = new Ramp(clock);
  }

  /** Replaces a closed region's part, at the read's present rate. An open one has none. */
  public void replace(Part old, Part now, double rate) {
    count(old, -1);
    count(now, 1);
    if (closedShare < NONE) {
      closedShare = 0;
      logOfMissing = 0;
    }
    double blocked = alwaysNeeded > 0 ? 1 : -StrictMath.expm1(logOfMissing);
    charged.setRate(rate * closedShare);
    held.setRate(rate * Math.max(0, blocked - closedShare));
    owed.setRate(held.rate());
  }

  /** What is left of so many requests that ended at an open region, without those that wait. */
  public double withoutHeld(double ended) {
    double taken = Math.min(ended, owed.value());
    if (taken > 0) {
      owed.add(-taken);
    }
    return ended - taken;
  }

  /** So many retries have finished. Returns how many requests finish for each of them. */
  double release(double finished) {
    double own = charged.value();
    if (own <= 0 || finished <= 0) {
      return 1;
    }
    double freed = held.value() * Math.min(1, finished / own);
    charged.set(Math.max(0, own - finished));
    held.add(-freed);
    return 1 + freed / finished;
  }

  /** The requests that wait beyond those that the regions' retries hold. */
  public double waiting() {
    return held.value() - owed.value();
  }

  /** How many requests wait for each that is retrying. */
  public double perRetry() {
    return charged.value() > NONE
        ? 1 + held.value() / charged.value()
        : charged.rate() > 0 ? 1 + held.rate() / charged.rate() : 1;
  }

  private void count(Part part, int sign) {
    double needed = part.share * part.scans;
    closedShare += sign * part.share;
    alwaysNeeded += needed >= 1 ? sign : 0;
    logOfMissing += needed < 1 ? sign * StrictMath.log1p(-needed) : 0;
  }
}
