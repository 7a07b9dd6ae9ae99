package regionsim.regionserver;

import org.jspecify.annotations.Nullable;
import regionsim.env.Environment;
import regionsim.ipc.RpcServer;
import regionsim.region.OnlineRegions;
import regionsim.region.Region;

/**
 * Says when a server must flush to free memory, and which region. It models
 * MemStoreFlusher.flushOneForGlobalPressure.
 */
final class GlobalPressure {
  private final RpcServer rpc;
  private final OnlineRegions regions;
  private final RegionServerAccounting accounting;
  private final UnevenArrivals arrivals;

  GlobalPressure(
      Environment env,
      String server,
      RpcServer rpc,
      OnlineRegions regions,
      RegionServerAccounting accounting) {
    this.rpc = rpc;
    this.regions = regions;
    this.accounting = accounting;
    arrivals = new UnevenArrivals(env, server, rpc, regions);
  }

  boolean isAboveLowMark() {
    return accounting.isAboveLow();
  }

  /** Each write above the low mark tries to wake a flush thread. */
  boolean wakesFlushThread() {
    return isAboveLowMark() && rpc.hasWrites();
  }

  /** The largest region, unless it has too many files and another is at least half its size. */
  @Nullable Region regionToFlush() {
    arrivals.beforeForcedFlush();
    Region first = regions.biggestMemStore(false);
    if (first == null || !first.hasTooManyFiles()) {
      return first;
    }
    Region other = regions.biggestMemStore(true);
    return other != null && other.writes.heap() >= first.writes.heap() / 2 ? other : first;
  }
}
