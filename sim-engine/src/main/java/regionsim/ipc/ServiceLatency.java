package regionsim.ipc;

import org.jspecify.annotations.Nullable;
import regionsim.fs.Disk;
import regionsim.observe.LatencyHistogram;
import regionsim.observe.Origin;
import regionsim.observe.RequestOutcomes;

/**
 * The latency of requests that meet no backlog: their service, and waits for a handler and the
 * disk.
 */
final class ServiceLatency {
  /** The queueing formulas diverge at full use, where a backlog takes over from them. */
  private static final double BUSIEST = 0.99;

  /** The wait for a handler. */
  private double queueing;

  private @Nullable Origin queueOrigin;
  private Disk.SyncDelay disk = Disk.SyncDelay.NONE;

  /** Sakasegawa's approximation of the wait in a queue with several servers. */
  void setUse(double use, double handlers, double meanService, Origin origin) {
    double busy = Math.min(use, BUSIEST);
    queueing =
        meanService
            * StrictMath.pow(busy, Math.sqrt(2 * (handlers + 1)) - 1)
            / (handlers * (1 - busy));
    queueOrigin = origin;
  }

  void setDisk(Disk.SyncDelay delay) {
    disk = delay;
  }

  /** A request meets the disk if it waits for the WAL, or for a block that is not cached. */
  void serve(
      double count,
      RequestCost cost,
      boolean syncs,
      @Nullable Origin missOrigin,
      RequestOutcomes requests) {
    double missed = count * cost.missShare();
    if (missed < count) {
      serve(count - missed, cost.median(), syncs ? disk.share() : 0, requests);
    }
    if (missed > 0 && missOrigin != null) {
      serve(missed, cost.median() + cost.missTime(), disk.share(), requests);
      requests.slowed(missed, cost.missTime(), missOrigin);
    }
  }

  private void serve(double count, double service, double meetsDisk, RequestOutcomes requests) {
    // A queue moves at the pace of the server's mean request, not of this one.
    double median = service + queueing;
    requests.served(count * (1 - meetsDisk), median);
    if (meetsDisk > 0) {
      requests.served(
          count * meetsDisk, median + disk.meanWait() / LatencyHistogram.MEAN_OVER_MEDIAN);
    }
    Origin diskOrigin = disk.origin();
    if (meetsDisk > 0 && diskOrigin != null) {
      requests.slowed(count * meetsDisk, disk.meanWait(), diskOrigin);
    }
    // Below a tenth of the service time it cannot be what makes a window stand out.
    if (queueing > 0.1 * service && queueOrigin != null) {
      requests.slowed(count, queueing, queueOrigin);
    }
  }
}
