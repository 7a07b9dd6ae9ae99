package regionsim.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import regionsim.keys.Span;
import regionsim.result.HeatMap;

/**
 * Draws a table's writes over keys and time after the run. A split only adds a boundary, so the
 * regions of any moment are runs of the final ones.
 */
final class HeatMaps {
  private static final int COLUMNS = 120;
  private static final int ROWS = 256;

  private HeatMaps() {}

  static HeatMap of(Table table, double duration) {
    double step = duration / COLUMNS;
    List<Region> regions = List.copyOf(table.regions.values());
    return new HeatMap(
        table.name,
        step,
        IntStream.range(0, COLUMNS)
            .mapToObj(column -> column(table, regions, column * step, (column + 1) * step))
            .toList());
  }

  private static List<HeatMap.Cell> column(
      Table table, List<Region> regions, double from, double to) {
    List<Span> spans =
        table.sources.stream()
            .map(source -> new Span(source.callers.issuedBy(from), source.callers.issuedBy(to)))
            .toList();
    List<HeatMap.Cell> cells = new ArrayList<>();
    int count = regions.size();
    int first = 0;
    double writes = 0;
    double hottest = 0;
    for (int i = 0; i < count; i++) {
      for (int source = 0; source < spans.size(); source++) {
        Inflow inflow = regions.get(i).inflows[source];
        writes +=
            spans.get(source).length() > 0
                ? inflow.source.weight * inflow.keys.requests(spans.get(source))
                : 0;
      }
      boolean last = i + 1 == count;
      if (last || regions.get(i + 1).boundarySince < to) {
        hottest = Math.max(hottest, writes / (to - from));
        writes = 0;
        if (last || (long) (i + 1 - first) * ROWS >= count) {
          cells.add(new HeatMap.Cell((double) first / count, (i + 1.0) / count, hottest));
          first = i + 1;
          hottest = 0;
        }
      }
    }
    return List.copyOf(cells);
  }
}
