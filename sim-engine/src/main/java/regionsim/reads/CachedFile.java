package regionsim.reads;

import java.util.ArrayList;
import java.util.List;

/** One file's share of {@code LruBlockCache}, as an expected count and not as single blocks. */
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

  /** The share of a demand's blocks that miss, if blocks stay cached for {@code residence}. */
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

  /** Whether the file misses because it is new on this server, not because the cache is full. */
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
