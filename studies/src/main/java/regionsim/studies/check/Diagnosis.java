package regionsim.studies.check;

import static regionsim.studies.check.ClusterMetric.ANY_STALL;
import static regionsim.studies.check.ClusterMetric.CACHE_HITS;
import static regionsim.studies.check.ClusterMetric.CLOSE_FLUSHES;
import static regionsim.studies.check.ClusterMetric.COMPACTIONS;
import static regionsim.studies.check.ClusterMetric.COMPACTION_READ;
import static regionsim.studies.check.ClusterMetric.COMPACTION_WRITTEN;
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
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import regionsim.scenario.Workload;
import regionsim.sizes.CellSize;
import regionsim.studies.check.Suspect.Input;

/**
 * Goes from the figures that miss to the inputs behind them. The load decides the flushes, those
 * the compactions and splits, and those the stalls; so the first stage that misses is the one
 * blamed.
 */
final class Diagnosis {
  private final FigureJudge judge;
  private final StatedLoad stated;

  private Diagnosis(FigureJudge judge) {
    this.judge = judge;
    stated = new StatedLoad(judge.scenario(), judge.span.since(judge.runs.get(0).zero));
  }

  /** The likeliest first. */
  static List<Suspect> of(FigureJudge judge) {
    Diagnosis diagnosis = new Diagnosis(judge);
    List<Suspect> writes =
        firstOf(diagnosis::load, diagnosis::flushes, diagnosis::stores, diagnosis::holdups);
    List<Suspect> reads =
        firstOf(diagnosis::reads, () -> writes.isEmpty() ? diagnosis.service() : List.of());
    return Stream.concat(writes.stream(), reads.stream()).toList();
  }

  @SafeVarargs
  private static List<Suspect> firstOf(Supplier<List<Suspect>>... stages) {
    for (Supplier<List<Suspect>> stage : stages) {
      List<Suspect> found = stage.get();
      if (!found.isEmpty()) {
        return found;
      }
    }
    return List.of();
  }

  private List<Suspect> load() {
    List<String> tables = judge.tables();
    List<Suspect> found = tables.stream().flatMap(table -> load(table).stream()).toList();
    if (found.isEmpty()) {
      return suspect(Input.WRITE_RATE, true, WRITE_RATE, "")
          .or(() -> suspect(Input.PEAK_RATE, true, PEAK_WRITE_RATE, ""))
          .stream()
          .toList();
    }
    // Tables that are all off alike are one fault.
    Suspect first = found.get(0);
    boolean alike =
        found.size() == tables.size()
            && found.stream()
                .allMatch(
                    each ->
                        each.input() == first.input()
                            && each.input() != Input.TABLE
                            && !differs(each.evidence().factor() / first.evidence().factor()));
    Optional<CheckedFigure> total = judge.of(first.evidence().metric(), "").filter(unused -> alike);
    return total
        .map(all -> List.of(new Suspect(first.input(), "", first.higher(), all)))
        .orElse(found);
  }

  private Optional<Suspect> load(String table) {
    Optional<CheckedFigure> data =
        judge.real.data(table, judge.span).flatMap(metric -> missed(metric, table));
    Optional<CheckedFigure> rate = missed(WRITE_RATE, table);
    boolean inScenario =
        judge.scenario().tables().stream().anyMatch(each -> each.name().equals(table));
    if (!inScenario || !judge.real.tables().contains(table)) {
      return rate.or(() -> data)
          .map(figure -> new Suspect(Input.TABLE, table, !inScenario, figure));
    }
    Optional<Suspect> speed = rate.or(() -> data).flatMap(figure -> speed(table, figure));
    if (speed.isPresent()) {
      return speed;
    }
    if (rate.isPresent() || data.isEmpty()) {
      return suspect(Input.WRITE_RATE, true, WRITE_RATE, table);
    }
    double factor = data.get().factor();
    CheckedFigure evidence =
        missed(FLUSHES, table)
            .filter(flushes -> (flushes.factor() > 1) == (factor > 1))
            .orElse(data.get());
    return Optional.of(new Suspect(behind(factor, table), table, factor > 1, evidence));
  }

