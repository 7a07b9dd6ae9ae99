package regionsim.reads;

import java.util.ArrayList;
import java.util.List;

/**
 * One file's data, index or bloom blocks in a server's caches, as expected counts and not as single
 * blocks.
 */
public final class CachedFile {
  private final double blocks;
  private final Sizes sizes;
  private final Ages ages;
  private final List<BlockDemand> demands = new ArrayList<>(2);

  /** The bytes of a block in HBase's caches, and on disk and in the page cache. */
  public record Sizes(double cached, double stored) {}

  /**
   * How long ago things happened to the file; infinite for what never did.
   *
   * @param readable when it came to this server, with nothing cached
   * @param preloaded when HBase cached all of it, as it wrote or opened it
   * @param written when it went through the page cache, if other writes have not pushed it out
   */
  public record Ages(double readable, double preloaded, double written) {}

  public CachedFile(double blocks, Sizes sizes, Ages ages) {
    this.blocks = blocks;
    this.sizes = sizes;
    this.ages = ages;
  }

  public double blocks() {
    return blocks;
  }

  public Sizes sizes() {
    return sizes;
  }

  public void add(BlockDemand demand) {
    demands.add(demand);
  }

  /** The share of a demand's blocks that HBase's cache lacks, if they stay for so long. */
  public double missRate(BlockDemand demand, double residence) {
    return unread(demand, residence) * (1 - whole(ages.preloaded, residence));
  }

  /** The share that the page cache lacks too, given that miss rate. */
  public double driveRate(BlockDemand demand, double missRate, double residence, double inPages) {
    double kept = 1 - whole(ages.written, Math.max(inPages, CacheLevels.DIRTY_SECONDS));
    if (missRate == 0 || kept == 0) {
      return 0;
    }
    // Both caches drop the least recently read, so the one that keeps them longer has the other's.
    return kept
        * (inPages > residence
            ? unread(demand, inPages) * (1 - whole(ages.preloaded, residence))
            : missRate);
  }

  /** Whether the file misses because it is new on this server, not because the cache is full. */
  public boolean isWarmingUp(double residence) {
    return ages.readable < residence;
  }

  double cachedBytes(double residence) {
    return held(ages.preloaded, residence) * sizes.cached;
  }

  double pageBytes(double residence) {
    return held(ages.written, residence) * sizes.stored;
  }

  private double held(double wholeSince, double residence) {
    double uncached = 1 - whole(wholeSince, residence);
    for (int i = 0; i < demands.size() && uncached > 0; i++) {
      uncached *= 1 - demands.get(i).blocksIn(Math.min(ages.readable, residence)) / blocks;
    }
    return (1 - uncached) * blocks;
  }

  private double unread(BlockDemand demand, double residence) {
    double seconds = Math.min(ages.readable, residence);
    double misses = demand.missesAfter(seconds);
    for (BlockDemand other : demands) {
      // Reads of one file want the same rows, the newest, as far as their windows overlap.
      misses *=
          other.equals(demand)
              ? 1
              : 1 - other.blocksIn(seconds) / Math.max(other.wantedBlocks(), demand.wantedBlocks());
    }
    return misses;
  }

  /** What is left of a file that was cached whole. Its blocks go over some time, not at once. */
  private static double whole(double age, double residence) {
    return Double.isInfinite(age) || residence == 0
        ? 0
        : Math.max(0, Math.min(1, 2.5 - 2 * age / residence));
  }
}
