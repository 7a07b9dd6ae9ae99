package regionsim.master;

import java.util.List;
import java.util.SplittableRandom;
import regionsim.env.Environment;
import regionsim.region.Region;
import regionsim.regionserver.RegionServer;

/** The RegionServers, as they join and leave. It models HBase's ServerManager. */
public final class ServerManager {
  private static final int SYSTEM_REGIONS = 2;

  // Every window reads these and they seldom change, so each change makes new ones.
  private List<RegionServer> all = List.of();
  private List<RegionServer> running = List.of();
  private List<RegionServer> assignable = List.of();
  private final int replication;
  private final SplittableRandom random;
  private int copies = 1;

  public ServerManager(Environment env) {
    replication = env.hardware().replication();
    random = env.random().of("assignment", "hbase:");
  }

  /** Every server that there has been, by index. One that has left holds nothing. */
  public List<RegionServer> all() {
    return all;
  }

  /** The servers that are running, draining or not. */
  public List<RegionServer> running() {
    return running;
  }

  /** The servers that may be given regions. */
  public List<RegionServer> assignable() {
    return assignable;
  }

  /** HDFS puts at most one copy of a block on each server. */
  public int copies() {
    return copies;
  }

  public RegionServer hostOf(Region region) {
    return all.get(region.server().index());
  }

  void add(RegionServer server) {
    all = with(all, server);
    running = with(running, server);
    assignable = with(assignable, server);
    copies = Math.min(replication, running.size());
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
    assignable = without(assignable, server);
    while (server.regions().systemRegions() > 0) {
      server.regions().addSystemRegions(-1);
      any().regions().addSystemRegions(1);
    }
    return true;
  }

  public void stop(RegionServer server) {
    running = without(running, server);
    server.stop();
    copies = Math.min(replication, running.size());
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
    int copies = copies();
    return copies == 1 ? 0 : 1 - (copies - 1.0) / (running.size() - 1);
  }

  private static List<RegionServer> with(List<RegionServer> servers, RegionServer added) {
    RegionServer[] more = servers.toArray(new RegionServer[servers.size() + 1]);
    more[servers.size()] = added;
    return List.of(more);
  }

  private static List<RegionServer> without(List<RegionServer> servers, RegionServer gone) {
    return servers.stream().filter(server -> !server.equals(gone)).toList();
  }
}
