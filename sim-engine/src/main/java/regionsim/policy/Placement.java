package regionsim.policy;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.SplittableRandom;
import java.util.TreeMap;

/** Where the balancer's search has put each region, as in HBase's {@code BalancerClusterState}. */
final class Placement {
  private static final int FEW = 8;

  private final List<RegionLoad> regions;
  private final BalancerClusterState layout;
  private final int[] serverOf;
  private final int[] slotOf;
  private final List<List<Integer>> byServer = new ArrayList<>();

  /** The servers by how many regions they have. */
  private final NavigableMap<Integer, BitSet> byCount = new TreeMap<>();

  private int moved;

  // Of the regions that have moved: their data, and what of it was local where they came from.
  private double movedData;
  private double movedLocalData;

  Placement(List<RegionLoad> regions, int servers, int tables) {
    this.regions = regions;
    layout = new BalancerClusterState(servers, tables);
    serverOf = new int[regions.size()];
    slotOf = new int[regions.size()];
    for (int server = 0; server < servers; server++) {
      byServer.add(new ArrayList<>());
      index(server, true);
    }
    for (int region = 0; region < regions.size(); region++) {
      put(region, regions.get(region).server());
    }
  }

  BalancerClusterState layout() {
    return layout;
  }

  int[] servers() {
    return serverOf;
  }

  int moved() {
    return moved;
  }

  /** The local data that the moves give up, if a new server has this share of a region's. */
  double localDataLost(double byChance) {
    return movedLocalData - byChance * movedData;
  }

  boolean isEmpty(int server) {
    return byServer.get(server).isEmpty();
  }

  int anyOn(int server, SplittableRandom random) {
    List<Integer> hosted = byServer.get(server);
    return hosted.get(random.nextInt(hosted.size()));
  }

  /** The least local of a few regions, which HBase's longer search would come to. */
  int leastLocalOn(int server, SplittableRandom random) {
    List<Integer> hosted = byServer.get(server);
    int first = random.nextInt(hosted.size());
    int least = hosted.get(first);
    for (int i = 1; i < Math.min(FEW, hosted.size()); i++) {
      int other = hosted.get((first + i) % hosted.size());
      least = regions.get(other).locality() < regions.get(least).locality() ? other : least;
    }
    return least;
  }

  /** A server with most regions, or with a sign of -1 with fewest. */
  int extreme(int sign, SplittableRandom random) {
    int drawn = random.nextInt(byServer.size());
    BitSet extremes = (sign > 0 ? byCount.lastEntry() : byCount.firstEntry()).getValue();
    return extremes.get(drawn) ? drawn : extremes.nextSetBit(0);
  }

  /** Moves a region, and a second one unless that is -1. */
  void exchange(int region, int server, int other, int othersServer) {
    take(region);
    put(region, server);
    if (other >= 0) {
      take(other);
      put(other, othersServer);
    }
  }

  private void take(int region) {
    List<Integer> hosted = byServer.get(serverOf[region]);
    index(serverOf[region], false);
    int last = hosted.remove(hosted.size() - 1);
    index(serverOf[region], true);
    if (last != region) {
      hosted.set(slotOf[region], last);
      slotOf[last] = slotOf[region];
    }
    count(region, -1);
  }

  private void put(int region, int server) {
    serverOf[region] = server;
    slotOf[region] = byServer.get(server).size();
    index(server, false);
    byServer.get(server).add(region);
    index(server, true);
    count(region, 1);
  }

  /** Enters a server in {@code byCount} under its present count, or takes it out. */
  private void index(int server, boolean present) {
    int count = byServer.get(server).size();
    BitSet servers = byCount.computeIfAbsent(count, unused -> new BitSet());
    servers.set(server, present);
    if (servers.isEmpty()) {
      byCount.remove(count);
    }
  }

  private void count(int region, int sign) {
    RegionLoad load = regions.get(region);
    layout.add(serverOf[region], load, sign);
    if (serverOf[region] != load.server()) {
      moved += sign;
      movedData += sign * load.storeFileMb();
      movedLocalData += sign * load.storeFileMb() * load.locality();
    }
  }
}
