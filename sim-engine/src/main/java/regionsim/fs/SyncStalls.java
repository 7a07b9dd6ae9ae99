package regionsim.fs;

import org.jspecify.annotations.Nullable;
import regionsim.observe.Origin;

/**
 * The stalls of WAL syncs on drives that write-back saturates. An hflush only writes to the page
 * cache, but that write waits whenever ext4's journal commits, until the data in flight is stored.
 *
 * @param share of the time
 * @param length of one, in seconds
 * @param origin null if there are none
 */
public record SyncStalls(double share, double length, @Nullable Origin origin) {
  public static final SyncStalls NONE = new SyncStalls(0, 0, null);

  /** ext4's commit interval. */
  private static final double COMMIT_PERIOD = 5;

  /** The least that Linux writes back of one file at a time: MIN_WRITEBACK_PAGES. */
  private static final double CHUNK = 4 << 20;

  /** Syncs get through for this share of the time, however slow the drives. */
  private static final double LEAST_OPEN = 0.5;

  /** How many streams so many WALs count as. One that fills no chunk between commits is less. */
  static double streams(int wals, double rate) {
    return Math.min(wals, rate * COMMIT_PERIOD / CHUNK);
  }

  /** The stalls of one DataNode that writes back so many streams, at this speed in all. */
  static SyncStalls of(double streams, int drives, double speed, Origin origin) {
    double length = Math.min(LEAST_OPEN * COMMIT_PERIOD, Math.max(drives, streams) * CHUNK / speed);
    return new SyncStalls(length / COMMIT_PERIOD, length, origin);
  }

  /** Those of a sync that waits for these DataNodes and for so many like the other. */
  public SyncStalls plus(SyncStalls other, double times) {
    double more = other.share * times;
    if (more == 0) {
      return this;
    }
    return new SyncStalls(
        Math.min(1 - LEAST_OPEN, share + more),
        (share * length + more * other.length) / (share + more),
        more > share ? other.origin : origin);
  }
}
