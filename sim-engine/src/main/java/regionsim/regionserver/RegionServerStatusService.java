package regionsim.regionserver;

import regionsim.keys.RowKey;
import regionsim.region.Region;

/** All that a server asks of the master, as in HBase. */
public interface RegionServerStatusService {
  /** HBase's READY_TO_SPLIT. */
  void requestSplit(Region region, RowKey point);
}
