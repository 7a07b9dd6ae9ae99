package regionsim.cluster;

import org.jspecify.annotations.Nullable;
import regionsim.observe.LatencyHistogram;
import regionsim.observe.Origin;
import regionsim.observe.Requests;

/** What slowed the requests that a server answered at once, during one stretch of time. */
final class Contention {
  /** The queueing formulas diverge at full use, where a backlog takes over from them. */
  private static final double BUSIEST = 0.99;

  /** The wait for a handler, in service times. */
  private double queueing;

  private @Nullable Origin queueOrigin;
  private double diskShare;
  private double diskWait;
  private @Nullable Origin diskOrigin;

  /** Sakasegawa's approximation of the wait in a queue with several servers. */
  void setUse(double use, double handlers, Origin origin) {
    double busy = Math.min(use, BUSIEST);
    queueing = StrictMath.pow(busy, Math.sqrt(2 * (handlers + 1)) - 1) / (handlers * (1 - busy));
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

  void serve(double count, double service, Requests requests) {
    double median = service * (1 + queueing);
    requests.served(count * (1 - diskShare), median);
    if (diskShare > 0) {
      requests.served(count * diskShare, median + diskWait / LatencyHistogram.MEAN_OVER_MEDIAN);
    }
    if (diskShare > 0 && diskOrigin != null) {
      requests.slowed(count * diskShare, diskWait, diskOrigin);
    }
    // Below a tenth of the service time it cannot be what makes a window stand out.
    if (queueing > 0.1 && queueOrigin != null) {
      requests.slowed(count, service * queueing, queueOrigin);
    }
  }
}
