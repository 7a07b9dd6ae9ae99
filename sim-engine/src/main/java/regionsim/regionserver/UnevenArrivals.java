package regionsim.regionserver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.LongFunction;
import regionsim.client.RequestSource;
import regionsim.clock.Meter;
import regionsim.env.Environment;
import regionsim.ipc.CallQueue;
import regionsim.ipc.RpcServer;
import regionsim.keys.RowKey;
import regionsim.numeric.Normal;
import regionsim.region.OnlineRegions;
import regionsim.region.Region;
import regionsim.scenario.Scenario;

/**
 * Real requests fall on regions unevenly, so equal regions never hold equal amounts, and a flush of
 * the largest frees more than a smooth flow would: 8% more among 16 regions of 500 puts. Before a
 * forced flush, this hands out the deviations since the last one. They sum to zero, so no request
 * is made or lost.
 */
final class UnevenArrivals {
  /** An adjustment touches every region, so beyond this many it is made less often. */
  private static final int FEW_REGIONS = 16;

  /**
   * It is made less often still where regions hold more puts than this. Among 2,300 regions of
   * 1,500 puts, doing without changes the count of flushes by 0.003%.
   */
  private static final double MANY_PUTS = 100;

  /**
   * A source's first keys, up to this many over all servers, are counted one by one. A hash of a
   * sequence falls the same way in every run, and in a small one that decides the order of events.
   */
  private static final double COUNTED_KEYS = 250_000;

  private final Scenario scenario;
  private final RpcServer rpc;
  private final OnlineRegions regions;
  private final SplittableRandom random;
  private final Map<Integer, Long> countedToOrdinal = new HashMap<>();
  private final Map<Meter, Double> loadAtLastAdjustment = new HashMap<>();
  private long flushesUntilNext;
  private double[] quantiles = new double[0];

  /** The writes of one of its table's sources to a region. */
  private record Inflow(Region region, int source) {
    double share() {
      return region.traffic.bySource.get(source).share();
    }

    double expectedIn(double load) {
      return Math.min(region.writes.perLoad(source) * load, region.writes.unflushed(source));
    }
  }

  UnevenArrivals(Environment env, String server, RpcServer rpc, OnlineRegions regions) {
    this.rpc = rpc;
    this.regions = regions;
    scenario = env.scenario();
    random = env.random().of("scatter", server);
  }

  void beforeForcedFlush() {
    if (--flushesUntilNext > 0) {
      return;
    }
    double puts = 0;
    Map<RequestSource, List<Inflow>> bySource =
        new TreeMap<>(Comparator.comparingInt(source -> source.index));
    for (Region region : regions.all()) {
      for (int i = 0; i < region.writes.sources(); i++) {
        Inflow inflow = new Inflow(region, i);
        puts += region.writes.unflushed(i);
        if (region.writes.perLoad(i) > 0 && inflow.share() > 0) {
          bySource
              .computeIfAbsent(region.writes.source(i), source -> new ArrayList<>())
              .add(inflow);
        }
      }
    }
    long count = regions.count();
    flushesUntilNext =
        Math.min(
            count * count / (FEW_REGIONS * FEW_REGIONS),
            Math.max(count, (long) (puts / MANY_PUTS)));
    bySource.forEach(this::adjust);
    regions.loadMeters().forEach(meter -> loadAtLastAdjustment.put(meter, meter.value()));
  }

  private void adjust(RequestSource source, List<Inflow> inflows) {
    Meter meter = inflows.get(0).region.writes.meter();
    double ordinal = inflows.get(0).region.writes.ordinal(inflows.get(0).source);
    double load = meter.value() - loadAtLastAdjustment.getOrDefault(meter, 0.0);
    double[] expected = inflows.stream().mapToDouble(inflow -> inflow.expectedIn(load)).toArray();
    boolean few = !source.keys.moves() && ordinal * scenario.cluster().servers() <= COUNTED_KEYS;
    double[] actual = few ? counted(source, ordinal, inflows, expected) : drawn(expected);
    double scale = Arrays.stream(expected).sum() / Arrays.stream(actual).sum();
    for (int i = 0; i < actual.length && Double.isFinite(scale); i++) {
      Inflow inflow = inflows.get(i);
      inflow.region.memory.add(inflow.source, actual[i] * scale - expected[i]);
    }
  }

  private double[] counted(
      RequestSource source, double sent, List<Inflow> inflows, double[] expected) {
    CallQueue queue = rpc.queue(source);
    double waiting = queue.backlog() > 0 ? queue.backlog() / queue.share() / source.weight : 0;
    long to = (long) Math.ceil(sent - waiting);
    long from = Objects.requireNonNullElse(countedToOrdinal.put(source.index, to), 0L);
    NavigableMap<RowKey, Integer> byStart = new TreeMap<>();
    for (int i = 0; i < inflows.size(); i++) {
      byStart.put(inflows.get(i).region.range.start(), i);
    }
    double[] counts = new double[expected.length];
    LongFunction<RowKey> keys =
        source.rowkey.keys(
            source.callers.keyCurve(),
            scenario.startMillis(),
            scenario.duration(),
            random.nextLong());
    for (long ordinal = from; ordinal < to; ordinal++) {
      RowKey key = keys.apply(ordinal);
      Map.Entry<RowKey, Integer> floor = byStart.floorEntry(key);
      if (floor != null
          && (key.equals(floor.getKey())
              || inflows.get(floor.getValue()).region.range.isDividedBy(key))) {
        counts[floor.getValue()]++;
      }
    }
    Arrays.setAll(counts, i -> expected[i] * counts[i] / inflows.get(i).share());
    return counts;
  }

  private double[] drawn(double[] expected) {
    int count = expected.length;
    if (quantiles.length != count) {
      quantiles = Normal.quantiles(count);
    }
    double[] actual = new double[count];
    for (int i = count - 1; i >= 0; i--) {
      int other = random.nextInt(i + 1);
      double quantile = quantiles[other];
      quantiles[other] = quantiles[i];
      quantiles[i] = quantile;
      actual[i] = Math.max(0, expected[i] + quantile * Math.sqrt(expected[i]));
    }
    return actual;
  }
}
