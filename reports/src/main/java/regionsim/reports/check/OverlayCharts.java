package regionsim.reports.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import regionsim.reports.chart.Colour;
import regionsim.reports.chart.Figure;
import regionsim.reports.chart.MarkerShape;
import regionsim.reports.chart.Panel;
import regionsim.reports.chart.Panel.Line;
import regionsim.reports.chart.Panel.Measure;
import regionsim.reports.figures.Chart;
import regionsim.studies.check.ClusterMetric;
import regionsim.studies.check.ModelCheck;
import regionsim.studies.check.PairedSeries;
import regionsim.studies.compare.Unit;
import regionsim.studies.text.Words;

/** Charts of a real cluster's figures over the simulated ones. */
public final class OverlayCharts {
  private static final Set<ClusterMetric> IN_OVERVIEW =
      Set.of(
          ClusterMetric.FLUSHES,
          ClusterMetric.COMPACTION_WRITTEN,
          ClusterMetric.STALL_TIME,
          ClusterMetric.STORE_BYTES);

  private OverlayCharts() {}

  /** The real line lies on a wide simulated one, so that both show where they agree. */
  public static Panel panel(
      String label,
      Measure measure,
      double simulatedStep,
      List<Double> simulated,
      double realStep,
      List<Double> real) {
    List<Line> lines =
        new ArrayList<>(
            List.of(
                new Line("Simulated", Colour.ORANGE, Panel.Weight.WIDE, simulatedStep, simulated)));
    if (!real.isEmpty()) {
      lines.add(new Line("Real", Colour.BLUE, Panel.Weight.NORMAL, realStep, real));
    }
    return new Panel(label, measure, lines, List.of());
  }

  public static List<Chart> of(CheckText text) {
    ModelCheck check = text.check();
    String subtitle = Words.brief(check.scenario().name(), 40) + ": " + text.outline();
    List<Chart> charts = new ArrayList<>();
    List<Panel> overview = new ArrayList<>();
    for (PairedSeries series : check.series()) {
      ClusterMetric metric = series.metric();
      Panel panel = panel(series, check);
      String title = metric.subject().label() + (metric.addsUp() ? ", so far" : "");
      charts.add(
          new Chart(
              Words.of(metric).replace('_', '-'),
              Chart.Topic.CLUSTER,
              caption(series),
              figure(title, subtitle, check, List.of(panel))));
      if (IN_OVERVIEW.contains(metric)) {
        overview.add(panel);
      }
    }
    if (!overview.isEmpty()) {
      charts.add(
          new Chart(
              "overview",
              Chart.Topic.FILE_ONLY,
              "",
              figure(text.headline(), subtitle, check, overview)));
    }
    return charts;
  }

  private static Figure figure(
      String title, String subtitle, ModelCheck check, List<Panel> panels) {
    return new Figure(
        title,
        subtitle,
        check.scenario().duration(),
        panels,
        Optional.of(check.scenario().start()));
  }

  private static Panel panel(PairedSeries series, ModelCheck check) {
    Panel panel =
        panel(
            series.metric().subject().label(),
            measure(series.metric()),
            series.step(),
            series.simulated(),
            series.step(),
            series.real());
    // A latency axis has no zero, and HBase gives zero for less than a millisecond.
    double least = series.metric().subject().unit() == Unit.LATENCY ? 1e-3 : 0;
    List<Panel.Point> points =
        series.readings().stream()
            .map(point -> new Panel.Point(point.time(), Math.max(least, point.value())))
            .toList();
    Panel marked =
        points.isEmpty()
            ? panel
            : panel.withMarks(
                List.of(new Panel.Marks("Real", Colour.BLUE, MarkerShape.CIRCLE, points)));
    return check
        .fit()
        .map(
            fit ->
                marked.with(
                    new Panel.Shade(
                        "Fitted on this time",
                        Colour.GRID,
                        fit.span().to() - check.time().zero(),
                        List.of(true))))
        .orElse(marked);
  }

  private static Measure measure(ClusterMetric metric) {
    return switch (metric.subject().unit()) {
      case SHARE -> Measure.SHARE;
      case LATENCY -> Measure.LATENCY;
      case SECONDS -> Measure.SECONDS;
      case BYTES, BYTES_A_REQUEST -> Measure.BYTES;
      case COUNT -> Measure.COUNT;
      case AMOUNT -> Measure.RATE;
    };
  }

  private static String caption(PairedSeries series) {
    return switch (series.metric()) {
      case WRITE_RATE, READ_RATE ->
          series.readings().isEmpty() ? "" : "Each marker is the mean between two readings.";
      case FLUSHES ->
          "One for each file. Lines that drift apart mean another load or another flush size.";
      case MOST_FILES ->
          "Files that no line of the logs accounts for are missing, so the real line is a lower bound and is not judged.";
      case CACHE_HITS ->
          "Of data blocks, between two readings. The model gives one mean for the judged time.";
      case USUAL_WRITE_P99, USUAL_GET_P99 ->
          "HBase measures whole milliseconds inside the server, over the seconds before each reading. The model's is what a client sees.";
      default -> "";
    };
  }
}
