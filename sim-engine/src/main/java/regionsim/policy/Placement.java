package regionsim.policy;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Where the balancer's search has put each region so far. */
final class Placement {
  private final List<RegionLoad> regions;
  private final Layout layout;
  private final int[] serverOf;
  private final int[] slotOf;
  private final List<List<Integer>> byServer = new ArrayList<>();
  private final double totalData;
  private int moved;
  private double movedData;

  Placement(List<RegionLoad> regions, int servers, int tables) {
    this.regions = regions;
    layout = new Layout(servers, tables);
    serverOf = new int[regions.size()];
    slotOf = new int[regions.size()];
    for (int server = 0; server < servers; server++) {
      byServer.add(new ArrayList<>());
    }
    for (int region = 0; region < regions.size(); region++) {
      put(region, regions.get(region).server());
    }
    totalData = regions.stream().mapToDouble(RegionLoad::storeFileMb).sum();
  }

  Layout layout() {
    return layout;
  }

  int[] servers() {
    return serverOf;
  }

  double movedShare() {
    return (double) moved / regions.size();
  }

  double movedDataShare() {
    return totalData == 0 ? 0 : movedData / totalData;
  }

  boolean isEmpty(int server) {
    return byServer.get(server).isEmpty();
  }

  int anyOn(int server, SplittableRandom random) {
    List<Integer> hosted = byServer.get(server);
    return hosted.get(random.nextInt(hosted.size()));
  }

  /** A server with most regions, or with a sign of -1 with fewest. */
  int extreme(int sign, SplittableRandom random) {
    int servers = byServer.size();
    int best = random.nextInt(servers);
    for (int server = 0; server < servers; server++) {
      if (sign * layout.regionsOn(server) > sign * layout.regionsOn(best)) {
        best = server;
      }
    }
    return best;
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
    int last = hosted.remove(hosted.size() - 1);
    if (last != region) {
      hosted.set(slotOf[region], last);
      slotOf[last] = slotOf[region];
    }
    count(region, -1);
  }

  private void put(int region, int server) {
    serverOf[region] = server;
    slotOf[region] = byServer.get(server).size();
    byServer.get(server).add(region);
    count(region, 1);
  }

  private void count(int region, int sign) {
    RegionLoad load = regions.get(region);
    layout.add(serverOf[region], load, sign);
    if (serverOf[region] != load.server()) {
      moved += sign;
      movedData += sign * load.storeFileMb();
    }
  }
}
