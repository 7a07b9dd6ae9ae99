package regionsim.imports.jmx;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import regionsim.imports.jmx.DumpedRates.Writes;
import regionsim.imports.jmx.JmxDump.TableMetrics;
import regionsim.settings.Settings;
import regionsim.sizes.CellSize;

/**
 * Works out the bytes and cells of each table's puts. The WAL's count of a table's bytes is exact.
 * Where a version lacks it, what was written has been flushed or is still in the MemStores.
 */
final class DumpedCells {
  /** The WAL counts each cell with the four bytes of its length. */
  private static final double LENGTH_BYTES = 4;

  /** About the size of a delete marker or a counter, which are taken out of the puts' bytes. */
  private static final double SMALL_CELL = 45;

  /** A table with this share of all that was flushed has the servers' figures to itself. */
  private static final double NEARLY_ALL = 0.95;

  private final DumpedRates rates;

  /** By table, the bytes a second that left the MemStores. */
  private final Map<String, Double> flushed = new HashMap<>();

  private final boolean flushesAreByTable;
  private final double allFlushed;

  /** What a cell takes in a MemStore beyond its data, if the dumps count that. */
  private final double overhead;

  /** The factor that brings the bytes of the tables that flushed to the WAL's total. */
  private final double correction;

  /** The cells of a put, taken to be as many in each table that flushed; zero if none did. */
  private final double cells;

  /**
   * The cells of a table's put.
   *
   * @param bytes of all of them, as KeyValues
   * @param count empty if the table did not flush
   * @param ownBytes whether the table's bytes were counted, and not shared out from the servers'
   * @param ownCount whether the count is the table's own, and not the mean of several
   */
  record Put(double bytes, OptionalDouble count, boolean ownBytes, boolean ownCount) {}

  DumpedCells(DumpedRates rates) {
    this.rates = rates;
    double ofServers =
        rates.sum(each -> each.server().get("flushedMemstoreBytes", "flushedCellsSize"));
    rates
        .tables()
        .forEach(table -> flushed.put(table, rates.totals(table, "flushedMemstoreBytes")));
    flushesAreByTable = ofServers == 0 || total(flushed) > 0;
    if (!flushesAreByTable) {
      // Older versions count flushes only by server, so they are shared out by the files' growth.
      flushed.replaceAll(
          (table, none) -> Math.max(0, change(table, held -> held.sum("storeFileSize"))));
      double grown = total(flushed);
      flushed.replaceAll((table, growth) -> grown > 0 ? ofServers * growth / grown : 0);
    }
    allFlushed = total(flushed);
    overhead =
        rates.intervals().stream()
            .map(JmxInterval::last)
            .filter(JmxDump::isOfVersionOne)
            .mapToDouble(DumpedCells::overhead)
            .findFirst()
            .orElse(0);
    double counted = rates.sum(each -> cellCounts(each).get("flushedCellsCount"));
    double size = rates.sum(each -> cellCounts(each).get("flushedCellsSize"));
    boolean any = size > 0 && counted > 0 && allFlushed > 0;
    correction = any ? correction(size / counted) : 1;
    cells = any ? cellsPerPut(size / counted) : 0;
  }

  /**
   * A gauge may be older than a flush that the same dump has counted, which the WAL's total shows.
   * A larger difference has another cause, such as writes that skip the WAL, and is left alone.
   */
  private double correction(double meanCell) {
    double logged = rates.sum(each -> each.wal().get("writtenBytes"));
    double reckoned = 0;
    for (String table : rates.tables()) {
      if (flushed.getOrDefault(table, 0.0) > 0) {
        reckoned += gauged(table) * (meanCell - overhead + LENGTH_BYTES) / meanCell;
      } else {
        logged -= gauged(table) - (overhead - LENGTH_BYTES) * rates.writes(table).rows();
      }
    }
    double factor = logged / reckoned;
    return factor > 0.5 && factor < 2 ? factor : 1;
  }

  /**
   * A server adds up the flushed cells of its open regions, so a gain holds only if none has gone.
   */
  private static JmxMetrics cellCounts(JmxInterval interval) {
    return interval.first().tables().keySet().stream().allMatch(interval::keptRegions)
        ? interval.server()
        : interval.last().server();
  }

  private static double total(Map<String, Double> byTable) {
    return new TreeMap<>(byTable).values().stream().mapToDouble(Double::doubleValue).sum();
  }

  /** A cell's data is padded to eight bytes, and this size has about the mean padding. */
  private static double overhead(JmxDump dump) {
    double data = 100;
    return CellSize.heap(data, (long) dump.heap().orElse(0), Settings.of(dump.line().orElseThrow()))
        - data;
  }

  private double change(String table, ToDoubleFunction<TableMetrics> gauge) {
    return rates.sum(
        each ->
            gauge.applyAsDouble(each.last().table(table))
                - gauge.applyAsDouble(each.first().table(table)));
  }

  private double logged(String table) {
    return rates.sum(each -> each.wal().get(table + ".appendSize"));
  }

  /** The bytes a second that entered the MemStores. */
  private double entered(String table) {
    return gauged(table) * (flushed.getOrDefault(table, 0.0) > 0 ? correction : 1);
  }

  /** The same by the gauges alone. Only in HBase 1 is the table's own gauge sound. */
  private double gauged(String table) {
    double held =
        change(
            table,
            each ->
                overhead > 0
                    ? each.totals().find("memStoreSize").orElse(each.sum("memStoreSize"))
                    : each.sum("memStoreSize"));
    return flushed.getOrDefault(table, 0.0) + held;
  }

  /**
   * Each table has flushed the same share of its rows as of its bytes. The mean cell is that of the
   * regions that are still open, so a table counts only with their part of its rows.
   */
  private double cellsPerPut(double meanCell) {
    double flushedCells = 0;
    double puts = 0;
    double others = 0;
    for (String table : rates.tables()) {
      double written = logged(table) > 0 ? logged(table) : entered(table);
      Writes writes = rates.writes(table);
      double open =
          writes.rows() > 0 ? rates.regions(table, "writeRequestCount") / writes.rows() : 0;
      double bytes = open * flushed.getOrDefault(table, 0.0);
      double share = written > 0 ? bytes / written : 0;
      flushedCells += bytes / meanCell;
      puts += share * writes.puts();
      others += share * (writes.deletes() + writes.increments());
    }
    return puts > 0 && flushedCells > 0 ? Math.max(1, (flushedCells - others) / puts) : 0;
  }

  /** Empty if the table took no puts, or the dumps do not show their size. */
  Optional<Put> of(String table) {
    Writes writes = rates.writes(table);
    double own = flushed.getOrDefault(table, 0.0);
    OptionalDouble count = own > 0 && cells > 0 ? OptionalDouble.of(cells) : OptionalDouble.empty();
    boolean exact = logged(table) > 0;
    double small = writes.deletes() + writes.increments();
    double bytes =
        (exact ? logged(table) : entered(table))
            - (exact ? LENGTH_BYTES : overhead) * (count.orElse(1) * writes.puts() + small)
            - SMALL_CELL * small;
    boolean alone = own >= NEARLY_ALL * allFlushed;
    return writes.puts() > 0 && bytes > 0
        ? Optional.of(
            new Put(
                bytes / writes.puts(),
                count,
                exact || flushesAreByTable || alone || own == 0,
                alone))
        : Optional.empty();
  }
}
