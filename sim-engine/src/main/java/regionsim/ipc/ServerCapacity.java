package regionsim.ipc;

import org.jspecify.annotations.Nullable;
import regionsim.fs.DiskConditions;
import regionsim.fs.SyncStalls;
import regionsim.observe.Origin;
import regionsim.scenario.Hardware;

/** What a server has of each {@link Resource} each second, beside its background work. */
final class ServerCapacity {
  /** A change is worth a new plan from this share of a capacity, or five times it of a wait. */
  private static final double FELT = 0.02;

  final DiskConditions disk;
  final int drives;
  private final double seek;
  private final double shortestMiss;
  private final double[] amounts = new double[Resource.COUNT];

  ServerCapacity(Hardware hardware, DiskConditions disk) {
    this.disk = disk;
    drives = hardware.drives();
    seek = 1 / hardware.iops();
    shortestMiss = seek + hardware.put();
    for (Resource resource : Resource.ALL) {
      amounts[resource.ordinal()] =
          switch (resource) {
            case PROCESSORS -> disk.cores();
            case DRIVES -> drives * disk.readRoom();
            case WAL -> disk.walBytes();
            case FORCED_SYNCS -> seek / (seek + disk.streamWait());
            case ROW_LOCK -> 1 - disk.stalls().share();
            case LINK_IN -> disk.linkIn();
            case LINK_OUT -> disk.linkOut();
          };
    }
  }

  double of(int resource) {
    return amounts[resource];
  }

  /** Whether requests that ask so much would notice the change to another capacity. */
  boolean differsFrom(ServerCapacity next, ResourceUse use) {
    for (int resource = 0; resource < amounts.length; resource++) {
      double before = use.share(resource, this);
      double after = use.share(resource, next);
      if (Math.max(before, after) > 0.5 && Math.abs(after - before) > FELT * before) {
        return true;
      }
    }
    return (use.walBytes() > 0 && stallsDiffer(next.disk.stalls()))
        || (use.seeks() > 0 && streamsDiffer(next.disk));
  }

  private boolean stallsDiffer(SyncStalls next) {
    SyncStalls stalls = disk.stalls();
    return Math.abs(next.share() - stalls.share()) > 5 * FELT * stalls.share()
        || !isAlike(stalls.origin(), next.origin());
  }

  private boolean streamsDiffer(DiskConditions next) {
    double wait = disk.streamWait();
    return Math.abs(next.streamWait() - wait) > 5 * FELT * (wait + shortestMiss)
        || (wait > shortestMiss && !isAlike(disk.origin(), next.origin()));
  }

  private static boolean isAlike(@Nullable Origin one, @Nullable Origin other) {
    return one == null || other == null || one.cause() == other.cause();
  }
}
