package regionsim.reports.figures;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import regionsim.reports.chart.Colour;
import regionsim.reports.chart.Figure;
import regionsim.reports.chart.Panel;
import regionsim.reports.chart.Panel.Measure;
import regionsim.reports.chart.Panel.Weight;
import regionsim.reports.chart.ServerFigure;
import regionsim.result.HeatMap;
import regionsim.result.Result;
import regionsim.result.ServerMap;
import regionsim.scenario.Scenario;
import regionsim.studies.text.Sublists;
import regionsim.studies.text.Units;

/** Servers against time: a line for each of a few, and otherwise a row of colour. */
final class ServerChart {
  /** More rows than this would be too thin to see, so neighbouring servers then share one. */
  private static final int MOST_ROWS = 50;

  /** Each line shows through the later ones, as the lines of equally loaded servers coincide. */
  private static final List<Weight> WEIGHTS = List.of(Weight.WIDE, Weight.NORMAL, Weight.DASHED);

  private static final List<Colour> COLOURS = List.of(Colour.SKY, Colour.INDIGO, Colour.VERMILION);
  private static final String TITLE = "Servers against time";

  private record Gauge(String label, Measure measure, ToDoubleFunction<ServerMap.Cell> value) {
    double of(ServerMap.Cell cell) {
      return cell.running() ? value.applyAsDouble(cell) : Double.NaN;
    }
  }

  private static final List<Gauge> GAUGES =
      List.of(
          new Gauge("Writes", Measure.RATE, ServerMap.Cell::writeRate),
          new Gauge("Disk busy", Measure.SHARE, ServerMap.Cell::diskBusy),
          new Gauge("Most files in a store", Measure.COUNT, ServerMap.Cell::storeFiles),
          new Gauge("Regions", Measure.COUNT, ServerMap.Cell::regions));

  private ServerChart() {}

  static Chart of(Result result, String outline) {
    ServerMap map = result.spread().servers();
    Scenario scenario = result.scenario();
    String subtitle = outline + "; steps of " + Units.duration(map.step());
    String means = "Writes and the disk's use are means over each step. ";
    if (map.servers().size() <= WEIGHTS.size()) {
      List<Panel> panels = GAUGES.stream().map(gauge -> panel(gauge, map)).toList();
      Figure figure = Figure.ofRun(TITLE, subtitle, scenario, panels);
      return new Chart(
          "servers", Chart.Topic.SERVERS, means + "Where lines part, the load is uneven.", figure);
    }
    int perRow = (map.servers().size() + MOST_ROWS - 1) / MOST_ROWS;
    List<List<ServerMap.Server>> rows = Sublists.of(map.servers(), perRow);
    return new Chart(
        "servers",
        Chart.Topic.SERVERS,
        means
            + "A dark row is a hot server, and a dark column a busy time for all."
            + (scenario.warmUp() > 0 ? " The pale part is the warm-up." : ""),
        new ServerFigure(
            TITLE,
            subtitle + (perRow > 1 ? "; a row is the highest of " + perRow + " servers" : ""),
            scenario.duration(),
            scenario.warmUp(),
            rows.stream().map(row -> row.get(0).name()).toList(),
            GAUGES.stream().map(gauge -> tile(gauge, rows, map.step())).toList()));
  }

  private static Panel panel(Gauge gauge, ServerMap map) {
    List<Panel.Line> lines = new ArrayList<>();
    for (ServerMap.Server server : map.servers()) {
      int index = lines.size();
      List<Double> values = server.cells().stream().map(gauge::of).toList();
      lines.add(
          new Panel.Line(
              server.name(), COLOURS.get(index), WEIGHTS.get(index), map.step(), values));
    }
    return new Panel(gauge.label(), gauge.measure(), lines, List.of());
  }

  private static ServerFigure.Tile tile(
      Gauge gauge, List<List<ServerMap.Server>> rows, double step) {
    List<List<HeatMap.Cell>> columns = new ArrayList<>();
    for (int column = 0; column < rows.get(0).get(0).cells().size(); column++) {
      List<HeatMap.Cell> cells = new ArrayList<>();
      for (int row = 0; row < rows.size(); row++) {
        double highest = Double.NaN;
        for (ServerMap.Server server : rows.get(row)) {
          double value = gauge.of(server.cells().get(column));
          highest = Double.isNaN(highest) || value > highest ? value : highest;
        }
        cells.add(new HeatMap.Cell((double) row / rows.size(), (row + 1.0) / rows.size(), highest));
      }
      columns.add(cells);
    }
    return new ServerFigure.Tile(gauge.label(), gauge.measure(), new HeatMap("", step, columns));
  }
}
