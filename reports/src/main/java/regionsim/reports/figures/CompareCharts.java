package regionsim.reports.figures;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import regionsim.reports.chart.Colour;
import regionsim.reports.chart.Figure;
import regionsim.reports.chart.HeatFigure.Tile;
import regionsim.reports.chart.Panel;
import regionsim.reports.chart.Panel.Line;
import regionsim.reports.compare.Comparison;
import regionsim.reports.compare.Design;
import regionsim.reports.compare.OperationId;
import regionsim.reports.text.Names;
import regionsim.result.Operation;
import regionsim.result.Timeline;

/** The charts of a comparison. A design has one colour in all of them. */
public final class CompareCharts {
  private static final List<Colour> COLOURS =
      List.of(
          Colour.BLUE,
          Colour.ORANGE,
          Colour.GREEN,
          Colour.PURPLE,
          Colour.INK,
          Colour.SKY,
          Colour.VERMILION,
          Colour.GREY,
          Colour.YELLOW,
          Colour.WINE,
          Colour.OLIVE,
          Colour.INDIGO);
  private static final String CAPTION =
      "Counted from when a request was due. Each point is the worst window of its step; a gap is a"
          + " time in which none finished. Where lines coincide, the later one is broken.";

  private CompareCharts() {}

  public static List<Chart> of(Comparison comparison) {
    String subtitle = Names.brief(comparison.name(), 45) + ": " + comparison.outline();
    List<Chart> charts = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (OperationId operation : comparison.operations()) {
      List<Panel> panels =
          List.of(
              overlay(comparison, operation, "p99", Timeline.Latency::p99).withWeight(1.5),
              overlay(comparison, operation, "p50", Timeline.Latency::p50));
      String title = "Latency of " + Names.brief(operation.name(), 50);
      Figure figure =
          new Figure(title, subtitle, comparison.duration(), panels)
              .withWarmUp(comparison.warmUp());
      charts.add(new Chart(fileName(operation, taken), Chart.Topic.LATENCY, CAPTION, figure));
    }
    charts.addAll(HeatCharts.of(tilesByTable(comparison), subtitle, comparison.duration()));
    return charts;
  }

  private static Panel overlay(
      Comparison comparison,
      OperationId id,
      String label,
      Function<Timeline.Latency, Double> figure) {
    List<Line> lines = new ArrayList<>();
    for (int i = 0; i < comparison.designs().size(); i++) {
      Design design = comparison.designs().get(i);
      Optional<Operation> operation = design.operation(id);
      if (operation.isPresent()) {
        List<Double> values = LatencyPanel.values(operation.get().rows(), figure);
        lines.add(
            new Line(
                Names.brief(design.name(), 24),
                COLOURS.get(i),
                weight(values, lines),
                design.result().timeline().step(),
                values));
      }
    }
    return new Panel(label, Panel.Measure.LATENCY, lines, List.of());
  }

  /** Broken where it would hide earlier lines. */
  private static Panel.Weight weight(List<Double> values, List<Line> earlier) {
    long hidden = earlier.stream().filter(line -> coincide(line.values(), values)).count();
    return hidden == 0
        ? Panel.Weight.NORMAL
        : hidden == 1 ? Panel.Weight.DASHED : Panel.Weight.DOTTED;
  }

  /** Within 10%, about a line's width, for most of the run. */
  private static boolean coincide(List<Double> one, List<Double> other) {
    return one.size() == other.size()
        && 2
                * IntStream.range(0, one.size())
                    .filter(i -> Math.abs(one.get(i) / other.get(i) - 1) < 0.1)
                    .count()
            > one.size();
  }

  /** Each design's first table, then each one's second; their names may differ between files. */
  private static List<List<Tile>> tilesByTable(Comparison comparison) {
    List<List<Tile>> groups = new ArrayList<>();
    for (Design design : comparison.designs()) {
      List<Tile> tiles = HeatCharts.tiles(design.result(), Names.brief(design.name(), 18) + ": ");
      for (int i = 0; i < tiles.size(); i++) {
        if (i == groups.size()) {
          groups.add(new ArrayList<>());
        }
        groups.get(i).add(tiles.get(i));
      }
    }
    return groups;
  }

  private static String fileName(OperationId operation, Set<String> taken) {
    String name =
        ("latency-" + Names.brief(operation.name(), 40).toLowerCase(Locale.ROOT))
            .replaceAll("[^a-z0-9]+", "-")
            .replaceAll("-$", "");
    int index = 0;
    while (!taken.add(Chart.numbered(name, index))) {
      index++;
    }
    return Chart.numbered(name, index);
  }
}