  /** The servers set the pace of a load without a rate, and of one that the model cannot take. */
  private Optional<Suspect> speed(String table, CheckedFigure figure) {
    boolean flatOut =
        judge.scenario().workloads().stream()
            .anyMatch(
                workload ->
                    workload.pace() instanceof Workload.Pace.FlatOut
                        && workload.writes().stream()
                            .anyMatch(write -> write.table().equals(table)));
    SimulatedFigures run = judge.runs.get(0);
    double asStated =
        figure.metric() == WRITE_RATE
            ? figure.error().real() / stated.writes(table)
            : judge.real.dataRate(table, judge.span) / stated.data(table, "");
    boolean fellBehind = !run.keptUp() && figure.factor() > 1 && !differs(asStated);
    Input input =
        fellBehind && run.result.summary().stalls().count() > 0
            ? Input.WRITING_SPEED
            : Input.SERVER_SPEED;
    return flatOut || fellBehind
        ? Optional.of(new Suspect(input, table, figure.factor() > 1, figure))
        : Optional.empty();
  }

  /** Whether so many times the stated data comes of the rate or of the cells. */
  private Input behind(double data, String table) {
    boolean rateAgrees =
        judge
            .of(WRITE_RATE, table)
            .or(() -> judge.tables().size() > 1 ? Optional.empty() : judge.of(WRITE_RATE, ""))
            .filter(rate -> rate.error().holds())
            .isPresent();
    double cell = judge.real.cellSize(table, "", judge.span) / stated.cellSize(table);
    if (rateAgrees || (differs(cell) && !differs(data / cell))) {
      return Input.CELLS;
    }
    return Double.isNaN(cell) || differs(cell) ? Input.RATE_OR_CELLS : Input.WRITE_RATE;
  }

  private List<Suspect> flushes() {
    List<Suspect> found = new ArrayList<>();
    suspect(Input.HEAP, false, GLOBAL_FLUSHES, "").ifPresent(found::add);
    suspect(Input.WAL_LIMIT, false, WAL_FLUSHES, "").ifPresent(found::add);
    suspect(Input.FLUSH_INTERVAL, false, PERIODIC_FLUSHES, "").ifPresent(found::add);
    suspect(Input.ACTIONS, true, MANUAL_FLUSHES, "").ifPresent(found::add);
    // Where one cause gives way to another, the one that the real cluster has more of is at work.
    found.sort(Comparator.comparingDouble(each -> -excess(each.evidence())));
    // Regions that close flush early, which the next stage explains.
    boolean forced = !found.isEmpty() || missed(CLOSE_FLUSHES, "").isPresent();
    List<String> tables = judge.tables();
    for (String table : tables) {
      double packing = factor(FLUSHED_BYTES, table) / factor(FLUSHED_DATA, table);
      if (differs(packing)) {
        judge
            .of(FLUSHED_FILE, table)
            .ifPresent(file -> found.add(new Suspect(Input.COMPRESSION, table, packing > 1, file)));
      } else if (!forced) {
        missed(FLUSHED_FILE, table).map(this::flushedFile).ifPresent(found::add);
      }
    }
    if (found.isEmpty() && !forced) {
      suspect(Input.FLUSH_SIZE, false, FLUSHES, "")
          .or(() -> suspect(Input.RATE_OR_CELLS, true, FLUSHED_BYTES, ""))
          .ifPresent(found::add);
    }
    return found;
  }

  /** The flush size counts heap, of which small cells take more for the same data. */
  private Suspect flushedFile(CheckedFigure file) {
    String table = file.table();
    DoubleUnaryOperator dataShare =
        cell ->
            cell
                / CellSize.heap(
                    cell, judge.scenario().cluster().heap(), judge.scenario().settings());
    double ofCells =
        dataShare.applyAsDouble(judge.real.cellSize(table, "", judge.span))
            / dataShare.applyAsDouble(stated.cellSize(table));
    boolean larger = file.factor() > 1;
    return Double.isNaN(ofCells) || differs(file.factor() / ofCells)
        ? new Suspect(Input.FLUSH_SIZE, table, larger, file)
        : new Suspect(Input.CELL_COUNT, table, !larger, file);
  }

