package regionsim.reads;

import java.util.List;

/**
 * One server's caches: LruBlockCache on the heap, any BucketCache, and Linux's page cache. As in
 * CombinedBlockCache, a BucketCache takes all data blocks and leaves the heap to the others.
 */
public final class CacheLevels {
  /** What was written so lately is still dirty, and so in the page cache whatever its size. */
  static final double DIRTY_SECONDS = 30;

  /** Linux keeps pages that are read again on a list of their own, of at least half the cache. */
  private static final double MOST_FOR_WRITES = 0.5;

  private final BlockCache heap = new BlockCache();
  private final BlockCache bucket = new BlockCache();
  private final BlockCache pages = new BlockCache();

  /**
   * The bytes that each cache can hold.
   *
   * @param bucket 0 if there is no BucketCache
   * @param written bytes a second that go through the page cache as they are written
   */
  public record Capacities(double heap, double bucket, double pages, double written) {}

  /** How long a block stays after it was last read; {@code meta} is for index and bloom blocks. */
  public record Residences(double data, double meta, double pages) {}

  public Residences fill(List<CachedFile> data, List<CachedFile> meta, Capacities room) {
    boolean combined = room.bucket > 0;
    double onHeap =
        heap.residence(time -> cached(meta, time) + (combined ? 0 : cached(data, time)), room.heap);
    double ofData = combined ? bucket.residence(time -> cached(data, time), room.bucket) : onHeap;
    double inPages =
        pages.residence(
            time -> paged(data, time) + paged(meta, time) + written(room, time), room.pages);
    return new Residences(ofData, onHeap, inPages);
  }

  private static double written(Capacities room, double time) {
    return room.written > 0 ? Math.min(MOST_FOR_WRITES * room.pages, room.written * time) : 0;
  }

  private static double cached(List<CachedFile> files, double residence) {
    double bytes = 0;
    for (CachedFile file : files) {
      bytes += file.cachedBytes(residence);
    }
    return bytes;
  }

  private static double paged(List<CachedFile> files, double residence) {
    double bytes = 0;
    for (CachedFile file : files) {
      bytes += file.pageBytes(residence);
    }
    return bytes;
  }
}
