package regionsim.readpath;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import regionsim.client.RequestSource;
import regionsim.client.RequestWork;
import regionsim.keys.RowKey;
import regionsim.keys.rows.RowModel;
import regionsim.master.Table;

/**
 * The rows that so many of a source's increments go to that they wait for one another's locks. They
 * are found in a sample of its real keys, and followed as those keys move. Puts and deletes share a
 * row's lock, so they do not wait: see HRegion.getRowLockInternal.
 */
final class LockedRows {
  private static final int DRAWS = 8192;

  /** Chance alone draws some row of a large table twice, but hardly this often. */
  private static final int LEAST_HITS = 4;

  private static final int MOST_ROWS = 256;

  private final RequestSource source;
  private final RowModel model;

  /** For each busy row, a seed that draws it and its share of the requests. */
  private final List<BusyRow> rows;

  private record BusyRow(long seed, double share) {}

  LockedRows(RequestSource source) {
    this.source = source;
    model = source.keys.rows();
    Map<String, List<Long>> seeds = new LinkedHashMap<>();
    for (long seed = 0; seed < DRAWS; seed++) {
      seeds.computeIfAbsent(keyOf(seed, source.ordinal()), unused -> new ArrayList<>()).add(seed);
    }
    rows =
        seeds.values().stream()
            .filter(hits -> hits.size() >= LEAST_HITS)
            .map(hits -> new BusyRow(hits.get(0), (double) hits.size() / DRAWS))
            .sorted(Comparator.comparingDouble(row -> -row.share))
            .limit(MOST_ROWS)
            .toList();
  }

  /** Each draw is of another request, so that a counter in the key makes no row look busy. */
  private String keyOf(long seed, double ordinal) {
    return model.draw(Math.floor(ordinal) + (double) seed, new SplittableRandom(seed)).key();
  }

  /** The busy rows on each server now, by its index, as shares of all the source's requests. */
  RequestWork.HotRows[] byServer(Table table, int servers) {
    double[] hottest = new double[servers];
    double[] squares = new double[servers];
    for (BusyRow row : rows) {
      RowKey key = RowKey.ofChars(keyOf(row.seed, source.ordinal()));
      int server = table.regionAt(key).server().index();
      hottest[server] = Math.max(hottest[server], row.share);
      squares[server] += row.share * row.share;
    }
    RequestWork.HotRows[] found = new RequestWork.HotRows[servers];
    Arrays.setAll(
        found,
        i ->
            hottest[i] > 0
                ? new RequestWork.HotRows(hottest[i], squares[i] / hottest[i])
                : RequestWork.HotRows.NONE);
    return found;
  }
}
