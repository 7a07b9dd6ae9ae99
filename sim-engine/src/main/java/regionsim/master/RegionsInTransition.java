package regionsim.master;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import regionsim.region.Region;

/** The procedures that are running, and which one has charge of each region. */
final class RegionsInTransition {
  private final Map<Region, RegionProcedure> owners = new HashMap<>();
  private int running;
  private int tying;
  private long finished;

  boolean isEmpty() {
    return running == 0;
  }

  boolean tiesServers() {
    return tying > 0;
  }

  /** How many procedures have finished, each of which may have changed the layout. */
  long finished() {
    return finished;
  }

  /** Gives the procedure charge of the regions, taking them from any other. */
  void begin(RegionProcedure procedure, List<Region> regions) {
    running++;
    tying += procedure.tiesServers() ? 1 : 0;
    for (Region region : regions) {
      RegionProcedure previous = owners.put(region, procedure);
      if (previous != null) {
        previous.regionLost(region);
      }
    }
  }

  void release(Region region) {
    owners.remove(region);
  }

  void end(RegionProcedure procedure) {
    tying -= procedure.tiesServers() ? 1 : 0;
    running--;
    finished++;
  }
}
