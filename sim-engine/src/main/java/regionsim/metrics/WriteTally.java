package regionsim.metrics;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import regionsim.region.Region;
import regionsim.regionserver.RegionServer;

/** The writes that each server has accepted since some moment, to one table or to all. */
final class WriteTally {
  /** Empty for all tables. */
  private final String table;

  /** The count of each server, or of each of the table's regions, at that moment. */
  private Map<Object, Double> before = new HashMap<>();

  WriteTally(String table) {
    this.table = table;
  }

  /** The writes of each of the servers so far. */
  double[] peek(List<RegionServer> servers) {
    return read(servers, new HashMap<>());
  }

  /** The writes of each of the servers so far; the tally then starts anew. */
  double[] take(List<RegionServer> servers) {
    Map<Object, Double> now = new HashMap<>();
    double[] writes = read(servers, now);
    before = now;
    return writes;
  }

  private double[] read(List<RegionServer> servers, Map<Object, Double> now) {
    double[] writes = new double[servers.size()];
    for (int i = 0; i < writes.length; i++) {
      RegionServer server = servers.get(i);
      if (table.isEmpty()) {
        writes[i] = increase(server, server.rpc.puts(), now);
        continue;
      }
      for (Region region : server.regions().all()) {
        writes[i] +=
            region.table.name.equals(table) ? increase(region, region.writes.puts(), now) : 0;
      }
    }
    return writes;
  }

  /** A server or a region that has come since has taken all its writes in this time. */
  private double increase(Object taker, double writes, Map<Object, Double> now) {
    now.put(taker, writes);
    return writes - before.getOrDefault(taker, 0.0);
  }
}
