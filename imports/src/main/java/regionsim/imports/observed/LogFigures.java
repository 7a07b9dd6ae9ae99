package regionsim.imports.observed;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import regionsim.imports.history.HardwareFit;
import regionsim.imports.history.History;
import regionsim.result.Event;
import regionsim.scenario.Scenario;
import regionsim.sizes.CellSize;
import regionsim.studies.check.ClusterMetric;
import regionsim.studies.check.Correction;
import regionsim.studies.check.Observed;
import regionsim.studies.check.Observed.Point;
import regionsim.studies.check.Observed.Series;
import regionsim.studies.check.TimeSpan;

/** What a history gives a check. Its times are those of the history. */
public final class LogFigures {
  private static final double SMALLEST_CELL = CellSize.data(1, 1, 0, 0);

  /** A cell's heap is rounded up, so the count that it gives may be so many times the true one. */
  private static final double ALIGNMENT = 1.15;

  private LogFigures() {}

  /**
   * HBase 1 logs the heap that a flush took, from which the scenario's cost of a cell gives the
   * data.
   */
  public static Observed.Logs logs(History history, Scenario scenario) {
    List<Event> events = history.events();
    List<Observed.FlushedCells> cells =
        history.cells().stream().map(file -> written(file, scenario)).toList();
    if (history.version().versionOne()) {
      Map<List<String>, Double> shares =
          cells.stream()
              .collect(
                  Collectors.groupingBy(
                      file -> List.of(file.table(), file.family()),
                      Collectors.collectingAndThen(
                          Collectors.toList(), files -> dataShare(files, scenario))));
      ToDoubleBiFunction<String, String> share =
          (table, family) -> shares.getOrDefault(List.of(table, family), 1.0);
      events =
          events.stream()
              .map(
                  event ->
                      event.kind() == Event.Kind.FLUSH && event.bytesIn() > 0
                          ? withData(
                              event,
                              event.bytesIn() * share.applyAsDouble(event.table(), event.family()))
                          : event)
              .toList();
      cells =
          cells.stream()
              .map(
                  file ->
                      new Observed.FlushedCells(
                          file.time(),
                          file.table(),
                          file.family(),
                          file.cells(),
                          file.data() * share.applyAsDouble(file.table(), file.family())))
              .toList();
    }
    return new Observed.Logs(
        new TimeSpan(history.coverage().from(), history.duration()),
        history.servers().size(),
        events,
        cells,
        history.coverage().showsRefusals(),
        opened(history));
  }

  /** A file lacks the cells that were overwritten, but each of those took its share of heap too. */
  private static Observed.FlushedCells written(History.FileCells file, Scenario scenario) {
    double size = file.data() / (double) Math.max(1, file.count());
    double byHeap = file.overhead() / overhead(size, scenario);
    double kept = (double) file.count();
    return new Observed.FlushedCells(
        file.time(),
        file.table(),
        file.family(),
        byHeap > ALIGNMENT * kept ? byHeap : kept,
        file.data());
  }

  private static double overhead(double size, Scenario scenario) {
    return CellSize.heap(size, scenario.cluster().heap(), scenario.settings()) - size;
  }

  private static double dataShare(List<Observed.FlushedCells> files, Scenario scenario) {
    double heap =
        files.stream().mapToDouble(Observed.FlushedCells::data).sum()
            / Math.max(1, files.stream().mapToDouble(Observed.FlushedCells::cells).sum());
    return Math.max(SMALLEST_CELL, heap - overhead(heap, scenario)) / heap;
  }

  private static Event withData(Event flush, double data) {
    return new Event(
        flush.time(),
        flush.kind(),
        flush.server(),
        flush.table(),
        flush.region(),
        flush.family(),
        flush.cause(),
        flush.duration(),
        flush.filesIn(),
        data,
        flush.bytesOut());
  }

  /**
   * An idle region leaves no line, so totals are whole only where the logs saw all regions open.
   */
  public static List<Series> series(History history) {
    List<Series> all =
        new ArrayList<>(changes(ClusterMetric.MOST_FILES, history.gauges().storeFiles(), history));
    if (opened(history).isPresent()) {
      all.addAll(changes(ClusterMetric.REGIONS, history.gauges().regions(), history));
      all.addAll(atEnd(ClusterMetric.STORE_FILES, History.OpenRegion::files, history));
      all.addAll(atEnd(ClusterMetric.STORE_BYTES, History.OpenRegion::bytes, history));
    }
    return all;
  }

  /** The figures that the samples support. */
  public static List<Correction> hardware(HardwareFit fit) {
    Map<Correction.Input, HardwareFit.Estimate> estimates =
        new EnumMap<>(
            Map.of(
                Correction.Input.FLUSH,
                fit.flush(),
                Correction.Input.COMPACTION,
                fit.compaction(),
                Correction.Input.FILE_COMMIT,
                fit.fileCommit(),
                Correction.Input.REGION_CLOSE,
                fit.regionClose(),
                Correction.Input.REGION_OPEN,
                fit.regionOpen()));
    return estimates.entrySet().stream()
        .flatMap(
            each ->
                each.getValue().value().stream()
                    .mapToObj(value -> new Correction(each.getKey(), "", "", value)))
        .toList();
  }

  private static OptionalDouble opened(History history) {
    return history.gauges().regions().stream()
        .filter(count -> count.value() > 0)
        .limit(1)
        .mapToDouble(History.Reading::time)
        .filter(time -> time > history.coverage().from())
        .findFirst();
  }

  /** The last value holds until the logs end. */
  private static List<Series> changes(
      ClusterMetric metric, List<History.Reading> changes, History history) {
    if (changes.isEmpty()) {
      return List.of();
    }
    List<Point> points =
        new ArrayList<>(
            changes.stream().map(change -> new Point(change.time(), change.value())).toList());
    points.add(new Point(history.duration(), changes.get(changes.size() - 1).value()));
    return List.of(series(metric, points, history));
  }

  private static List<Series> atEnd(
      ClusterMetric metric, ToDoubleFunction<History.OpenRegion> figure, History history) {
    DoubleSummaryStatistics all =
        history.regions().stream().mapToDouble(figure).summaryStatistics();
    return all.getCount() > 0 && all.getMin() >= 0
        ? List.of(series(metric, List.of(new Point(history.duration(), all.getSum())), history))
        : List.of();
  }

  private static Series series(ClusterMetric metric, List<Point> points, History history) {
    return new Series(metric, "", Observed.Source.LOG, history.servers().size(), points);
  }
}
