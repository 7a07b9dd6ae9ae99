package regionsim.validation.verify;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import regionsim.reports.chart.Figure;
import regionsim.reports.chart.Painter;
import regionsim.reports.chart.Panel;
import regionsim.reports.chart.Panel.Measure;
import regionsim.reports.check.OverlayCharts;
import regionsim.reports.figures.Chart;
import regionsim.reports.page.DrawnChart;
import regionsim.result.Result;
import regionsim.result.Timeline;
import regionsim.studies.text.Words;

/** For each series of the timeline, a chart of the real run over the simulated one. */
final class PairedCharts {
  private static final List<Series> SERIES =
      List.of(
          new Series("Puts done", Measure.RATE, "done", 1, row -> row.load().done()),
          new Series(
              "Put latency, p99", Measure.LATENCY, "p99_ms", 1e-3, row -> row.latency().p99()),
          new Series(
              "MemStores", Measure.BYTES, "memstore_bytes", 1, row -> row.sizes().memStore()),
          new Series(
              "Store files",
              Measure.COUNT,
              "store_files",
              1,
              row -> (double) row.sizes().storeFiles()),
          new Series("Regions", Measure.COUNT, "regions", 1, row -> row.sizes().regions()));

  /** {@code unit} turns the column of timeline.csv into the panel's measure. */
  private record Series(
      String title,
      Measure measure,
      String column,
      double unit,
      ToDoubleFunction<Timeline.Row> simulated) {}

  private PairedCharts() {}

  static List<DrawnChart> of(Path recordedTimeline, Result simulated) throws IOException {
    List<NamedCsvRecord> seconds;
    try (CsvReader<NamedCsvRecord> csv = CsvReader.builder().ofNamedCsvRecord(recordedTimeline)) {
      seconds = csv.stream().toList();
    }
    List<DrawnChart> charts = new ArrayList<>();
    for (Series series : SERIES) {
      Timeline timeline = simulated.timeline();
      Panel panel =
          OverlayCharts.panel(
              series.title,
              series.measure,
              timeline.step(),
              simulated(series, timeline),
              1,
              recorded(series, seconds));
      Figure figure =
          new Figure(
              series.title,
              Words.brief(simulated.scenario().name(), 45) + ": real HBase and the model",
              simulated.scenario().duration(),
              List.of(panel));
      Chart chart = new Chart(series.column, Chart.Topic.CLUSTER, "", figure);
      charts.add(DrawnChart.of(chart, "image/svg+xml", Painter.svg(figure)));
    }
    return charts;
  }

  private static List<Double> recorded(Series series, List<NamedCsvRecord> seconds) {
    return seconds.stream()
        .map(second -> second.getField(series.column))
        .map(cell -> cell.isEmpty() ? Double.NaN : Double.parseDouble(cell) * series.unit)
        .toList();
  }

  private static List<Double> simulated(Series series, Timeline timeline) {
    double per = series.measure == Measure.RATE ? timeline.step() : 1;
    return timeline.rows().stream().map(row -> series.simulated.applyAsDouble(row) / per).toList();
  }
}
