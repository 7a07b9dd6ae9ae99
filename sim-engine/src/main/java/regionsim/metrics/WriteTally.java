package regionsim.metrics;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import regionsim.regionserver.RegionServer;

/** The writes that each server has accepted since some moment. */
final class WriteTally {
  /** The count of each server at that moment. One that has come since had none. */
  private final Map<RegionServer, Double> before = new HashMap<>();

  /** The writes of each of the servers so far. */
  double[] peek(List<RegionServer> servers) {
    return servers.stream()
        .mapToDouble(server -> server.rpc.puts() - before.getOrDefault(server, 0.0))
        .toArray();
  }

  /** Starts anew. */
  void restart(List<RegionServer> servers) {
    servers.forEach(server -> before.put(server, server.rpc.puts()));
  }
}
