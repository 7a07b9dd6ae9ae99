package regionsim.reports.figures;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import regionsim.imports.history.History;
import regionsim.imports.history.History.Reading;
import regionsim.imports.history.HistorySeries;
import regionsim.reports.chart.Colour;
import regionsim.reports.chart.Figure;
import regionsim.reports.chart.Panel;
import regionsim.reports.chart.Panel.Limit;
import regionsim.reports.chart.Panel.Line;
import regionsim.reports.chart.Panel.Marks;
import regionsim.reports.chart.Panel.Measure;
import regionsim.reports.chart.Panel.Point;
import regionsim.reports.findings.HistoryText;
import regionsim.reports.findings.LoggedDelay;
import regionsim.result.Cause;
import regionsim.result.Event;
import regionsim.studies.text.Units;

/** The charts of a history, under the names of a run's charts where they show the same. */
public final class HistoryCharts {
  private final History history;
  private final HistorySeries series;
  private final List<Chart> charts = new ArrayList<>();

  private HistoryCharts(History history) {
    this.history = history;
    series = new HistorySeries(history);
  }

  /** Returns the charts in the report's order. One for which the logs give nothing is left out. */
  public static List<Chart> of(History history) {
    return new HistoryCharts(history).all();
  }

  private List<Chart> all() {
    add(
        "holdups",
        Chart.Topic.LATENCY,
        "Stalls, delays and regions offline",
        "Each marker stands at an event's start and shows how long it lasted. That is not a latency:"
            + " clients wait longer, as they back off between retries. A flush delay holds no write"
            + " until the MemStore is full.",
        delays());
    add(
        "latency",
        Chart.Topic.LATENCY,
        "Slow WAL syncs and JVM pauses",
        "Writes wait for a sync, and all of a server's requests for a pause. By default HBase logs a sync from 100 ms and a pause from 1 s, so shorter ones are missing.",
        waits());
    add(
        "memstore",
        Chart.Topic.CLUSTER,
        "MemStore at each flush",
        "Logs give a MemStore's size only when it is flushed. Flushes above the usual size came"
            + " late, and those below it were forced.",
        memStore());
    add(
        "store-files",
        Chart.Topic.CLUSTER,
        "Store files",
        "Counted from flushes, bulk loads and compactions. Files that no line accounts for are"
            + " missing, so the line is a lower bound. The markers are HBase's own count.",
        storeFiles());
    add(
        "regions",
        Chart.Topic.CLUSTER,
        "Regions",
        "A region that stays idle leaves no line, and is missing.",
        regions());
    add(
        "disk",
        Chart.Topic.CLUSTER,
        "Store files written",
        "One copy, on all servers together, each file spread over the time that it took. WALs and"
            + " reads are not included.",
        written());
    add(
        "overview",
        Chart.Topic.FILE_ONLY,
        "Overview",
        "The main series on one time axis.",
        delays().withWeight(2.2),
        written(),
        storeFiles(),
        regions());
    return charts;
  }

  private void add(String name, Chart.Topic topic, String title, String caption, Panel... panels) {
    List<Panel> shown = Stream.of(panels).filter(HistoryCharts::hasData).toList();
    String subtitle =
        "Logs: %s; a point for every %s"
            .formatted(HistoryText.outline(history), Units.duration(series.step()));
    if (!shown.isEmpty()) {
      charts.add(
          new Chart(name, topic, caption, new Figure(title, subtitle, history.duration(), shown)));
    }
  }

  private static boolean hasData(Panel panel) {
    return !panel.marks().isEmpty()
        || panel.lines().stream()
            .flatMap(line -> line.values().stream())
            .anyMatch(value -> value > 0);
  }

  private Panel delays() {
    List<Marks> marks = new ArrayList<>();
    for (LoggedDelay kind : LoggedDelay.values()) {
      // The axis is logarithmic, and the logs' clock ticks in milliseconds.
      List<Point> points =
          kind.in(history).stream()
              .map(event -> new Point(event.time(), Math.max(1e-3, event.duration())))
              .toList();
      if (!points.isEmpty()) {
        marks.add(
            SpikeMarks.of(
                kind.cause(), kind.label() + " (" + Units.count(points.size()) + ")", points));
      }
    }
    marks.sort(Comparator.comparingInt(kind -> -kind.points().size()));
    return new Panel("Lasted", Measure.LATENCY).withMarks(marks);
  }

  private Panel waits() {
    List<Marks> marks =
        new ArrayList<>(waits(Cause.WAL, "Slow WAL sync", history.latencies().slowSyncs()));
    marks.addAll(waits(Cause.CPU, "JVM pause", history.latencies().pauses()));
    return new Panel("Took", Measure.LATENCY).withMarks(marks);
  }

  private static List<Marks> waits(Cause style, String label, History.Waits waits) {
    List<Reading> lengths = waits.lengths().stream().filter(wait -> wait.value() > 0).toList();
    return marks(style, label + " (" + Units.count((double) waits.count()) + ")", lengths);
  }

  private Panel memStore() {
    double limit = history.gauges().blockLimit();
    List<Limit> limits =
        limit > 0
            ? List.of(new Limit("Block limit " + Units.bytes(limit), limit, true))
            : List.of();
    return new Panel("Region", Measure.BYTES, List.of(), limits)
        .withMarks(marks(Cause.FLUSH, "Heap size flushed", history.gauges().memStores()));
  }

  private Panel storeFiles() {
    Line most = line("In the store with most, at least", Colour.BLUE, series.peakStoreFiles(), 1);
    String delayed = "In a region whose flush was delayed";
    return new Panel("Store files", Measure.COUNT, most)
        .withMarks(marks(Cause.STORE_FILES, delayed, history.gauges().delayedFiles()));
  }

  private Panel regions() {
    Line named = line("Named in the logs", Colour.BLUE, series.regions(), 1);
    return new Panel("Regions", Measure.COUNT, named);
  }

  private Panel written() {
    double[] compacted = series.written(Event.Kind.MINOR_COMPACTION, Event.Kind.MAJOR_COMPACTION);
    return new Panel(
        "Written a second",
        Measure.BYTES,
        line("Compactions", Colour.ORANGE, compacted, series.step()),
        line("Flushes", Colour.BLUE, series.written(Event.Kind.FLUSH), series.step()));
  }

  private static List<Marks> marks(Cause style, String label, List<Reading> readings) {
    List<Point> points =
        readings.stream().map(reading -> new Point(reading.time(), reading.value())).toList();
    return points.isEmpty() ? List.of() : List.of(SpikeMarks.of(style, label, points));
  }

  private Line line(String label, Colour colour, double[] values, double divisor) {
    List<Double> points = Arrays.stream(values).mapToObj(value -> value / divisor).toList();
    return new Line(label, colour, Panel.Weight.NORMAL, series.step(), points);
  }
}
