package regionsim.admin;

import java.util.List;
import java.util.Set;
import regionsim.clock.Clock;
import regionsim.master.Master;
import regionsim.region.Region;
import regionsim.regionserver.RegionServer;

/**
 * Moves a server's regions to the others in turn, one at a time, and then stops it. It models
 * RegionMover.unload with one thread.
 */
record RegionMover(Clock clock, Master master, RegionServer server) {
  /** How often the region mover looks whether a move is over. */
  private static final double POLL = 0.1;

  void step() {
    if (!server.isRunning()) {
      return;
    }
    Set<Region> regions = server.regions().all();
    if (regions.isEmpty()) {
      master.servers.stop(server);
      return;
    }
    List<RegionServer> targets = master.servers.assignable();
    master.assignments.move(
        regions.iterator().next(), targets.get(regions.size() % targets.size()));
    clock.after(POLL, this::step);
  }
}
