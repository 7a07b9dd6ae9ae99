package regionsim.reports.chart;

import java.util.List;
import regionsim.result.HeatMap;

/**
 * Up to four maps of key range against time.
 *
 * @param duration the length of each time axis, in seconds
 */
public record HeatFigure(
    String title, String subtitle, double duration, HeatScale scale, List<Tile> tiles)
    implements Picture {
  public static final int MOST_TILES = 4;

  /** A map, and the start keys of the regions into which its key axis is divided. */
  public record Tile(String label, HeatMap map, List<String> startKeys, double warmUp) {}
}
