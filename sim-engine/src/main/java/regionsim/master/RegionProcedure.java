package regionsim.master;

import regionsim.region.Region;

/**
 * A split, merge, move or recovery that has charge of some regions. It stands for HBase's
 * Procedure.
 */
interface RegionProcedure {
  /** The region's server has crashed, so that server's recovery takes the region over. */
  void regionLost(Region region);

  /** Whether it concerns more than one server. */
  boolean tiesServers();
}
