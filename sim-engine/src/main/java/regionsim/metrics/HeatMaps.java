package regionsim.metrics;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import regionsim.keys.Span;
import regionsim.master.Table;
import regionsim.region.Region;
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
    List<Column> columns =
        IntStream.range(0, COLUMNS)
            .mapToObj(i -> new Column(table, i * step, (i + 1) * step))
            .toList();
    List<Region> regions = List.copyOf(table.regions());
    for (int i = 0; i < regions.size(); i++) {
      double endsSince = i + 1 < regions.size() ? regions.get(i + 1).info.boundarySince() : 0;
      for (Column column : columns) {
        column.add(regions.get(i));
        if (endsSince < column.to) {
          column.endRegion(i + 1, regions.size());
        }
      }
    }
    return new HeatMap(
        table.descriptor.name,
        step,
        columns.stream().map(column -> List.copyOf(column.cells)).toList());
  }

  /** The cells of one stretch of time, built from the final regions in key order. */
  private static final class Column {
    final double from;
    final double to;
    final Span[] spans;
    final List<HeatMap.Cell> cells = new ArrayList<>();
    int first;
    double writes;
    double hottest;

    Column(Table table, double from, double to) {
      this.from = from;
      this.to = to;
      spans =
          table.descriptor.writers.stream()
              .map(source -> new Span(source.callers.issuedBy(from), source.callers.issuedBy(to)))
              .toArray(Span[]::new);
    }

    void add(Region region) {
      for (int source = 0; source < spans.length; source++) {

        writes +=
            spans[source].length() > 0
                ? region.writes.source(source).weight
                    * region.writes.keys(source).requests(spans[source])
                : 0;
      }
    }

    /** Ends a region of the column's time, before final region {@code next} of {@code count}. */
    void endRegion(int next, int count) {
      hottest = Math.max(hottest, writes / (to - from));
      writes = 0;
      if (next == count || (long) (next - first) * ROWS >= count) {
        cells.add(new HeatMap.Cell((double) first / count, (double) next / count, hottest));
        first = next;
        hottest = 0;
      }
    }
  }
}
