package regionsim.reports.figures;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import regionsim.reports.chart.CloseUpFigure;
import regionsim.reports.chart.Colour;
import regionsim.reports.chart.Figure;
import regionsim.reports.chart.Panel;
import regionsim.reports.chart.Panel.Limit;
import regionsim.reports.chart.Panel.Line;
import regionsim.reports.chart.Panel.Measure;
import regionsim.reports.chart.Panel.Weight;
import regionsim.reports.findings.ChainText;
import regionsim.reports.findings.SpikeGroup;
import regionsim.result.CloseUp;
import regionsim.result.Link;
import regionsim.result.Result;
import regionsim.result.Spike;
import regionsim.result.Timeline;
import regionsim.scenario.Scenario;
import regionsim.studies.text.CauseText;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/**
 * The windows around a spike under the steps of its chain, with the figures that its cause moves.
 */
public final class CloseUpChart {
  /** At least so many calm windows lie on each side, so that the spike stands out. */
  private static final int MARGIN_WINDOWS = 6;

  /** The calm on each side is also at least this share of the time from first step to end. */
  private static final double MARGIN = 0.25;

  /** A window is not calm if its latency is so many times the lowest in the close-up. */
  private static final double RAISED = 3;

  /** A line runs through the middles of its steps, so a level window needs many steps. */
  private static final int STEPS_A_WINDOW = 16;

  private final Spike spike;
  private final double window;
  private final List<CloseUp.Sample> samples;

  private CloseUpChart(Spike spike, ChainText chain) {
    this.spike = spike;
    window = spike.closeUp().window();
    List<CloseUp.Sample> all = spike.closeUp().samples();
    double began =
        chain.steps().stream().mapToDouble(ChainText.Step::time).reduce(spike.start(), Math::min);
    int first = indexAt(began, all);
    int last = indexAt(spike.end(), all);
    // A delay that changes its cause is several spikes, so the calm may lie further off.
    double calm =
        all.stream().mapToDouble(CloseUp.Sample::max).filter(max -> max > 0).min().orElse(0);
    while (first > 0 && all.get(first - 1).max() > RAISED * calm) {
      first--;
    }
    int margin = (int) Math.max(MARGIN_WINDOWS, MARGIN * (last - first));
    samples = all.subList(Math.max(0, first - margin), Math.min(all.size(), last + 1 + margin));
  }

  private int indexAt(double time, List<CloseUp.Sample> all) {
    return (int) Math.max(0, Math.min(all.size() - 1, (time - all.get(0).time()) / window));
  }

  /** The name of the chart of a group's spike, counted from 0. */
  public static String name(SpikeGroup group, int index) {
    return Chart.numbered("spike-" + Chart.hyphenated(group.cause()), index);
  }

  /** The worst of each cause has files of its own; the others are only for the page. */
  static List<Chart> of(Result result) {
    List<Chart> charts = new ArrayList<>();
    for (SpikeGroup group : SpikeGroup.of(result)) {
      for (int i = 0; i < group.worst().size(); i++) {
        SpikeGroup.Member member = group.worst().get(i);
        if (!member.spike().closeUp().samples().isEmpty()) {
          ChainText chain = ChainText.of(member.spike(), result.scenario());
          CloseUpFigure figure =
              new CloseUpChart(member.spike(), chain)
                  .figure(member.requests(), chain, result.scenario());
          charts.add(
              new Chart(
                  name(group, i),
                  i == 0 ? Chart.Topic.SPIKE : Chart.Topic.FURTHER_SPIKE,
                  "",
                  figure));
        }
      }
    }
    return charts;
  }

