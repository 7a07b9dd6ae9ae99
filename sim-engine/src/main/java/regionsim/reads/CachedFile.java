package regionsim.reads;

import java.util.ArrayList;
import java.util.List;

/** One store file in a block cache, with the reads that bring its blocks in. */
public final class CachedFile {
  private final double blocks;
  private final double blockSize;
  private final double age;
  private final List<BlockDemand> demands = new ArrayList<>(2);

  /** {@code age} is how long it has been readable on this server; it began with nothing cached. */
  public CachedFile(double blocks, double blockSize, double age) {
    this.blocks = blocks;
    this.blockSize = blockSize;
    this.age = age;
  }

  public void add(BlockDemand demand) {
    demands.add(demand);
  }

  /**
   * The share of a demand's blocks that come from the disk, if blocks stay so long in the cache.
   */
  public double missRate(BlockDemand demand, double residence) {
    double seconds = Math.min(age, residence);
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

  /** Whether its misses are for want of time rather than of room. */
  public boolean isWarmingUp(double residence) {
    return age < residence;
  }

  double cachedBytes(double residence) {
    double uncached = 1;
    for (BlockDemand demand : demands) {
      uncached *= 1 - demand.blocksIn(Math.min(age, residence)) / blocks;
    }
    return (1 - uncached) * blocks * blockSize;
  }
}
