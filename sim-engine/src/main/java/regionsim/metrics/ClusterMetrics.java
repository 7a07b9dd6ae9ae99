package regionsim.metrics;

import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import regionsim.client.RequestSource;
import regionsim.clock.Timer;
import regionsim.clock.TrailingIncrease;
import regionsim.env.Environment;
import regionsim.fs.DiskSpace;
import regionsim.master.ServerManager;
import regionsim.master.Table;
import regionsim.regionserver.RegionServer;
import regionsim.result.HotRegion;
import regionsim.result.LoadDistribution;
import regionsim.result.ServerMap;
import regionsim.result.Timeline;
import regionsim.settings.MasterSettings;

/**
 * Reads the cluster's sizes for the timeline, and how its writes are spread, as HBase's
 * ClusterMetrics.
 */
public final class ClusterMetrics {
  private static final int HOTTEST_REGIONS = 10;

  // The WALs' space is read each second at first, and in the end every ten minutes.
  private static final double WAL_PERIOD_OF_AGE = 1.0 / 32;
  private static final double LONGEST_WAL_PERIOD = 600;

  private final Environment env;
  private final ServerManager servers;
  private final List<Table> tables;
  private final DiskSpace space;
  private final WriteSkew skew;
  private final WriteTally sinceWarmUp = new WriteTally();
  private final TrailingIncrease walWritten = new TrailingIncrease();
  private final Timer nextWalReading;
  private double diskSpace;
  private double diskPeak;

  /** The peak in the part of the present row that was warm-up. */
  private double peakInWarmUp;

  public ClusterMetrics(
      Environment env,
      ServerManager servers,
      List<Table> tables,
      DiskSpace space,
      List<RequestSource> sources) {
    skew = new WriteSkew(sources, "");
    this.space = space;
    this.env = env;
    this.servers = servers;
    this.tables = tables;
    nextWalReading = env.clock().timer(this::readWals);
    nextWalReading.set(1);
  }

  public void closeWindow(double seconds) {
    skew.closeWindow(servers.running(), seconds);
  }

  public void closeRow() {
    diskPeak = space.takePeak();
    diskSpace = Math.max(peakInWarmUp, diskPeak);
    peakInWarmUp = 0;
  }

  /** The most space in use during the last row, apart from any of it that was warm-up. */
  public double diskPeak() {
    return diskPeak;
  }

  /** Tells the disks' space what the WALs take now. */
  public void readWals() {
    space.setWals(walSpace());
    double longest = Math.max(LONGEST_WAL_PERIOD, env.scenario().window().orElse(0));
    nextWalReading.set(env.now() + Math.max(1, Math.min(longest, WAL_PERIOD_OF_AGE * env.now())));
  }

  /** One copy of the live files, and of the archived ones that the cleaner has yet to delete. */
  private double walSpace() {
    double live = 0;
    double written = 0;
    for (RegionServer server : servers.all()) {
      live += server.isRunning() ? server.wal().liveBytes() : 0;
      written += server.wal().bytesWritten();
    }
    double kept = env.get(MasterSettings.WAL_TTL) + env.get(MasterSettings.CLEANER_PERIOD) / 2;
    return Math.min(written, live + walWritten.since(env.now() - kept, env.now(), written));
  }

  public void endWarmUp() {
    sinceWarmUp.take(servers.all());
    peakInWarmUp = space.takePeak();
    skew.restart();
  }

  public Timeline.Sizes sizes() {
    return new Timeline.Sizes(
        sum(server -> server.accounting.heap()),
        (long) sum(server -> (double) server.regions().fileCounts.files()),
        sum(server -> server.regions().fileCounts.bytes()),
        tables.stream().mapToInt(table -> table.regions().size()).sum(),
        servers.running().size(),
        diskSpace);
  }

  public double hottestServerShare() {
    DoubleSummaryStatistics puts =
        Arrays.stream(sinceWarmUp.peek(servers.all())).summaryStatistics();
    return puts.getMax() > 0 ? puts.getMax() / puts.getSum() : 0;
  }

  public LoadDistribution distribution(ServerMap serverMap) {
    return new LoadDistribution(
        Math.max(skew.share(), hottestServerShare()),
        sum(server -> server.regions().fileCounts.indexAndBloomBytes()),
        tables.stream().map(table -> HeatMaps.of(table, env.now())).toList(),
        hottestRegions(),
        serverMap);
  }

  private List<HotRegion> hottestRegions() {
    return tables.stream()
        .flatMap(table -> table.regions().stream())
        .map(
            region -> {
              double since = Math.max(0, region.info.created());
              return new HotRegion(
                  region.result(), since, region.writes.puts() / (env.now() - since));
            })
        .filter(region -> region.writeRate() > 0)
        .sorted(Comparator.comparingDouble(HotRegion::writeRate).reversed())
        .limit(HOTTEST_REGIONS)
        .toList();
  }

  private double sum(ToDoubleFunction<RegionServer> figure) {
    return servers.all().stream().mapToDouble(figure).sum();
  }
}
