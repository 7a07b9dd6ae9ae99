package regionsim.ipc;

import regionsim.fs.Disk;
import regionsim.result.Cause;

/** What a flow of requests asks of one server each second. */
final class ResourceUse {
  /** Half the sum of the squared variations of random arrivals and of a drive's even service. */
  private static final double DRIVE_QUEUEING = 0.55;

  private static final int DRIVES = Resource.DRIVES.ordinal();

  private final double[] amounts = new double[Resource.COUNT];
  private double requests;
  private double handlerSeconds;
  private double seeks;
  private double readBytes;
  private boolean syncs;

  void add(RequestCost cost, double rate) {
    if (rate > 0) {
      requests += rate;
      handlerSeconds += rate * cost.handler;
      seeks += rate * cost.seeks;
      readBytes += rate * cost.work.reads().bytes();
      syncs |= cost.sync > 0;
      for (int resource = 0; resource < amounts.length; resource++) {
        amounts[resource] += rate * cost.demand(resource);
      }
    }
  }

  double requests() {
    return requests;
  }

  double walBytes() {
    return amounts[Resource.WAL.ordinal()];
  }

  double seeks() {
    return seeks;
  }

  double share(int resource, ServerCapacity capacity) {
    return amounts[resource] / capacity.of(resource);
  }

  Disk.Foreground foreground(int drives) {
    double sent = amounts[Resource.LINK_OUT.ordinal()];
    return new Disk.Foreground(
        walBytes(),
        amounts[DRIVES] / drives,
        seeks,
        readBytes,
        sent,
        amounts[Resource.PROCESSORS.ordinal()]);
  }

  /** The share that it takes of the scarcest resource, or of so many handlers. */
  double of(ServerCapacity capacity, int handlers) {
    return Math.max(ofHardware(capacity), ofHandlers(capacity, handlers));
  }

  double ofHardware(ServerCapacity capacity) {
    return share(scarcest(capacity).ordinal(), capacity);
  }

  /**
   * Requests hold their handlers while they queue for the drives, and that queue grows with the
   * load. So this is the factor by which the load must shrink for service, the waits for streams
   * and a Pollaczek-Khinchine queue at each drive to hold all the handlers: the root of a
   * quadratic.
   */
  private double ofHandlers(ServerCapacity capacity, int handlers) {
    double serving = serving(capacity, handlers);
    double drives = share(DRIVES, capacity);
    double behindStreams = seeks * capacity.disk.streamWait() / handlers;
    double queueing = capacity.drives * DRIVE_QUEUEING * drives * drives / handlers;
    double sum = serving + drives + behindStreams;
    return (sum + Math.sqrt(Math.max(0, sum * sum - 4 * (serving * drives - queueing)))) / 2;
  }

  /** The share of the handlers that service alone takes. A stalled WAL soon holds them all. */
  double serving(ServerCapacity capacity, int handlers) {
    return handlerSeconds / handlers / (syncs ? 1 - capacity.disk.stalls().share() : 1);
  }

  private Resource scarcest(ServerCapacity capacity) {
    int scarcest = 0;
    for (int resource = 1; resource < amounts.length; resource++) {
      scarcest = share(resource, capacity) > share(scarcest, capacity) ? resource : scarcest;
    }
    return Resource.ALL.get(scarcest);
  }

  /** Handlers that mostly wait for something else are not to blame. */
  Cause bottleneck(ServerCapacity capacity, int handlers) {
    Resource scarcest = scarcest(capacity);
    double most = share(scarcest.ordinal(), capacity);
    if (most >= ofHandlers(capacity, handlers)) {
      return scarcest.cause;
    }
    double onDrives = amounts[DRIVES] + seeks * capacity.disk.streamWait();
    if (onDrives < handlerSeconds / 2 && share(DRIVES, capacity) < serving(capacity, handlers)) {
      return Cause.HANDLERS;
    }
    return amounts[Resource.FORCED_SYNCS.ordinal()] > 0 ? Cause.WAL : Cause.READS;
  }

  /** Whether its reads lose more time to streams than they take themselves. */
  boolean waitsForStreams(ServerCapacity capacity) {
    return seeks * capacity.disk.streamWait() > amounts[DRIVES] / 2;
  }
}
