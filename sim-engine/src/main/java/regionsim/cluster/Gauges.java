package regionsim.cluster;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import regionsim.clock.TrailingIncrease;
import regionsim.result.HotRegion;
import regionsim.result.LoadDistribution;
import regionsim.result.ServerMap;
import regionsim.result.Timeline;
import regionsim.settings.MasterSettings;

/** Reads the cluster's levels for the timeline. */
final class Gauges {
  private static final int HOTTEST_REGIONS = 10;

  private final Context context;
  private final Fleet fleet;
  private final List<Table> tables;
  private final Map<Integer, Double> writesAtLastRow = new HashMap<>();
  private final Map<Integer, Double> writesInWarmUp = new HashMap<>();
  private final TrailingIncrease walWritten = new TrailingIncrease();
  private double writesOfHottest;
  private double diskSpace;

  Gauges(Context context, Fleet fleet, List<Table> tables) {
    this.context = context;
    this.fleet = fleet;
    this.tables = tables;
  }

  void closeRow() {
    writesOfHottest += mostWritesSince(writesAtLastRow);
    note(writesAtLastRow);
    context.space().setWals(walSpace());
    diskSpace = context.space().takePeak();
  }

  /** One copy of the live files, and of the archived ones that the cleaner has yet to delete. */
  private double walSpace() {
    double live = sum(server -> server.running ? server.wal.liveBytes() : 0);
    double written = sum(server -> server.wal.bytesWritten());
    double kept =
        context.get(MasterSettings.WAL_TTL) + context.get(MasterSettings.CLEANER_PERIOD) / 2;
    return Math.min(written, live + walWritten.since(context.now() - kept, context.now(), written));
  }

  void endWarmUp() {
    note(writesInWarmUp);
    note(writesAtLastRow);
    writesOfHottest = 0;
  }

  Timeline.Sizes sizes() {
    return new Timeline.Sizes(
        sum(server -> server.memory.heap()),
        (long) sum(server -> (double) server.files.files()),
        sum(server -> server.files.bytes()),
        tables.stream().mapToInt(table -> table.regions.size()).sum(),
        fleet.running.size(),
        diskSpace);
  }

  double hottestServerShare() {
    return shareOfWrites(mostWritesSince(writesInWarmUp));
  }

  LoadDistribution spread(ServerMap servers) {
    return new LoadDistribution(
        shareOfWrites(writesOfHottest),
        sum(server -> server.files.indexAndBloomBytes()),
        tables.stream().map(table -> HeatMaps.of(table, context.now())).toList(),
        hottestRegions(),
        servers);
  }

  private List<HotRegion> hottestRegions() {
    return tables.stream()
        .flatMap(table -> table.regions.values().stream())
        .map(
            region -> {
              double since = Math.max(0, region.created);
              return new HotRegion(
                  region.result(), since, region.memory.puts() / (context.now() - since));
            })
        .filter(region -> region.writeRate() > 0)
        .sorted(Comparator.comparingDouble(HotRegion::writeRate).reversed())
        .limit(HOTTEST_REGIONS)
        .toList();
  }

  private void note(Map<Integer, Double> writes) {
    fleet.all.forEach(server -> writes.put(server.index, server.intake.puts.value()));
  }

  private double mostWritesSince(Map<Integer, Double> noted) {
    return fleet.all.stream().mapToDouble(server -> writesSince(noted, server)).max().orElse(0);
  }

  private static double writesSince(Map<Integer, Double> noted, RegionServer server) {
    return server.intake.puts.value() - noted.getOrDefault(server.index, 0.0);
  }

  private double shareOfWrites(double writes) {
    return writes > 0
        ? Math.min(1, writes / sum(server -> writesSince(writesInWarmUp, server)))
        : 0;
  }

  private double sum(ToDoubleFunction<RegionServer> figure) {
    return fleet.all.stream().mapToDouble(figure).sum();
  }
}
