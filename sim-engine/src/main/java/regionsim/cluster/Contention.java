package regionsim.cluster;

import org.jspecify.annotations.Nullable;
import regionsim.observe.LatencyHistogram;
import regionsim.observe.Origin;
import regionsim.observe.RequestOutcomes;

/** What slowed the requests that a server answered at once, during one stretch of time. */
final class Contention {
  /** The queueing formulas diverge at full use, where a backlog takes over from them. */
  private static final double BUSIEST = 0.99;

  /** The wait for a handler. */
  private double queueing;

  private @Nullable Origin queueOrigin;
  private double diskShare;
  private double diskWait;
  private @Nullable Origin diskOrigin;

  /** Sakasegawa's approximation of the wait in a queue with several servers. */
  void setUse(double use, double handlers, double meanService, Origin origin) {
    double busy = Math.min(use, BUSIEST);
    queueing =
        meanService
            * StrictMath.pow(busy, Math.sqrt(2 * (handlers + 1)) - 1)
            / (handlers * (1 - busy));
    queueOrigin = origin;
  }

  /** A share of the WAL syncs met background work on the disk, and waited this long on average. */
  void setDisk(double share, double wait, @Nullable Origin origin) {
    diskShare = share;
    diskWait = wait;
    diskOrigin = origin;
  }

  double meanDiskWait() {
    return diskShare * diskWait;
  }

  /** A request meets the disk if it waits for the WAL, or for a block that is not cached. */
  void serve(
      double count,
      Cost cost,
      boolean syncs,
      @Nullable Origin missOrigin,
      RequestOutcomes requests) {
    double missed = count * cost.missShare();
    if (missed < count) {
      serve(count - missed, cost.median(), syncs ? diskShare : 0, requests);
    }
    if (missed > 0 && missOrigin != null) {
      serve(missed, cost.median() + cost.missTime(), diskShare, requests);
      requests.slowed(missed, cost.missTime(), missOrigin);
    }
  }

  private void serve(double count, double service, double meetsDisk, RequestOutcomes requests) {
    // A queue moves at the pace of the server's mean request, not of this one.
    double median = service + queueing;
    requests.served(count * (1 - meetsDisk), median);
    if (meetsDisk > 0) {
      requests.served(count * meetsDisk, median + diskWait / LatencyHistogram.MEAN_OVER_MEDIAN);
    }
    if (meetsDisk > 0 && diskOrigin != null) {
      requests.slowed(count * meetsDisk, diskWait, diskOrigin);
    }
    // Below a tenth of the service time it cannot be what makes a window stand out.
    if (queueing > 0.1 * service && queueOrigin != null) {
      requests.slowed(count, queueing, queueOrigin);
    }
  }
}
