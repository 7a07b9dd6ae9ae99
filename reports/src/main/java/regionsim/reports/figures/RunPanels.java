package regionsim.reports.figures;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import regionsim.reports.chart.Colour;
import regionsim.reports.chart.Panel;
import regionsim.reports.chart.Panel.Limit;
import regionsim.reports.chart.Panel.Line;
import regionsim.reports.chart.Panel.Measure;
import regionsim.reports.chart.Panel.Shade;
import regionsim.reports.chart.Panel.Weight;
import regionsim.reports.findings.WriteNoun;
import regionsim.result.Result;
import regionsim.result.Timeline;
import regionsim.result.Timeline.Row;
import regionsim.studies.findings.RequestCounts;
import regionsim.studies.text.Units;

/** A run's timeline as panels. */
final class RunPanels {
  private final Result result;
  private final Timeline timeline;
  private final TableLimits limits;

  RunPanels(Result result) {
    this.result = result;
    timeline = result.timeline();
    limits = new TableLimits(result.scenario().tables());
  }

  Panel latency(String label) {
    // A gap in the lines would make the worst moments look like quiet ones.
    List<Boolean> stuck =
        timeline.rows().stream()
            .map(row -> row.load().offered() > 0 && Double.isNaN(row.latency().max()))
            .toList();
    List<Timeline.Latency> rows = timeline.rows().stream().map(Row::latency).toList();
    Panel panel = LatencyPanel.of(label, result, rows, result.spikes());
    String none = "No " + WriteNoun.noun(result.scenario()) + " finished";
    return stuck.contains(true)
        ? panel.with(new Shade(none, Colour.BLUSH, timeline.step(), stuck))
        : panel;
  }

  Panel load() {
    List<Line> lines = new ArrayList<>();
    lines.add(line("Offered", Colour.GREY, Weight.WIDE, row -> row.load().offered() / length(row)));
    if (timeline.step() > timeline.window()) {
      String label = "Completed in the slowest " + Units.duration(timeline.window());
      lines.add(line(label, Colour.ORANGE, Weight.THIN, row -> row.load().lowestDoneRate()));
    }
    lines.add(line("Completed", row -> row.load().done() / length(row)));
    if (RequestCounts.of(result.summary().puts()).failed() > 0) {
      lines.add(
          line("Failed", Colour.INK, Weight.NORMAL, row -> row.load().failed() / length(row)));
    }
    return new Panel(WriteNoun.title(result.scenario()) + "s", Measure.RATE, lines, List.of());
  }

  Panel serverMemStore() {
    return new Panel(
        "Fullest server",
        Measure.BYTES,
        List.of(line("Peak heap size", row -> row.peaks().serverMemStore())),
        List.of(
            new Limit("Low mark " + Units.bytes(timeline.globalLow()), timeline.globalLow(), false),
            new Limit(
                "High mark " + Units.bytes(timeline.globalHigh()), timeline.globalHigh(), true)));
  }

  Panel regionMemStore() {
    Line peak = line("Peak heap size", row -> row.peaks().regionMemStore());
    return new Panel("Fullest region", Measure.BYTES, List.of(peak), limits.regionMemStore());
  }

  Panel storeFiles() {
    Line peak = line("In the store with most", row -> row.peaks().storeFiles());
    return new Panel("Store files", Measure.COUNT, List.of(peak), limits.storeFiles());
  }

  Panel compactionQueue() {
    Line peak = line("On the server with most", row -> row.peaks().compactionQueue());
    return new Panel("Queued compactions", Measure.COUNT, peak);
  }

  Panel regions() {
    Line all = line("In all tables", row -> row.sizes().regions());
    return new Panel("Regions", Measure.COUNT, all);
  }

  boolean serversChange() {
    return timeline.rows().stream()
        .anyMatch(row -> row.sizes().servers() != result.scenario().cluster().servers());
  }

  Panel servers() {
    Line live = line("In service", row -> row.sizes().servers());
    return new Panel("Servers", Measure.COUNT, live);
  }

  Panel diskSpace() {
    double each = result.scenario().cluster().hardware().capacity();
    List<Line> lines = new ArrayList<>();
    lines.add(line("In use", row -> row.sizes().diskSpace()));
    lines.add(
        line(
            "Live store files, one copy",
            Colour.ORANGE,
            Weight.NORMAL,
            row -> row.sizes().storeBytes()));
    double capacity = result.upkeep().disk().capacity();
    List<Limit> limit =
        List.of(
            new Limit(
                "Capacity " + (serversChange() ? "at the end " : "") + Units.bytes(capacity),
                capacity,
                true));
    // Unlike a limit, a line would stay on the scale however far it flattened the others.
    if (serversChange() && capacity <= Limit.FAR * result.upkeep().disk().peak()) {
      lines.add(
          line("Capacity", Colour.VERMILION, Weight.DASHED, row -> each * row.sizes().servers()));
      limit = List.of();
    }
    return new Panel("Space", Measure.BYTES, lines, limit);
  }

  Panel diskBusy() {
    Line peak = line("Peak share of its bandwidth", row -> row.peaks().diskBusy());
    return new Panel("Busiest disk", Measure.SHARE, peak);
  }

  private double length(Row row) {
    return Math.min(timeline.step(), result.scenario().duration() - row.time());
  }

  private Line line(String label, ToDoubleFunction<Row> value) {
    return line(label, Colour.BLUE, Weight.NORMAL, value);
  }

  private Line line(String label, Colour colour, Weight weight, ToDoubleFunction<Row> value) {
    List<Double> values = timeline.rows().stream().map(value::applyAsDouble).toList();
    return new Line(label, colour, weight, timeline.step(), values);
  }
}
