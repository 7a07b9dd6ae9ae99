package regionsim.cluster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import regionsim.keys.RowKey;
import regionsim.numeric.Normal;
import regionsim.scenario.Scenario;

/**
 * Real requests fall on regions unevenly, so equal regions never hold equal amounts, and a flush of
 * the largest frees more than a smooth flow would: 8% more among 16 regions of 500 puts. Before a
 * forced flush, this deals out the deviations since the last one. They sum to zero, so no request
 * is made or lost.
 */
final class Scatter {
  /**
   * A deal touches every region, so beyond this many it is made less often, down to once a round.
   */
  private static final int FEW_REGIONS = 16;

  /**
   * And less often still where regions hold more than this. Among 2,300 regions of 1,500 puts,
   * doing without changes the count of flushes by 0.003%.
   */
  private static final double MANY_PUTS = 100;

  /**
   * A source's first keys, up to this many over all servers, are counted one by one. A hash of a
   * sequence falls the same way in every run, and in a small one that decides the order of events.
   */
  private static final double COUNTED_KEYS = 250_000;

  private final Context context;
  private final RegionServer server;
  private final SplittableRandom random;
  private final Map<Integer, Long> dealtToOrdinal = new HashMap<>();

  private long flushesUntilNext;

  private double[] quantiles = new double[0];

  Scatter(Context context, RegionServer server) {
    this.context = context;
    this.server = server;
    random = context.random().of("scatter", server.name);
  }

  void beforeForcedFlush() {
    if (--flushesUntilNext > 0) {
      return;
    }
    double puts = 0;
    Map<Integer, List<Inflow>> bySource = new TreeMap<>();
    for (Region region : server.regions) {
      region.memory.sync();
      for (Inflow inflow : region.inflows) {
        puts += inflow.unflushed();
        if (inflow.perLoad > 0 && inflow.share() > 0) {
          bySource.computeIfAbsent(inflow.source.index, index -> new ArrayList<>()).add(inflow);
        }
      }
    }
    long regions = server.regions.size();
    flushesUntilNext =
        Math.min(
            regions * regions / (FEW_REGIONS * FEW_REGIONS),
            Math.max(regions, (long) (puts / MANY_PUTS)));
    bySource.values().forEach(this::deal);
    server.intake.loads.forEach(load -> load.dealtAt = load.meter.value());
  }

  private void deal(List<Inflow> inflows) {
    TableLoad table = inflows.get(0).region.load;
    double load = table.meter.value() - table.dealtAt;
    Source source = inflows.get(0).source;
    double[] expected =
        inflows.stream()
            .mapToDouble(inflow -> Math.min(inflow.perLoad * load, inflow.unflushed()))
            .toArray();
    boolean few =
        !source.keys.moves()
            && source.ordinal() * context.scenario().cluster().servers() <= COUNTED_KEYS;
    double[] dealt = few ? counted(inflows, expected) : drawn(expected);
    double scale = Arrays.stream(expected).sum() / Arrays.stream(dealt).sum();
    for (int i = 0; i < dealt.length && Double.isFinite(scale); i++) {
      inflows.get(i).region.memory.add(inflows.get(i), dealt[i] * scale - expected[i]);
    }
  }

  private double[] counted(List<Inflow> inflows, double[] expected) {
    Source source = inflows.get(0).source;
    Scenario scenario = context.scenario();
    Lane lane = server.intake.lane(source);
    long to =
        (long)
            Math.ceil(
                source.ordinal()
                    - (lane.backlog() > 0 ? lane.backlog() / lane.share() / source.weight : 0));
    long from = Objects.requireNonNullElse(dealtToOrdinal.put(source.index, to), 0L);
    NavigableMap<RowKey, Region> regions = inflows.get(0).region.table.regions;
    Map<Region, Long> counts =
        LongStream.range(from, to)
            .mapToObj(
                source.rowkey.keys(
                    source.callers.curve(),
                    scenario.startMillis(),
                    scenario.duration(),
                    random.nextLong()))
            .collect(
                Collectors.groupingBy(
                    key -> regions.floorEntry(key).getValue(), Collectors.counting()));
    double[] dealt = new double[expected.length];
    Arrays.setAll(
        dealt,
        i ->
            expected[i]
                * (double) counts.getOrDefault(inflows.get(i).region, 0L)
                / inflows.get(i).share());
    return dealt;
  }

  private double[] drawn(double[] expected) {
    int count = expected.length;
    if (quantiles.length != count) {
      quantiles = Normal.quantiles(count);
    }
    double[] dealt = new double[count];
    for (int i = count - 1; i >= 0; i--) {
      int other = random.nextInt(i + 1);
      double quantile = quantiles[other];
      quantiles[other] = quantiles[i];
      quantiles[i] = quantile;
      dealt[i] = Math.max(0, expected[i] + quantile * Math.sqrt(expected[i]));
    }
    return dealt;
  }
}
