package regionsim.reports.figures;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import regionsim.reports.chart.HeatFigure;
import regionsim.reports.chart.HeatFigure.Tile;
import regionsim.reports.chart.HeatScale;
import regionsim.result.HeatMap;
import regionsim.result.Result;
import regionsim.studies.text.Sublists;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** Heat maps of key range against time, all on one scale. */
final class HeatCharts {
  private static final int MOST_TABLES = HeatFigure.MOST_TILES;
  private static final int KEY_LENGTH = 24;
  private static final int SHORT_PREFIX = 6;
  private static final String CAPTION =
      "Keys run downwards, and each region at the end has the same height. Lines are region"
          + " boundaries, so a line starts at a split; they are left out where they would hide the"
          + " colours. A dark band is a hot spot, and a dark wedge with a stepped edge one that moves."
          + " A warm-up is paler.";

  private HeatCharts() {}

  /** The busiest tables that took writes, in the scenario's order. */
  static List<Tile> tiles(Result result, String prefix) {
    List<HeatMap> maps = result.spread().heatMaps();
    Map<String, Double> writes = new HashMap<>();
    maps.forEach(map -> writes.put(map.table(), writes(map)));
    List<String> busiest =
        maps.stream()
            .map(HeatMap::table)
            .filter(table -> writes.getOrDefault(table, 0.0) > 0)
            .sorted(Comparator.comparingDouble(table -> -writes.getOrDefault(table, 0.0)))
            .limit(MOST_TABLES)
            .toList();
    return maps.stream()
        .filter(map -> busiest.contains(map.table()))
        .map(map -> tile(result, map, prefix))
        .toList();
  }

  /** Each group of tiles starts a new picture. */
  static List<Chart> of(List<List<Tile>> groups, String subtitle, double duration) {
    HeatScale scale = HeatScale.of(groups.stream().flatMap(List::stream).map(Tile::map).toList());
    List<Chart> charts = new ArrayList<>();
    for (List<Tile> group : groups) {
      for (List<Tile> tiles : Sublists.of(group, HeatFigure.MOST_TILES)) {
        HeatFigure figure =
            new HeatFigure("Writes by key range and time", subtitle, duration, scale, tiles);
        charts.add(
            new Chart(
                Chart.numbered("heat-map", charts.size()), Chart.Topic.KEYS, CAPTION, figure));
      }
    }
    return charts;
  }

  private static Tile tile(Result result, HeatMap map, String prefix) {
    List<String> keys =
        result.regions().stream()
            .filter(region -> region.table().equals(map.table()))
            .map(region -> region.range().start().toString())
            .toList();
    String label =
        prefix + Words.brief(map.table(), 16) + ", " + Units.count(keys.size(), "region");
    return new Tile(label, map, distinctive(keys), result.scenario().warmUp());
  }

  /** Drops a long prefix that the start keys share, as it would fill every label. */
  private static List<String> distinctive(List<String> keys) {
    int shared =
        keys.size() < 3
            ? 0
            : Arrays.mismatch(keys.get(1).toCharArray(), keys.get(keys.size() - 1).toCharArray());
    int cut = shared < SHORT_PREFIX ? 0 : shared;
    return keys.stream()
        .map(
            key ->
                Words.brief(
                    cut == 0 || key.length() < cut ? key : "…" + key.substring(cut), KEY_LENGTH))
        .toList();
  }

  private static double writes(HeatMap map) {
    return map.columns().stream().flatMap(List::stream).mapToDouble(HeatMap.Cell::rate).sum();
  }
}
