package regionsim.reports.figures;

import java.time.OffsetDateTime;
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
import regionsim.reports.compare.ComparisonText;
import regionsim.result.Timeline;
import regionsim.studies.compare.Design;
import regionsim.studies.compare.DesignComparison;
import regionsim.studies.compare.OperationId;
import regionsim.studies.text.Words;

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

  private static final String DISK_CAPTION =
      "The space in use has all copies of store files, WALs and files that await clean-up.";

  private CompareCharts() {}

  public static List<Chart> of(DesignComparison comparison) {
    String subtitle =
        Words.brief(comparison.name(), 45) + ": " + new ComparisonText(comparison).outline();
    List<Chart> charts = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (OperationId operation : comparison.operations()) {
      List<Panel> panels =
          List.of(
              latency(comparison, operation, "p99", Timeline.Latency::p99).withWeight(1.5),
              latency(comparison, operation, "p50", Timeline.Latency::p50));
      String title = "Latency of " + Words.brief(operation.name(), 50);
      Figure figure = figure(title, subtitle, comparison, panels);
      charts.add(new Chart(fileName(operation, taken), Chart.Topic.LATENCY, CAPTION, figure));
    }
    charts.addAll(HeatCharts.of(tilesByTable(comparison), subtitle, comparison.duration()));
    charts.add(disk(comparison, subtitle));
    return charts;
  }

  private static Chart disk(DesignComparison comparison, String subtitle) {
    List<Panel> panels =
        List.of(
            sizes(comparison, "In use", Timeline.Sizes::diskSpace),
            sizes(comparison, "Store files, one copy", Timeline.Sizes::storeBytes));
    Figure figure = figure("Disk use", subtitle, comparison, panels);
    return new Chart("disk", Chart.Topic.CLUSTER, DISK_CAPTION, figure);
  }

  /** Shows the time of day only if all designs start at the same time. */
  private static Figure figure(
      String title, String subtitle, DesignComparison comparison, List<Panel> panels) {
    List<OffsetDateTime> starts =
        comparison.designs().stream()
            .map(design -> design.result().scenario().start())
            .distinct()
            .toList();
    Optional<OffsetDateTime> start =
        starts.size() == 1 ? Optional.of(starts.get(0)) : Optional.empty();
    return new Figure(title, subtitle, comparison.duration(), panels, start)
        .withWarmUp(comparison.warmUp());
  }

  private static Panel sizes(
      DesignComparison comparison, String label, Function<Timeline.Sizes, Double> figure) {
    List<Line> lines =
        overlay(
            comparison,
            design ->
                Optional.of(
                    design.result().timeline().rows().stream()
                        .map(Timeline.Row::sizes)
                        .map(figure)
                        .toList()));
    return new Panel(label, Panel.Measure.BYTES, lines, List.of());
  }

  private static Panel latency(
      DesignComparison comparison,
      OperationId id,
      String label,
      Function<Timeline.Latency, Double> figure) {
    List<Line> lines =
        overlay(
            comparison,
            design -> design.operation(id).map(each -> LatencyPanel.values(each.rows(), figure)));
    return new Panel(label, Panel.Measure.LATENCY, lines, List.of());
  }

  /** A line for each design that has the values. */
  private static List<Line> overlay(
      DesignComparison comparison, Function<Design, Optional<List<Double>>> series) {
    List<Line> lines = new ArrayList<>();
    for (int i = 0; i < comparison.designs().size(); i++) {
      Design design = comparison.designs().get(i);
      Optional<List<Double>> values = series.apply(design);
      if (values.isPresent()) {
        lines.add(
            new Line(
                Words.brief(design.name(), 24),
                COLOURS.get(i),
                weight(values.get(), lines),
                design.result().timeline().step(),
                values.get()));
      }
    }
    return lines;
  }

  /** A line is dashed or dotted if it would hide earlier lines. */
  private static Panel.Weight weight(List<Double> values, List<Line> earlier) {
    long hidden = earlier.stream().filter(line -> coincide(line.values(), values)).count();
    return hidden == 0
        ? Panel.Weight.NORMAL
        : hidden == 1 ? Panel.Weight.DASHED : Panel.Weight.DOTTED;
  }

  /** Whether two lines lie within 10%, about a line's width, for most of the run. */
  private static boolean coincide(List<Double> one, List<Double> other) {
    return one.size() == other.size()
        && 2
                * IntStream.range(0, one.size())
                    .filter(i -> Math.abs(one.get(i) / other.get(i) - 1) < 0.1)
                    .count()
            > one.size();
  }

  /** Groups the designs' tables by position, as their names may differ between files. */
  private static List<List<Tile>> tilesByTable(DesignComparison comparison) {
    List<List<Tile>> groups = new ArrayList<>();
    for (Design design : comparison.designs()) {
      List<Tile> tiles = HeatCharts.tiles(design.result(), Words.brief(design.name(), 18) + ": ");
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
        ("latency-" + Words.brief(operation.name(), 40).toLowerCase(Locale.ROOT))
            .replaceAll("[^a-z0-9]+", "-")
            .replaceAll("-$", "");
    int index = 0;
    while (!taken.add(Chart.numbered(name, index))) {
      index++;
    }
    return Chart.numbered(name, index);
  }
}
