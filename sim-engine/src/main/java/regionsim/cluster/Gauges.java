package regionsim.cluster;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import regionsim.observe.PeakWatch;
import regionsim.result.Spread;
import regionsim.result.Timeline;

/** Reads the cluster's levels for the timeline. */
final class Gauges {
  private final PeakWatch peaks;
  private final List<RegionServer> servers;
  private final List<Table> tables;
  private final double[] writesAtLastRow;
  private double writesOfHottest;

  Gauges(PeakWatch peaks, List<RegionServer> servers, List<Table> tables) {
    this.peaks = peaks;
    this.servers = servers;
    this.tables = tables;
    writesAtLastRow = new double[servers.size()];
  }

  /** Levels that last are part of every row, whether or not they change in it. */
  Timeline.Peaks closeRow() {
    double hottest = 0;
    for (RegionServer server : servers) {
      Region largest = server.largest.at(server.intake.load.value());
      peaks.memStore(server.memory.heap(), largest == null ? 0 : largest.memory.heap());
      server.flushing.forEach(region -> peaks.memStore(0, region.memory.heap()));
      peaks.storeFiles(server.files.mostInAStore());
      peaks.compactionQueue(server.compactor.queueLength());
      hottest = Math.max(hottest, server.intake.puts.value() - writesAtLastRow[server.index]);
      writesAtLastRow[server.index] = server.intake.puts.value();
    }
    writesOfHottest += hottest;
    return peaks.take();
  }

  Timeline.Sizes sizes() {
    return new Timeline.Sizes(
        sum(server -> server.memory.heap()),
        (long) sum(server -> (double) server.files.files()),
        sum(server -> server.files.bytes()),
        tables.stream().mapToInt(table -> table.regions.size()).sum(),
        servers.size(),
        0);
  }

  double hottestServerShare() {
    return shareOfWrites(Arrays.stream(writesAtLastRow).max().orElse(0));
  }

  Spread spread(double duration) {
    return new Spread(
        shareOfWrites(writesOfHottest),
        sum(server -> server.files.indexAndBloomBytes()),
        tables.stream().map(table -> HeatMaps.of(table, duration)).toList());
  }

  private double shareOfWrites(double writes) {
    return writes > 0 ? Math.min(1, writes / Arrays.stream(writesAtLastRow).sum()) : 0;
  }

  private double sum(ToDoubleFunction<RegionServer> figure) {
    return servers.stream().mapToDouble(figure).sum();
  }
}
