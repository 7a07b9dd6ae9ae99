package regionsim.master;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import regionsim.clock.RandomStreams;
import regionsim.fs.DiskSpace;
import regionsim.region.Region;
import regionsim.regionserver.RegionServer;

/** The RegionServers, as they join and leave. It models HBase's ServerManager. */
public final class ServerManager {
  private static final int SYSTEM_REGIONS = 2;

  private final List<RegionServer> all = new ArrayList<>();
  private final List<RegionServer> running = new ArrayList<>();
  private final List<RegionServer> assignable = new ArrayList<>();
  private final DiskSpace space;
  private final SplittableRandom random;

  public ServerManager(RandomStreams streams, DiskSpace space) {
    this.space = space;
    random = streams.of("assignment", "hbase:");
  }

  /** Every server that there has been, by index. One that has left holds nothing. */
  public List<RegionServer> all() {
    return Collections.unmodifiableList(all);
  }

  /** The servers that are running, draining or not. */
  public List<RegionServer> running() {
    return Collections.unmodifiableList(running);
  }

  /** The servers that may be given regions. */
  public List<RegionServer> assignable() {
    return Collections.unmodifiableList(assignable);
  }

  public RegionServer hostOf(Region region) {
    return all.get(region.server().index());
  }

  void add(RegionServer server) {
    all.add(server);
    running.add(server);
    assignable.add(server);
    space.setServers(running.size());
  }

  void placeSystemRegions() {
    for (int i = 0; i < SYSTEM_REGIONS; i++) {
      any().regions().addSystemRegions(1);
    }
  }

  /**
   * Gives the server no more regions. The last server is never withdrawn, and then this is false.
   */
  public boolean withdraw(RegionServer server) {
    if (assignable.equals(List.of(server))) {
      return false;
    }
    assignable.remove(server);
    while (server.regions().systemRegions() > 0) {
      server.regions().addSystemRegions(-1);
      any().regions().addSystemRegions(1);
    }
    return true;
  }

  public void stop(RegionServer server) {
    running.remove(server);
    server.stop();
    space.setServers(running.size());
  }

  RegionServer any() {
    return assignable.get(random.nextInt(assignable.size()));
  }

  /** The assignable server so many places after another, going round. */
  public RegionServer after(RegionServer server, int places) {
    return assignable.get(Math.floorMod(assignable.indexOf(server) + places, assignable.size()));
  }

  /**
   * The share of a region's blocks that a server which did not write them lacks. One copy of each
   * block stands for a plain file system, which has no locality.
   */
  public double localityLoss() {
    int copies = space.copies();
    return copies == 1 ? 0 : 1 - (copies - 1.0) / (running.size() - 1);
  }
}
