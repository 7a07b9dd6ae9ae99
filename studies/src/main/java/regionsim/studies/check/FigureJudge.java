package regionsim.studies.check;

import static regionsim.studies.check.ClusterMetric.ANY_STALL;
import static regionsim.studies.check.ClusterMetric.CACHE_HITS;
import static regionsim.studies.check.ClusterMetric.CLOSE_FLUSHES;
import static regionsim.studies.check.ClusterMetric.COMPACTIONS;
import static regionsim.studies.check.ClusterMetric.COMPACTION_READ;
import static regionsim.studies.check.ClusterMetric.COMPACTION_WRITTEN;
import static regionsim.studies.check.ClusterMetric.DATA_WRITTEN;
import static regionsim.studies.check.ClusterMetric.DELAY_TIME;
import static regionsim.studies.check.ClusterMetric.FLUSHED_BYTES;
import static regionsim.studies.check.ClusterMetric.FLUSHED_DATA;
import static regionsim.studies.check.ClusterMetric.FLUSHED_FILE;
import static regionsim.studies.check.ClusterMetric.FLUSHES;
import static regionsim.studies.check.ClusterMetric.GLOBAL_FLUSHES;
import static regionsim.studies.check.ClusterMetric.GLOBAL_STALL_TIME;
import static regionsim.studies.check.ClusterMetric.MAJOR_COMPACTIONS;
import static regionsim.studies.check.ClusterMetric.MANUAL_FLUSHES;
import static regionsim.studies.check.ClusterMetric.PEAK_WRITE_RATE;
import static regionsim.studies.check.ClusterMetric.PERIODIC_FLUSHES;
import static regionsim.studies.check.ClusterMetric.READ_RATE;
import static regionsim.studies.check.ClusterMetric.REGIONS;
import static regionsim.studies.check.ClusterMetric.SIZE_FLUSHES;
import static regionsim.studies.check.ClusterMetric.SPLITS;
import static regionsim.studies.check.ClusterMetric.STALLS;
import static regionsim.studies.check.ClusterMetric.STALL_TIME;
import static regionsim.studies.check.ClusterMetric.STORE_BYTES;
import static regionsim.studies.check.ClusterMetric.STORE_FILES;
import static regionsim.studies.check.ClusterMetric.STORE_GROWTH;
import static regionsim.studies.check.ClusterMetric.USUAL_GET_P50;
import static regionsim.studies.check.ClusterMetric.USUAL_GET_P99;
import static regionsim.studies.check.ClusterMetric.USUAL_WRITE_P50;
import static regionsim.studies.check.ClusterMetric.USUAL_WRITE_P99;
import static regionsim.studies.check.ClusterMetric.WAL_FLUSHES;
import static regionsim.studies.check.ClusterMetric.WRITE_RATE;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import regionsim.scenario.Scenario;

/** Holds the runs of one scenario against a cluster's figures over one span. */
final class FigureJudge {
  /** A real load is never as steady, nor as well known, as that of a recording. */
  static final double TOLERANCE = 0.15;

  /** A figure that is this far off is not said to agree, whatever chance may account for. */
  private static final double FAR = 0.3;

  /** A table has lines of its own from this share of the data or the requests. */
  private static final double NOTABLE = 0.02;

  private static final int MOST_TABLES = 8;

  /** The figures of a check, in the order of its table. */
  static final List<ClusterMetric> JUDGED =
      List.of(
          WRITE_RATE,
          PEAK_WRITE_RATE,
          READ_RATE,
          DATA_WRITTEN,
          FLUSHED_DATA,
          FLUSHES,
          SIZE_FLUSHES,
          GLOBAL_FLUSHES,
          WAL_FLUSHES,
          PERIODIC_FLUSHES,
          CLOSE_FLUSHES,
          MANUAL_FLUSHES,
          FLUSHED_FILE,
          FLUSHED_BYTES,
          COMPACTIONS,
          MAJOR_COMPACTIONS,
          COMPACTION_READ,
          COMPACTION_WRITTEN,
          STORE_FILES,
          DELAY_TIME,
          STALLS,
          STALL_TIME,
          GLOBAL_STALL_TIME,
          ANY_STALL,
          SPLITS,
          REGIONS,
          STORE_BYTES,
          STORE_GROWTH,
          CACHE_HITS,
          USUAL_WRITE_P50,
          USUAL_WRITE_P99,
          USUAL_GET_P50,
          USUAL_GET_P99);

  private static final Set<ClusterMetric> BY_TABLE =
      Set.of(WRITE_RATE, READ_RATE, DATA_WRITTEN, FLUSHED_DATA, FLUSHED_FILE);

