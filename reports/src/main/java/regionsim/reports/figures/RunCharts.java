package regionsim.reports.figures;

import java.util.ArrayList;
import java.util.List;
import regionsim.reports.chart.Figure;
import regionsim.reports.chart.Panel;
import regionsim.reports.findings.TotalsText;
import regionsim.reports.findings.WriteNoun;
import regionsim.result.Operation;
import regionsim.result.Result;
import regionsim.scenario.Scenario;
import regionsim.studies.findings.Reads;
import regionsim.studies.text.Sublists;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** All the charts of a run, in order of importance, as a full page drops the last. */
public final class RunCharts {
  private static final int READS_PER_PICTURE = 3;
  private static final String READS_CAPTION =
      "The time until the caller has all the rows of a request, whatever its fan-out. Each point is"
          + " the worst window of its step; a gap is a time in which none finished.";

  private RunCharts() {}

  public static List<Chart> of(Result result) {
    Scenario scenario = result.scenario();
    String subtitle =
        "%s: %s".formatted(Words.brief(scenario.name(), 45), TotalsText.outline(scenario));
    String stepped = subtitle + "; a point for every " + Units.duration(result.timeline().step());
    List<Chart> charts = new ArrayList<>();
    if (!Reads.of(result).isEmpty()) {
      charts.add(allLatency(result, stepped));
    }
    for (RunChart chart : RunChart.values()) {
      charts.add(chart.of(result, stepped));
    }
    charts.addAll(
        HeatCharts.of(List.of(HeatCharts.tiles(result, "")), subtitle, scenario.duration()));
    charts.add(ServerChart.of(result, subtitle));
    charts.addAll(CloseUpChart.of(result));
    List<Panel> reads = Reads.of(result).stream().map(read -> panel(result, read)).toList();
    List<List<Panel>> pictures = Sublists.of(reads, READS_PER_PICTURE);
    for (int i = 0; i < pictures.size(); i++) {
      Figure figure = Figure.ofRun("Read latency", stepped, scenario, pictures.get(i));
      charts.add(
          new Chart(Chart.numbered("read-latency", i), Chart.Topic.READS, READS_CAPTION, figure));
    }
    return charts;
  }

  /** The writes and the read that fared worst, since either may be what the verdict is about. */
  private static Chart allLatency(Result result, String subtitle) {
    Scenario scenario = result.scenario();
    List<Panel> panels = new ArrayList<>();
    if (result.summary().puts().offered() > 0) {
      panels.add(new RunPanels(result).latency(WriteNoun.title(scenario) + "s"));
    }
    panels.add(panel(result, Reads.worst(result).orElseThrow()));
    Figure figure = Figure.ofRun("Latency", subtitle, scenario, panels);
    return new Chart("all-latency", Chart.Topic.LATENCY, RunChart.LATENCY.caption(), figure);
  }

  private static Panel panel(Result result, Operation read) {
    return LatencyPanel.of(Words.brief(read.name(), 30), result, read.rows(), read.spikes());
  }
}
