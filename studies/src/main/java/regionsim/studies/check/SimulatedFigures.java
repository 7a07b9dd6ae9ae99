package regionsim.studies.check;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import regionsim.result.Operation;
import regionsim.result.ReadWork;
import regionsim.result.Result;
import regionsim.result.Timeline;
import regionsim.scenario.LimitExceededException;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.studies.findings.Reads;

/** A run's figures for spans on the real cluster's clock. */
final class SimulatedFigures {
  final Result result;
  final EventFigures events;

  /** When the run begins on that clock. */
  final double zero;

  SimulatedFigures(Result result, double zero) {
    if (result.events().size() < result.eventCount()) {
      throw new LimitExceededException(
          "the run has more than the limit of a million events to compare; choose a shorter time with --from and --to");
    }
    this.result = result;
    this.zero = zero;
    events = new EventFigures(result.events());
  }

  /** NaN if the run has no such figure, as for reads in a scenario without any. */
  double of(ClusterMetric metric, String table, TimeSpan real) {
    TimeSpan span = real.since(zero);
    return switch (metric) {
      case WRITE_RATE -> writes(table, span) / span.length();
      case PEAK_WRITE_RATE ->
          span.parts(RealFigures.PEAK_PARTS)
              .mapToDouble(part -> writes(table, part) / part.length())
              .max()
              .orElseThrow();
      case READ_RATE -> rowsRead(table, span) / span.length();
      case REGIONS, STORE_FILES, STORE_BYTES, MOST_FILES -> inRow(metric, row(span.to()));
      case STORE_GROWTH ->
          inRow(ClusterMetric.STORE_BYTES, row(span.to()))
              - inRow(ClusterMetric.STORE_BYTES, row(span.from()));
      case CACHE_HITS -> cacheHits();
      case USUAL_WRITE_P50, USUAL_WRITE_P99, USUAL_GET_P50, USUAL_GET_P99 ->
          new Median().evaluate(inRows(metric, span).filter(Double::isFinite).toArray());
      default -> events.of(metric, table, span);
    };
  }

  /** How far the figure may differ by where in its cycle each store happens to be. */
  double chance(ClusterMetric metric, String table, TimeSpan real) {
    TimeSpan span = real.since(zero);
    return switch (metric) {
      case STORE_FILES -> swing(metric, new TimeSpan(span.to() - span.length() / 4, span.to()));
      case REGIONS -> events.chance(ClusterMetric.SPLITS, table, new TimeSpan(0, span.to()));
      case STORE_BYTES -> events.chance(ClusterMetric.FLUSHED_BYTES, table, span);
      // Growth is the difference of two sizes, and compactions take a little off each at any time.
      case STORE_GROWTH ->
          chance(ClusterMetric.STORE_BYTES, table, real)
              + 0.01 * of(ClusterMetric.STORE_BYTES, table, real);
      default -> events.chance(metric, table, span);
    };
  }

  /** For one step of a chart: a size at its end, or the highest of a peak or a latency. */
  double in(ClusterMetric metric, TimeSpan step) {
    TimeSpan span = step.since(zero);
    int last = row(span.to());
    int first =
        metric == ClusterMetric.MOST_FILES || metric.isAverage()
            ? Math.min(last, row(span.from()) + 1)
            : last;
    return IntStream.rangeClosed(first, last)
        .mapToDouble(row -> inRow(metric, row))
        .filter(Double::isFinite)
        .max()
        .orElse(Double.NaN);
  }

  /** Whether the cluster took the writes that were due, so that the figures follow the load. */
  boolean keptUp() {
    return result.summary().stalls().count() == 0
        && result.summary().puts().done() >= 0.98 * result.summary().puts().offered();
  }

  private double swing(ClusterMetric metric, TimeSpan span) {
    DoubleSummaryStatistics values = inRows(metric, span).summaryStatistics();
    return values.getMax() - values.getMin();
  }

  private DoubleStream inRows(ClusterMetric metric, TimeSpan span) {
    return IntStream.rangeClosed(row(span.from()), row(span.to()))
        .mapToDouble(row -> inRow(metric, row));
  }

  private int row(double end) {
    Timeline timeline = result.timeline();
    int last = timeline.rows().size() - 1;
    // The last row may be shorter than the others.
    return end >= result.scenario().duration() - timeline.step() / 4
        ? last
        : (int) Math.max(0, Math.min(last, Math.round(end / timeline.step()) - 1));
  }

  private double inRow(ClusterMetric metric, int index) {
    Timeline.Row row = result.timeline().rows().get(index);
    return switch (metric) {
      case REGIONS -> row.sizes().regions();
      case STORE_FILES -> (double) row.sizes().storeFiles();
      case STORE_BYTES -> row.sizes().storeBytes();
      case MOST_FILES -> row.peaks().storeFiles();
      case USUAL_WRITE_P50 -> row.latency().p50();
      case USUAL_WRITE_P99 -> row.latency().p99();
      case USUAL_GET_P50 -> busiestGet().map(get -> get.rows().get(index).p50()).orElse(Double.NaN);
      case USUAL_GET_P99 -> busiestGet().map(get -> get.rows().get(index).p99()).orElse(Double.NaN);
      default -> Double.NaN;
    };
  }

  private Optional<Operation> busiestGet() {
    return Reads.of(result).stream()
        .filter(read -> read.work().orElseThrow().access() == ReadWork.Access.GET)
        .max(Comparator.comparingDouble(read -> read.requests().done()));
  }

  /**
   * The timeline counts all tables' writes together, so each has its share of those that were due.
   */
  private double writes(String table, TimeSpan span) {
    Scenario scenario = result.scenario();
    double done = 0;
    for (Timeline.Row row : result.timeline().rows()) {
      TimeSpan own =
          new TimeSpan(
              row.time(), Math.min(row.time() + result.timeline().step(), scenario.duration()));
      done += row.load().done() * Math.max(0, own.within(span).length()) / own.length();
    }
    if (table.isEmpty() || done == 0) {
      return done;
    }
    return done * StatedLoad.writes(scenario, table, span) / StatedLoad.writes(scenario, "", span);
  }

  private double rowsRead(String table, TimeSpan span) {
    Scenario scenario = result.scenario();
    TimeSpan measured = new TimeSpan(scenario.warmUp(), scenario.duration());
    double rows = 0;
    for (Operation read : Reads.of(result)) {
      ReadWork work = read.work().orElseThrow();
      if (read.requests().done() > 0 && (table.isEmpty() || work.table().equals(table))) {
        Workload workload =
            scenario.workloads().stream()
                .filter(
                    each -> each.reads().stream().anyMatch(one -> one.name().equals(read.name())))
                .findFirst()
                .orElseThrow();
        double share =
            StatedLoad.due(workload, scenario, span) / StatedLoad.due(workload, scenario, measured);
        rows +=
            read.requests().done()
                * share
                * (work.access() == ReadWork.Access.GET ? work.fanOut() : work.rowsReturned());
      }
    }
    return rows;
  }

  private double cacheHits() {
    double blocks = 0;
    double hits = 0;
    for (Operation read : Reads.of(result)) {
      ReadWork work = read.work().orElseThrow();
      double own = read.requests().done() * work.blocks();
      if (own > 0) {
        blocks += own;
        hits += own * work.cacheHitRate();
      }
    }
    return hits / blocks;
  }
}