  /** That these did not happen on either side is worth a line. */
  private static final Set<ClusterMetric> SHOWN_IF_NIL =
      Set.of(FLUSHES, STALLS, GLOBAL_STALL_TIME, ANY_STALL, SPLITS);

  private static final Set<ClusterMetric> HOLDUPS =
      Set.of(STALLS, STALL_TIME, GLOBAL_STALL_TIME, DELAY_TIME);

  final RealFigures real;
  final List<SimulatedFigures> runs;
  final TimeSpan span;
  private final boolean stalls;

  FigureJudge(RealFigures real, List<SimulatedFigures> runs, TimeSpan span) {
    this.real = real;
    this.runs = runs;
    this.span = span;
    stalls =
        Stream.of(STALL_TIME, GLOBAL_STALL_TIME, ANY_STALL)
            .flatMap(metric -> real.of(metric, "", span).stream())
            .anyMatch(each -> each.value() > 0);
  }

  Scenario scenario() {
    return runs.get(0).result.scenario();
  }

  /** Every figure that both sides have. */
  List<CheckedFigure> all() {
    List<String> tables = tables();
    List<CheckedFigure> figures = new ArrayList<>();
    for (ClusterMetric metric : JUDGED) {
      if (!isToldBetter(metric)) {
        Optional<CheckedFigure> whole = of(metric, "");
        whole.ifPresent(figures::add);
        if (BY_TABLE.contains(metric) && (tables.size() > 1 || whole.isEmpty())) {
          tables.forEach(table -> of(metric, table).ifPresent(figures::add));
        }
      }
    }
    figures.removeIf(
        each ->
            each.error().absent()
                && !SHOWN_IF_NIL.contains(each.metric())
                && !each.metric().isAverage());
    return figures;
  }

  private boolean isToldBetter(ClusterMetric metric) {
    return (metric == FLUSHED_DATA && real.of(DATA_WRITTEN, "", span).isPresent())
        || (metric == ANY_STALL && real.of(STALLS, "", span).isPresent());
  }

  /** The tables that matter on either side, the busiest first. */
  List<String> tables() {
    Set<String> names = real.tables();
    scenario().tables().forEach(table -> names.add(table.name()));
    Map<String, Double> shares = new TreeMap<>();
    for (ClusterMetric metric : List.of(FLUSHED_DATA, WRITE_RATE, READ_RATE)) {
      addShares(
          names,
          table -> real.of(metric, table, span).map(RealFigures.Measured::value).orElse(0.0),
          shares);
      addShares(names, table -> runs.get(0).of(metric, table, span), shares);
    }
    return shares.entrySet().stream()
        .filter(share -> share.getValue() >= NOTABLE)
        .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
        .limit(MOST_TABLES)
        .map(Map.Entry::getKey)
        .toList();
  }

  private static void addShares(
      Set<String> tables, ToDoubleFunction<String> figure, Map<String, Double> shares) {
    Map<String, Double> values = new TreeMap<>();
    tables.forEach(table -> values.put(table, figure.applyAsDouble(table)));
    double total = values.values().stream().mapToDouble(value -> value).sum();
    if (total > 0) {
      values.forEach((table, value) -> shares.merge(table, value / total, Math::max));
    }
  }

  Optional<CheckedFigure> of(ClusterMetric metric, String table) {
    return real.of(metric, table, span)
        .flatMap(
            measured -> {
              double[] simulated =
                  runs.stream()
                      .mapToDouble(run -> run.of(metric, table, measured.span()))
                      .filter(Double::isFinite)
                      .toArray();
              if (simulated.length == 0) {
                return Optional.empty();
              }
              FigureError.Subject own = metric.subject();
              FigureError.Subject subject =
                  new FigureError.Subject(
                      own.figure(),
                      own.label(),
                      own.unit(),
                      own.tolerance().atLeast(TOLERANCE, chance(metric, table, measured)));
              FigureError error =
                  subject.compare(simulated, new double[] {measured.value()}, stalls);
              boolean tooFew = error.holds() && error.error() > FAR && !metric.isAverage();
              return Optional.of(
                  new CheckedFigure(metric, table, measured.source(), error, tooFew));
            });
  }

  private double chance(ClusterMetric metric, String table, RealFigures.Measured measured) {
    double simulated = runs.get(0).chance(metric, table, measured.span());
    double logged = real.logScale() * real.events.chance(metric, table, measured.span());
    // A stall that only one side has is no matter of chance.
    return HOLDUPS.contains(metric) ? Math.min(simulated, logged) : Math.max(simulated, logged);
  }
}
