package regionsim.master;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import regionsim.client.RequestSource;
import regionsim.clock.Samples;
import regionsim.ipc.CallQueue;
import regionsim.ipc.SourceTraffic;
import regionsim.policy.BalancerClusterState;
import regionsim.policy.RegionLoad;
import regionsim.region.Region;
import regionsim.regionserver.RegionServer;

/** What servers tell the balancer of their load, as HBase's ServerMetrics and RegionMetrics. */
final class ServerLoads {
  private static final double MB = 1 << 20;

  private final ServerManager servers;
  private final List<Table> tables;

  /** The time between two reports. */
  private final double period;

  ServerLoads(ServerManager servers, List<Table> tables, double period) {
    this.servers = servers;
    this.tables = tables;
    this.period = period;
  }

  void report(RegionServer server, Samples out) {
    double reads = 0;
    for (Table table : tables) {
      out.add(server.regions().count(table.descriptor));
      for (RequestSource source : table.descriptor.sources) {
        CallQueue queue = server.rpc.queue(source);
        reads += source.rowsRead() * queue.sent() * queue.share();
      }
    }
    out.add(reads * period);
    out.add(server.rpc.putRate() * period);
    out.add(server.accounting.heap() / MB);
    out.add(server.regions().fileCounts.bytes() / MB);
  }

  /** The servers that may be given regions, from each server's report. */
  BalancerClusterState layout(List<Samples> reports) {
    List<RegionServer> targets = servers.assignable();
    BalancerClusterState layout = new BalancerClusterState(targets.size(), tables.size());
    int place = 0;
    for (int i = 0; i < reports.size(); i++) {
      Samples in = reports.get(i);
      boolean counts = place < targets.size() && targets.get(place).index() == i;
      BalancerClusterState into = counts ? layout : new BalancerClusterState(1, tables.size());
      int at = counts ? place++ : 0;
      into.addRegions(at, RegionLoad.SYSTEM, servers.all().get(i).regions().systemRegions());
      for (int table = 0; table < tables.size(); table++) {
        into.addRegions(at, table, (int) in.take());
      }
      into.addLoad(at, in.take(), in.take(), in.take(), in.take());
    }
    return layout;
  }

  BalancerClusterState now() {
    Samples all = new Samples();
    servers.all().forEach(server -> report(server, all));
    return layout(Collections.nCopies(servers.all().size(), all));
  }

  /**
   * The most uneven layouts that splits could soon bring: on the fullest server, on the fuller
   * half, on all but one, and on all. There are none if no region is near its size.
   */
  List<BalancerClusterState> afterSplitsWithin(double seconds) {
    List<RegionServer> targets = servers.assignable();
    List<List<Region>> splitting =
        targets.stream()
            .map(
                server ->
                    server.regions().all().stream()
                        .filter(region -> region.splitCheck.mayBeDueWithin(seconds))
                        .toList())
            .toList();
    if (splitting.stream().allMatch(List::isEmpty)) {
      return List.of();
    }
    List<Integer> fullestFirst =
        IntStream.range(0, targets.size())
            .boxed()
            .sorted(
                Comparator.comparingInt(
                    i -> -2 * targets.get(i).regions().count() - splitting.get(i).size()))
            .toList();
    List<BalancerClusterState> layouts = new ArrayList<>();
    for (int count : new int[] {1, targets.size() / 2, targets.size() - 1, targets.size()}) {
      BalancerClusterState layout = now();
      for (int place : fullestFirst.subList(0, count)) {
        splitting.get(place).forEach(region -> layout.addRegions(place, region.table.index, 1));
      }
      layouts.add(layout);
    }
    return layouts;
  }

  RegionLoad of(Region region, int server) {
    // A rate takes two reports, so a young region has none.
    boolean reported = region.env().now() - region.info.created() > period;
    double reads = 0;
    for (SourceTraffic traffic : region.traffic.bySource) {
      reads += traffic.source.rowsRead() * traffic.source.rate() * traffic.share();
    }
    return new RegionLoad(
        server,
        region.table.index,
        reported ? reads * period : 0,
        reported ? region.writes.putsPerLoad() * region.writes.meter().rate() * period : 0,
        Math.floor(region.writes.heap() / MB),
        Math.floor(region.storedBytes() / MB),
        region.locality(1 - servers.localityLoss()));
  }
}
