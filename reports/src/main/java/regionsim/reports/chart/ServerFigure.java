package regionsim.reports.chart;

import java.util.List;
import regionsim.result.HeatMap;

/**
 * Four maps of servers against time, each on a scale of its own.
 *
 * @param rows the name of each row of the maps, from the top
 */
public record ServerFigure(
    String title,
    String subtitle,
    double duration,
    double warmUp,
    List<String> rows,
    List<Tile> tiles)
    implements Picture {

  /** A cell is NaN where its server is not running. */
  public record Tile(String label, Panel.Measure measure, HeatMap map) {}
}
