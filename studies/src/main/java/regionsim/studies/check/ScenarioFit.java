package regionsim.studies.check;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import regionsim.Simulation;
import regionsim.result.Event;
import regionsim.scenario.Scenario;
import regionsim.studies.check.Correction.Input;
import regionsim.studies.runs.RefusedInputException;

/**
 * Estimates a scenario's inputs from one span of a cluster's files. Rates and cells are worked out
 * from what was written. Short runs then mend what that leaves, and find the compression.
 */
final class ScenarioFit {
  /** A smaller error is within what the files can tell, and its value is left as it was typed. */
  private static final double SLIGHT = 0.02;

  /** Logs round a file's size by up to this much. */
  private static final double ROUNDING = 0.05;

  /** A count of cells is changed from this error on; a smaller one goes into their size. */
  private static final double OTHER_COUNT = 0.25;

  private static final int MOST_RUNS = 3;

  private final RealFigures real;
  private final CheckedTime time;
  private final TimeSpan span;
  private CorrectableScenario source;
  private Scenario scenario;

  private ScenarioFit(
      CorrectableScenario source, RealFigures real, CheckedTime time, TimeSpan span) {
    this.real = real;
    this.time = time;
    this.span = span;
    this.source = source;
    scenario = source.read(time.changes(real.observed, span)).scenario();
  }

  static CorrectableScenario of(
      CorrectableScenario source,
      List<Correction> hardware,
      RealFigures real,
      CheckedTime time,
      TimeSpan span) {
    if (Stream.of(ClusterMetric.FLUSHED_DATA, ClusterMetric.WRITE_RATE)
        .flatMap(metric -> real.of(metric, "", span).stream())
        .noneMatch(each -> each.value() > 0)) {
      throw new RefusedInputException(
          "--fit",
          "the files show no writes in the first half of their time; add a log with some flushes, a metric export, or a dump from the middle");
    }
    ScenarioFit fit = new ScenarioFit(source, real, time, span);
    fit.apply(hardware);
    fit.applyToTables(fit::writeRate);
    fit.applyToFamilies(fit::cellCount);
    fit.applyToFamilies(fit::valueSize);
    boolean changed = true;
    for (int run = 0; run < MOST_RUNS && changed; run++) {
      changed = fit.refine(run == 0);
    }
    return fit.source;
  }

  private interface TableEstimate {
    Optional<Correction> of(String table, StatedLoad stated);
  }

  private interface FamilyEstimate {
    Optional<Correction> of(String table, String family, StatedLoad stated);
  }

  private boolean apply(List<Correction> corrections) {
    CorrectableScenario before = source;
    source = source.corrected(corrections);
    scenario = source.read(time.changes(real.observed, span)).scenario();
    return !source.changes().equals(before.changes());
  }

  private boolean applyToTables(TableEstimate estimate) {
    StatedLoad stated = new StatedLoad(scenario, span.since(time.zero()));
    return apply(
        scenario.tables().stream()
            .flatMap(table -> estimate.of(table.name(), stated).stream())
            .toList());
  }

  private boolean applyToFamilies(FamilyEstimate estimate) {
    StatedLoad stated = new StatedLoad(scenario, span.since(time.zero()));
    return apply(
        scenario.tables().stream()
            .flatMap(
                table ->
                    table.families().stream()
                        .flatMap(
                            family -> estimate.of(table.name(), family.name(), stated).stream()))
            .toList());
  }

  /** Counters give the rate. Else it is the data over a row's, or the cells over a row's. */
  private Optional<Correction> writeRate(String table, StatedLoad stated) {
    double data = real.dataRate(table, span);
    double factor =
        firstKnown(
            counted(table),
            data / rowSize(table) / stated.writes(table),
            data / real.cellSize(table, "", span) / stated.cells(table, ""),
            data / stated.data(table, ""),
            counted(""));
    return factor(Input.WRITE_RATE, table, "", factor, SLIGHT);
  }

  /** The counted writes for each stated one; NaN if no counter covers a part of the span. */
  private double counted(String table) {
    return counter(table, span)
        .map(
            rate ->
                rate.value()
                    * rate.span().length()
                    / StatedLoad.writes(scenario, table, rate.span().since(time.zero())))
        .orElse(Double.NaN);
  }

  /** What counts a whole cluster's requests counts those of its only table. */
  private Optional<RealFigures.Measured> counter(String table, TimeSpan when) {
    ClusterMetric metric = ClusterMetric.WRITE_RATE;
    return real.of(metric, table, when)
        .or(() -> scenario.tables().size() == 1 ? real.of(metric, "", when) : Optional.empty());
  }

  /**
   * The data of one write, from two dumps that lie further apart than the span. This is the only
   * use of the later time, and it tells the shape of a row and nothing of the load.
   */
  private double rowSize(String table) {
    return counter(table, time.span())
        .map(rate -> real.dataRate(table, rate.span()) / rate.value())
        .orElse(Double.NaN);
  }

  private Optional<Correction> cellCount(String table, String family, StatedLoad stated) {
    double cells = data(table, family, stated) / real.cellSize(table, family, span);
    return factor(
        Input.CELL_COUNT, table, family, cells / stated.cells(table, family), OTHER_COUNT);
  }