  private CloseUpFigure figure(String requests, ChainText chain, Scenario scenario) {
    double from = samples.get(0).time();
    double to = Math.min(from + samples.size() * window, scenario.duration());
    String place = CauseText.place(spike.blame(), 32);
    String title =
        "%s: %s at %s"
            .formatted(
                CauseText.of(spike.blame().cause()).label(),
                Units.duration(spike.max()),
                Units.moment(spike.start()));
    String subtitle =
        "%s%s; windows of %s"
            .formatted(
                Words.brief(scenario.name(), 30),
                place.isEmpty() ? "" : ": " + place,
                Units.duration(window));
    return new CloseUpFigure(
        new Figure(title, subtitle, to - from, panels(requests)),
        Math.max(spike.start(), from) - from,
        "Time from "
            + Units.moment(Math.max(spike.start(), from))
            + (spike.start() >= from ? ", when the spike began" : ""),
        chain.steps().stream()
            .map(step -> new CloseUpFigure.Step(step.text(), step.time() - from, step.end() - from))
            .toList());
  }

  private List<Panel> panels(String requests) {
    List<Timeline.Latency> latencies =
        levels(each -> new Timeline.Latency(each.p50(), each.p99(), each.max(), null));
    List<Panel> panels = new ArrayList<>();
    if (samples.stream().anyMatch(sample -> sample.server() != null)) {
      panels.addAll(ofServer());
    }
    panels.add(
        new Panel(
                "Latency",
                Measure.LATENCY,
                LatencyPanel.lines(latencies, window / STEPS_A_WINDOW),
                List.of())
            .withWeight(1.4));
    if (panels.size() < 3) {
      Line done = line("Completed, in the whole cluster", CloseUp.Sample::doneRate);
      panels.add(new Panel(requests, Measure.RATE, done));
    }
    return panels;
  }

  private List<Panel> ofServer() {
    return switch (spike.blame().cause()) {
      case STORE_FILES ->
          List.of(
              panel(
                  "Store files",
                  Measure.COUNT,
                  "In the store with most on",
                  CloseUp.Server::storeFiles,
                  limits(Link.Kind.STORE_FILES, limit -> "Blocking count " + Units.count(limit))),
              memStore());
      case REGION_MEMSTORE, GLOBAL_MEMSTORE -> List.of(memStore());
      case WAL, FLUSH, MINOR_COMPACTION, MAJOR_COMPACTION, RECOVERY, READS, COLD_CACHE ->
          List.of(
              panel(
                  "Disk",
                  Measure.SHARE,
                  "Share of the time busy on",
                  CloseUp.Server::diskBusy,
                  List.of()));
      case SPLIT, MOVE, MERGE, CRASH, HANDLERS, CPU, ROW_LOCK, NETWORK, THREADS -> List.of();
    };
  }

  private Panel memStore() {
    return panel(
        "MemStores",
        Measure.BYTES,
        "Of all regions on",
        CloseUp.Server::memStore,
        limits(Link.Kind.GLOBAL_MEMSTORE, limit -> "High mark " + Units.bytes(limit)));
  }

  private List<Limit> limits(Link.Kind kind, DoubleFunction<String> label) {
    return spike.chain().stream()
        .filter(link -> link.kind() == kind)
        .map(link -> new Limit(label.apply(link.limit()), link.limit(), true))
        .toList();
  }

  private Panel panel(
      String label,
      Measure measure,
      String legend,
      ToDoubleFunction<CloseUp.Server> figure,
      List<Limit> limits) {
    Line line =
        line(
            legend + " " + spike.blame().server(),
            sample -> sample.server() == null ? Double.NaN : figure.applyAsDouble(sample.server()));
    return new Panel(label, measure, List.of(line), limits);
  }

  private Line line(String label, Function<CloseUp.Sample, Double> value) {
    return new Line(label, Colour.BLUE, Weight.NORMAL, window / STEPS_A_WINDOW, levels(value));
  }

  private <T> List<T> levels(Function<CloseUp.Sample, T> value) {
    List<T> levels = new ArrayList<>();
    samples.forEach(
        sample -> levels.addAll(Collections.nCopies(STEPS_A_WINDOW, value.apply(sample))));
    return levels;
  }
}