  private List<Suspect> stores() {
    Optional<Suspect> majors = suspect(Input.MAJOR_COMPACTIONS, true, MAJOR_COMPACTIONS, "");
    Optional<Suspect> size =
        suspect(Input.DISCARDED_DATA, false, STORE_GROWTH, "")
            .or(() -> suspect(Input.EXISTING_DATA, true, STORE_BYTES, ""));
    Optional<Suspect> regions =
        suspect(Input.SPLIT_SIZE, false, SPLITS, "")
            .or(() -> missed(REGIONS, "").map(this::regions));
    List<Suspect> found = Stream.of(majors, size, regions).flatMap(Optional::stream).toList();
    if (!found.isEmpty() || !holdups().isEmpty()) {
      return found;
    }
    // Larger stores rewrite more for each flush; with their size known, the policy is left.
    Input traffic =
        judge.of(STORE_BYTES, "").isPresent() ? Input.COMPACTION_WORK : Input.EXISTING_DATA;
    return suspect(Input.COMPACTION_WORK, true, COMPACTIONS, "")
        .or(() -> suspect(traffic, true, COMPACTION_WRITTEN, ""))
        .or(() -> suspect(traffic, true, COMPACTION_READ, ""))
        .or(() -> suspect(Input.COMPACTION_WORK, false, STORE_FILES, ""))
        .or(() -> suspect(Input.ACTIONS, true, CLOSE_FLUSHES, ""))
        .stream()
        .toList();
  }

  /** Too few splits to miss by themselves may still account for the regions. */
  private Suspect regions(CheckedFigure regions) {
    double more = excess(regions);
    return judge
        .of(SPLITS, "")
        .filter(splits -> excess(splits) / more >= 0.5)
        .map(splits -> new Suspect(Input.SPLIT_SIZE, "", more < 0, splits))
        .orElse(new Suspect(Input.REGION_COUNT, "", more > 0, regions));
  }

  private static double excess(CheckedFigure figure) {
    return figure.error().real() - figure.error().simulated();
  }

  private List<Suspect> holdups() {
    return Stream.of(STALL_TIME, GLOBAL_STALL_TIME, ANY_STALL, DELAY_TIME, STALLS)
        .flatMap(metric -> suspect(Input.WRITING_SPEED, false, metric, "").stream())
        .limit(1)
        .toList();
  }

  private List<Suspect> reads() {
    List<Suspect> found =
        judge.tables().stream()
            .flatMap(table -> suspect(Input.READ_RATE, true, READ_RATE, table).stream())
            .toList();
    return found.size() == 1
        ? found
        : suspect(Input.READ_RATE, true, READ_RATE, "").map(List::of).orElse(found);
  }

  private List<Suspect> service() {
    return Stream.concat(
            suspect(Input.CACHE, true, CACHE_HITS, "").stream(),
            Stream.of(USUAL_WRITE_P50, USUAL_GET_P50, USUAL_WRITE_P99, USUAL_GET_P99)
                .flatMap(metric -> suspect(Input.SERVER_SPEED, false, metric, "").stream())
                .limit(1))
        .toList();
  }

  /** {@code together} says whether more of the input gives more of the figure. */
  private Optional<Suspect> suspect(
      Input input, boolean together, ClusterMetric metric, String table) {
    return missed(metric, table)
        .map(figure -> new Suspect(input, table, (excess(figure) > 0) == together, figure));
  }

  private Optional<CheckedFigure> missed(ClusterMetric metric, String table) {
    return judge.of(metric, table).filter(figure -> !figure.error().holds());
  }

  private double factor(ClusterMetric metric, String table) {
    return judge.of(metric, table).map(CheckedFigure::factor).orElse(Double.NaN);
  }

  /** False for a factor that is not known. */
  private static boolean differs(double factor) {
    return Math.abs(1 - 1 / factor) > FigureJudge.TOLERANCE;
  }
}
