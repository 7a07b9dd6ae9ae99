package regionsim.reports.figures;

import java.util.List;
import java.util.function.Function;
import regionsim.reports.chart.Colour;
import regionsim.reports.chart.Panel;
import regionsim.reports.chart.Panel.Line;
import regionsim.reports.chart.Panel.Weight;
import regionsim.result.Result;
import regionsim.result.Spikes;
import regionsim.result.Timeline;

/** The latency of the writes or of one read, with the causes of its spikes. */
final class LatencyPanel {
  private LatencyPanel() {}

  static Panel of(String label, Result result, List<Timeline.Latency> rows, Spikes spikes) {
    return new Panel(label, Panel.Measure.LATENCY, lines(rows, result.timeline().step()), List.of())
        .withMarks(SpikeMarks.of(result, rows, spikes));
  }

  static List<Line> lines(List<Timeline.Latency> rows, double step) {
    return List.of(
        new Line("max", Colour.GREY, Weight.THIN, step, values(rows, Timeline.Latency::max)),
        new Line("p99", Colour.BLUE, Weight.NORMAL, step, values(rows, Timeline.Latency::p99)),
        new Line("p50", Colour.SKY, Weight.NORMAL, step, values(rows, Timeline.Latency::p50)));
  }

  static List<Double> values(
      List<Timeline.Latency> rows, Function<Timeline.Latency, Double> figure) {
    return rows.stream().map(figure).toList();
  }
}