  /** The keys' bytes stay as they are, so the values take up all of the difference. */
  private Optional<Correction> valueSize(String table, String family, StatedLoad stated) {
    double missing = data(table, family, stated) - stated.data(table, family);
    return factor(
        Input.VALUE_SIZE, table, family, 1 + missing / stated.values(table, family), SLIGHT);
  }

  /** A family's data a second. Dumps give only the table's, of which it keeps its share. */
  private double data(String table, String family, StatedLoad stated) {
    return real.logged(span)
        .map(part -> real.logScale() * real.events.written(table, family, part) / part.length())
        .orElseGet(
            () -> real.dataRate(table, span) * stated.data(table, family) / stated.data(table, ""));
  }

  /** Runs the span, corrects what differs, and says whether anything did. */
  private boolean refine(boolean first) {
    SimulatedFigures run =
        new SimulatedFigures(Simulation.run(scenario, done -> {}, null), time.zero());
    boolean changed = applyToFamilies((table, family, stated) -> compression(table, family, run));
    // A cluster that cannot take the load says nothing of how large the load is.
    if (first && run.keptUp()) {
      changed |= applyToTables((table, stated) -> readRate(table, run));
      changed |=
          applyToTables(
              (table, stated) ->
                  isCounted(table)
                      ? Optional.empty()
                      : factor(Input.WRITE_RATE, table, "", missedData(table, run), SLIGHT));
      changed |=
          applyToFamilies(
              (table, family, stated) ->
                  isCounted(table)
                      ? factor(
                          Input.VALUE_SIZE,
                          table,
                          family,
                          1
                              + (missedData(table, run) - 1)
                                  * stated.data(table, family)
                                  / stated.values(table, family),
                          SLIGHT)
                      : Optional.empty());
    }
    return changed;
  }

  private boolean isCounted(String table) {
    return counter(table, span).isPresent();
  }

  /** Flushes miss what MemStores hold at the end, and in a run they miss as much. */
  private double missedData(String table, SimulatedFigures run) {
    return real.data(table, span).map(metric -> ratio(metric, table, run)).orElse(Double.NaN);
  }

  private Optional<Correction> readRate(String table, SimulatedFigures run) {
    return factor(
        Input.READ_RATE,
        table,
        "",
        firstKnown(
            ratio(ClusterMetric.READ_RATE, table, run), ratio(ClusterMetric.READ_RATE, "", run)),
        SLIGHT);
  }

  private double ratio(ClusterMetric metric, String table, SimulatedFigures run) {
    return real.of(metric, table, span)
        .map(measured -> measured.value() / run.of(metric, table, measured.span()))
        .orElse(Double.NaN);
  }

  private Optional<Correction> compression(String table, String family, SimulatedFigures run) {
    double wanted =
        real.logged(span)
            .map(part -> packing(real.events.flushes(table, family, part)))
            .orElseGet(() -> dumpedPacking(table));
    double simulated =
        packing(
            run.events.flushes(
                table, real.logged(span).isPresent() ? family : "", span.since(time.zero())));
    OptionalDouble given = scenario.table(table).family(family).blocks().ratio();
    boolean refines =
        source.changes().stream()
            .anyMatch(
                change ->
                    change.path().endsWith(table + ".families." + family + ".compression_ratio"));
    if (!(Math.abs(wanted / simulated - 1) > (refines ? SLIGHT : ROUNDING))) {
      return Optional.empty();
    }
    double ratio =
        Math.min(1, given.isPresent() ? given.getAsDouble() * wanted / simulated : wanted);
    return ratio == 1 && !(simulated < 1)
        ? Optional.empty()
        : Optional.of(new Correction(Input.COMPRESSION_RATIO, table, family, ratio));
  }

  private double dumpedPacking(String table) {
    return real.of(ClusterMetric.FLUSHED_BYTES, table, span)
        .flatMap(
            files ->
                real.of(ClusterMetric.FLUSHED_DATA, table, span)
                    .map(data -> files.value() / data.value()))
        .orElse(Double.NaN);
  }

  /** The bytes of flushed files for each byte of their cells. */
  private static double packing(List<Event> flushes) {
    List<Event> known =
        flushes.stream().filter(flush -> flush.bytesIn() > 0 && flush.bytesOut() > 0).toList();
    return known.stream().mapToDouble(Event::bytesOut).sum()
        / known.stream().mapToDouble(Event::bytesIn).sum();
  }

  private static Optional<Correction> factor(
      Input input, String table, String family, double factor, double least) {
    return isKnown(factor) && Math.abs(factor - 1) > least
        ? Optional.of(new Correction(input, table, family, factor))
        : Optional.empty();
  }

  private static double firstKnown(double... factors) {
    return Arrays.stream(factors).filter(ScenarioFit::isKnown).findFirst().orElse(Double.NaN);
  }

  /** A table without a flush in the span may be slow and not idle, so nothing is fitted to zero. */
  private static boolean isKnown(double factor) {
    return Double.isFinite(factor) && factor > 0;
  }
}
