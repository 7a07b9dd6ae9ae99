package regionsim.imports.jmx;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Function;
import regionsim.imports.jmx.DumpedRates.Writes;
import regionsim.settings.HBaseVersion;

/**
 * One table's requests to the dumped servers. Rates are in a second, and count rows but for scans.
 *
 * @param scans calls, of which a long scan makes several
 * @param putsPerCall the puts that reach a region together; likewise {@code deletesPerCall}
 * @param putBytes of all the cells of a put, as KeyValues; empty if the dumps do not show it
 * @param ownSize whether that was counted for the table, and not shared out from the servers' total
 * @param cellsPerPut the mean of the tables that flushed; empty if this one did not
 * @param ownCells whether the table flushed so much that this mean is its own
 * @param complete false if regions have gone with their counters, and no other count shows what
 *     they took
 */
public record TableLoad(
    double puts,
    double deletes,
    double increments,
    double gets,
    double scans,
    double rowsPerScan,
    double putsPerCall,
    double deletesPerCall,
    OptionalDouble putBytes,
    boolean ownSize,
    OptionalDouble cellsPerPut,
    boolean ownCells,
    boolean complete) {

  /** Empty if none of the servers had a region of the table. */
  public static Optional<TableLoad> of(String table, List<JmxInterval> intervals) {
    return Optional.ofNullable(byTable(intervals).get(table));
  }

  /** The load of each table of which some server had a region. */
  public static Map<String, TableLoad> byTable(List<JmxInterval> intervals) {
    DumpedRates rates = new DumpedRates(intervals);
    DumpedCells cells = new DumpedCells(rates);
    Map<String, TableLoad> loads = new TreeMap<>();
    for (String table : rates.tables()) {
      if (regions(rates, table, JmxInterval::last) > 0) {
        loads.put(table, of(table, rates, cells.of(table)));
      }
    }
    return loads;
  }

  private static TableLoad of(String table, DumpedRates rates, Optional<DumpedCells.Put> put) {
    Writes writes = rates.writes(table);
    boolean versionOne = rates.intervals().get(0).last().isOfVersionOne();
    // Before 2.4 an increment's read of its row counts as a get.
    boolean incrementsGet =
        rates
            .intervals()
            .get(0)
            .last()
            .line()
            .filter(line -> line.isBefore(HBaseVersion.V2_4))
            .isPresent();
    double innerGets = incrementsGet ? writes.increments() : 0;
    double rows = rates.rows(table, "Read");
    double read = Math.max(0, rows - (versionOne ? innerGets : 0));
    // The table's own counts are the best, unless they have stopped with its meter.
    boolean metered =
        rates.intervals().stream()
            .anyMatch(
                each ->
                    each.last()
                        .table(table)
                        .totals()
                        .find("TableReadQueryPerSecond_count")
                        .isPresent());
    boolean own = !metered || rates.totals(table, "TableReadQueryPerSecond_count") > 0.9 * rows;
    double counted =
        rates.regions(table, "readRequestCount") - (versionOne ? 0 : writes.increments());
    double lost = rates.keptRegions(table) || counted <= 0 ? 1 : Math.max(1, rows / counted);
    double gets =
        either(
            own ? rates.totals(table, "GetTime_num_ops") : 0,
            lost * rates.regions(table, "getCount", "get_num_ops") - innerGets);
    double scans =
        either(
            own ? rates.totals(table, "ScanTime_num_ops") : 0,
            lost * rates.regions(table, "scanCount", "scanTime_num_ops", "scanNext_num_ops"));
    // The calls are those of the regions at the end, each of which gets less of a batch after a
    // split.
    double splitBy =
        Math.max(
            1,
            regions(rates, table, JmxInterval::last)
                / Math.max(1, regions(rates, table, JmxInterval::first)));
    boolean existed = regions(rates, table, JmxInterval::first) > 0;
    return new TableLoad(
        writes.puts(),
        writes.deletes(),
        writes.increments(),
        scans > 0 || gets > 0 ? gets : read,
        scans,
        scans > 0 ? Math.max(1, (read - gets) / scans) : 1,
        perCall(writes.puts(), writes.putCalls(), existed ? splitBy : 1),
        perCall(writes.deletes(), writes.deleteCalls(), existed ? splitBy : 1),
        put.stream().mapToDouble(DumpedCells.Put::bytes).findFirst(),
        put.filter(DumpedCells.Put::ownBytes).isPresent(),
        put.map(DumpedCells.Put::count).orElse(OptionalDouble.empty()),
        put.filter(DumpedCells.Put::ownCount).isPresent(),
        rates.isComplete(table));
  }

  /** The table's own count, which newer versions have, or else that of its regions. */
  private static double either(double ofTable, double ofRegions) {
    return ofTable > 0 ? ofTable : Math.max(0, ofRegions);
  }

  private static double regions(
      DumpedRates rates, String table, Function<JmxInterval, JmxDump> end) {
    return rates.intervals().stream()
        .mapToInt(each -> end.apply(each).table(table).regions().size())
        .sum();
  }

  /** Single writes stay single, however many regions there are. */
  private static double perCall(double rows, double calls, double splitBy) {
    double each = calls > 0 ? Math.max(1, rows / calls) : 1;
    return each > 1.5 ? each * splitBy : each;
  }

  /** Rows read in a second. */
  public double reads() {
    return gets + scans * rowsPerScan;
  }
}
