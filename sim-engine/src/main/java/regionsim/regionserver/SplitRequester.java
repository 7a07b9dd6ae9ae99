package regionsim.regionserver;

import regionsim.env.Environment;
import regionsim.keys.RowKey;
import regionsim.region.OnlineRegions;
import regionsim.region.Region;
import regionsim.settings.SplitSettings;

/**
 * Asks the master to split a server's regions when they are due. It models
 * CompactSplit.requestSplit.
 */
final class SplitRequester {
  private final OnlineRegions regions;
  private final RegionServerStatusService master;
  private final int regionLimit;

  SplitRequester(Environment env, OnlineRegions regions, RegionServerStatusService master) {
    this.regions = regions;
    this.master = master;
    regionLimit = env.get(SplitSettings.REGION_LIMIT);
  }

  /** Asks for a split if one is due and allowed, and says whether it did. */
  boolean requestSplit(Region region) {
    boolean allowed =
        regions.count() + regions.systemRegions() < regionLimit && !region.splitCheck.isBlocked();
    RowKey point = allowed ? region.splitCheck.point() : null;
    if (point != null) {
      master.requestSplit(region, point);
    }
    return point != null;
  }
}
