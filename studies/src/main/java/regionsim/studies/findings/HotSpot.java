package regionsim.studies.findings;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import regionsim.result.Event;
import regionsim.result.HotRegion;
import regionsim.result.Result;
import regionsim.result.Timeline;

/**
 * A server takes far more than its share of the writes.
 *
 * @param busiest the share that the busiest server of each moment took
 * @param even the share that each server would take if all took the same
 * @param overall the highest share of any server over the whole run
 * @param regions the regions that each took too much for one server, hottest first
 */
public record HotSpot(double busiest, double even, double overall, List<HotRegion> regions)
    implements RunFinding {
  /** A server is hot from this multiple of an even share; the balancer leaves less skew. */
  private static final double HOT = 1.5;

  /** With fewer flushes for each server, chance decides which has flushed most. */
  private static final int FEWEST_FLUSHES = 10;

  static Optional<HotSpot> of(Result result, List<Timeline.Row> rows) {
    double even = rows.stream().mapToDouble(row -> 1.0 / row.sizes().servers()).average().orElse(1);
    double busiest = result.spread().hottestServerAtATime();
    if (busiest < HOT * even) {
      return Optional.empty();
    }
    List<HotRegion> hot =
        result.spread().hottestRegions().stream()
            .filter(region -> shareOf(region, result) >= HOT * even)
            .toList();
    return Optional.of(new HotSpot(busiest, even, result.summary().hottestServerShare(), hot));
  }

  /** In logs, the data that each server flushed stands for its writes. */
  static Optional<HotSpot> logged(FlushActivity activity, int servers) {
    if (activity.events().size() < FEWEST_FLUSHES * servers) {
      return Optional.empty();
    }
    DoubleSummaryStatistics data =
        activity.events().stream()
            .collect(
                Collectors.groupingBy(
                    Event::server,
                    TreeMap::new,
                    Collectors.summingDouble(flush -> Math.max(0, flush.bytesIn()))))
            .values()
            .stream()
            .mapToDouble(Double::doubleValue)
            .summaryStatistics();
    double busiest = data.getMax() / data.getSum();
    return busiest >= HOT / servers
        ? Optional.of(new HotSpot(busiest, 1.0 / servers, busiest, List.of()))
        : Optional.empty();
  }

  /** Whether the hot spot goes from server to server. */
  public boolean moves() {
    return busiest > HOT * overall;
  }

  @Override
  public Kind kind() {
    return regions.isEmpty() ? Kind.HOT_SERVER : Kind.HOT_REGION;
  }

  @Override
  public Map<String, Number> figures() {
    return Map.of("busiest_share", busiest, "even_share", even);
  }

  /** A region's share of the cluster's writes since it was made. */
  public static double shareOf(HotRegion hot, Result result) {
    double step = result.timeline().step();
    double duration = result.scenario().duration();
    double writes = 0;
    for (Timeline.Row row : result.timeline().rows()) {
      double end = Math.min(row.time() + step, duration);
      if (end > hot.since()) {
        writes += row.load().done() * Math.min(1, (end - hot.since()) / (end - row.time()));
      }
    }
    return writes > 0 ? Math.min(1, hot.writeRate() * (duration - hot.since()) / writes) : 0;
  }
}
