package regionsim.policy;

import java.util.List;
import java.util.stream.Stream;

/**
 * Models HBase's {@code BalancerClusterState} with the cost functions for region count, table skew,
 * reads, writes, MemStore size and file size. It has no racks or region replicas.
 */
public final class BalancerClusterState {
  private final int servers;
  private final SkewCost regions;
  private final SkewCost[] byTable;
  private final SkewCost reads;
  private final SkewCost writes;
  private final SkewCost memStores;
  private final SkewCost storeFiles;

  public BalancerClusterState(int servers, int tables) {
    this.servers = servers;
    regions = new SkewCost(servers);
    byTable = Stream.generate(() -> new SkewCost(servers)).limit(tables).toArray(SkewCost[]::new);
    reads = new SkewCost(servers);
    writes = new SkewCost(servers);
    memStores = new SkewCost(servers);
    storeFiles = new SkewCost(servers);
  }

  public static BalancerClusterState of(List<RegionLoad> regions, int servers, int tables) {
    return new Placement(regions, servers, tables).layout();
  }

  public void addRegions(int server, int table, int count) {
    regions.add(server, count);
    if (table != RegionLoad.SYSTEM) {
      byTable[table].add(server, count);
    }
  }

  public void addLoad(
      int server, double readCount, double writeCount, double memStoreMb, double storeFileMb) {
    reads.add(server, readCount);
    writes.add(server, writeCount);
    memStores.add(server, memStoreMb);
    storeFiles.add(server, storeFileMb);
  }

  /** Puts the region on the server, or with a sign of -1 takes it off. */
  void add(int server, RegionLoad region, int sign) {
    addRegions(server, region.table(), sign);
    addLoad(
        server,
        sign * region.reads(),
        sign * region.writes(),
        sign * region.memStoreMb(),
        sign * region.storeFileMb());
  }

  int servers() {
    return servers;
  }

  double regionsOn(int server) {
    return regions.on(server);
  }

  double cost(Weights weights) {
    return weights.regionCount() * weights.skew(regions)
        + weights.tableSkew() * tableSkew(weights)
        + weights.reads() * weights.skew(reads)
        + weights.writes() * weights.skew(writes)
        + weights.memStore() * weights.skew(memStores)
        + weights.fileSize() * weights.skew(storeFiles);
  }

  private double tableSkew(Weights weights) {
    double sum = 0;
    if (!weights.byFullestServer()) {
      for (SkewCost table : byTable) {
        sum += weights.skew(table);
      }
      return sum;
    }
    // Each of HBase's own tables has one region, which is all that its fullest server has.
    sum = regions.total();
    for (SkewCost table : byTable) {
      sum += table.peak() - table.total();
    }
    return SkewCost.scale(regions.total() / servers, regions.total(), sum);
  }

  /** The multipliers of the costs that follow from a layout alone, and the version's formulas. */
  record Weights(
      double regionCount,
      double tableSkew,
      double reads,
      double writes,
      double memStore,
      double fileSize,
      boolean linear,
      boolean byFullestServer) {
    private double skew(SkewCost quantity) {
      return linear ? quantity.linearCost() : quantity.cost();
    }
  }
}
