package regionsim.metrics;

import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import regionsim.clock.Samples;
import regionsim.env.Environment;
import regionsim.master.ServerManager;
import regionsim.master.Table;
import regionsim.regionserver.RegionServer;
import regionsim.result.HotRegion;
import regionsim.result.LoadDistribution;
import regionsim.result.ServerMap;
import regionsim.result.Timeline;

/**
 * Reads the cluster's sizes for the timeline, and how its writes are spread, as HBase's
 * ClusterMetrics.
 */
public final class ClusterMetrics {
  private static final int HOTTEST_REGIONS = 10;

  private final Environment env;
  private final ServerManager servers;
  private final List<Table> tables;
  private final ClusterSpace space;
  private final WriteSkew skew;
  private final WriteTally sinceWarmUp = new WriteTally();
  private Timeline.Sizes sizes = new Timeline.Sizes(0, 0, 0, 0, 0, 0);

  private double diskPeak;

  /** The peak in the part of the present row that was warm-up. */
  private double peakInWarmUp;

  public ClusterMetrics(
      Environment env,
      ServerManager servers,
      List<Table> tables,
      ClusterSpace space,
      WriteShares shares) {
    skew = new WriteSkew(shares, "");
    this.space = space;
    this.env = env;
    this.servers = servers;
    this.tables = tables;
  }

  public void sample(RegionServer server, boolean endsRow, Samples out) {
    ClusterSpace.sample(server, out);
    if (endsRow) {
      out.add(server.accounting.heap());
      out.add((double) server.regions().fileCounts.files());
      out.add(server.regions().fileCounts.bytes());
    }
  }

  public void closeWindow(double seconds, boolean endsRow, List<Samples> in) {
    space.combine(env.now(), in);
    skew.closeWindow(servers.running(), seconds);
    if (endsRow) {
      closeRow(in);
    }
  }

  private void closeRow(List<Samples> in) {
    double heap = 0;
    long files = 0;
    double bytes = 0;
    for (Samples server : in) {
      heap += server.take();
      files += (long) server.take();
      bytes += server.take();
    }
    diskPeak = space.takePeak();
    sizes =
        new Timeline.Sizes(
            heap,
            files,
            bytes,
            tables.stream().mapToInt(table -> table.regions().size()).sum(),
            servers.running().size(),
            Math.max(peakInWarmUp, diskPeak));
    peakInWarmUp = 0;
  }

  /** The most space in use during the last row, apart from any of it that was warm-up. */
  public double diskPeak() {
    return diskPeak;
  }

  public void endWarmUp() {
    sinceWarmUp.restart(servers.all());
    space.noteNow(env.now());
    peakInWarmUp = space.takePeak();
    skew.restart();
  }

  /** At the end of the last row. */
  public Timeline.Sizes sizes() {
    return sizes;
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
