package regionsim.imports.jmx;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import regionsim.imports.jmx.JmxDump.TableMetrics;

/** Sums the gains of all servers, each over the time between its own dumps. */
final class DumpedRates {
  private final List<JmxInterval> intervals;

  /** By server, what each table has gained. */
  private final Map<String, Map<String, TableMetrics>> gains = new HashMap<>();

  private final Map<String, Writes> writes = new TreeMap<>();

  /** Rows a second, and the calls that brought them to a region. */
  record Writes(
      double puts, double deletes, double increments, double putCalls, double deleteCalls) {
    static final Writes NONE = new Writes(0, 0, 0, 0, 0);

    double rows() {
      return puts + deletes + increments;
    }
  }

  DumpedRates(List<JmxInterval> intervals) {
    this.intervals = intervals;
    for (JmxInterval interval : intervals) {
      Map<String, TableMetrics> tables = new TreeMap<>();
      interval.last().tables().keySet().forEach(table -> tables.put(table, interval.table(table)));
      gains.put(interval.last().name(), tables);
    }
    gains.values().stream()
        .flatMap(tables -> tables.keySet().stream())
        .distinct()
        .forEach(table -> writes.put(table, countWrites(table)));
  }

  List<JmxInterval> intervals() {
    return intervals;
  }

  /** The tables that the servers had at the end, HBase's own too. */
  Set<String> tables() {
    return writes.keySet();
  }

  Writes writes(String table) {
    return writes.getOrDefault(table, Writes.NONE);
  }

  double sum(ToDoubleFunction<JmxInterval> gain) {
    return intervals.stream().mapToDouble(each -> gain.applyAsDouble(each) / each.seconds()).sum();
  }

  private double sum(String table, ToDoubleFunction<TableMetrics> gain) {
    return sum(each -> gain.applyAsDouble(gains(each).getOrDefault(table, TableMetrics.NONE)));
  }

  private Map<String, TableMetrics> gains(JmxInterval interval) {
    return gains.getOrDefault(interval.last().name(), Map.of());
  }

  double regions(String table, String... names) {
    return sum(table, gain -> gain.sum(names));
  }

  double totals(String table, String name) {
    return sum(table, gain -> Math.max(0, gain.totals().get(name)));
  }

  boolean keptRegions(String table) {
    return intervals.stream().allMatch(each -> each.keptRegions(table));
  }

  /**
   * The rows a second that a table wrote or read, for the kind "Write" or "Read". A region that
   * splits or leaves takes its counters with it, and the table's meter stops for good once a split
   * has closed its only region. The server's meter goes on, so the tables that lost a region share
   * what the others leave of it.
   */
  double rows(String table, String kind) {
    return sum(
        each -> {
          Map<String, TableMetrics> all = gains(each);
          double own = estimate(each, table, kind);
          if (each.keptRegions(table)
              || !all.keySet().containsAll(each.first().tables().keySet())) {
            return own;
          }
          double left = each.server().get("Server" + kind + "QueryPerSecond_count");
          double weights = 0;
          for (String other : all.keySet()) {
            if (each.keptRegions(other)) {
              left -= estimate(each, other, kind);
            } else {
              weights += estimate(each, other, kind);
            }
          }
          return left > 0 && weights > 0 ? left * own / weights : own;
        });
  }

  /** The WAL counts all of a table's calls, and so tells what share its regions still count. */
  private double estimate(JmxInterval interval, String table, String kind) {
    TableMetrics gain = gains(interval).getOrDefault(table, TableMetrics.NONE);
    double increments = gain.sum("incrementCount") + gain.sum("appendCount");
    // An increment reads its row first. Regions count that as a read, and so do the meters of HBase
    // 1.
    double inner = kind.equals("Read") && !interval.last().isOfVersionOne() ? increments : 0;
    double counted = Math.max(0, gain.sum(kind + "RequestCount") - inner);
    double metered = gain.totals().get("Table" + kind + "QueryPerSecond_count");
    if (interval.keptRegions(table)) {
      // The regions of HBase 1 do not count the rows of scans.
      return kind.equals("Read") ? Math.max(counted, metered) : counted;
    }
    double calls = gain.sum("putCount") + gain.sum("deleteCount") + increments;
    double lost = calls > 0 ? interval.wal().get(table + ".appendCount") / calls : 1;
    return Math.max(metered, Math.max(1, lost) * counted);
  }

  /** Whether some count has outlasted the regions that have gone. */
  boolean isComplete(String table) {
    return intervals.stream()
        .allMatch(
            each ->
                each.keptRegions(table)
                    || each.first().table(table).regions().isEmpty()
                    || each.server().get("ServerWriteQueryPerSecond_count") > 0
                    || each.wal().get(table + ".appendCount") > 0);
  }

  /** A region counts rows only for all writes together, and of each kind the calls. */
  private Writes countWrites(String table) {
    double counted = regions(table, "writeRequestCount");
    double rows = rows(table, "Write");
    if (counted == 0) {
      return new Writes(rows, 0, 0, 0, 0);
    }
    double increments =
        Math.min(counted, regions(table, "incrementCount") + regions(table, "appendCount"));
    double putCalls = regions(table, "putCount", "mutateCount");
    double deleteCalls = regions(table, "deleteCount");
    double singleDeletes = Math.min(deleteCalls, totals(table, "DeleteTime_num_ops"));
    double singles = singleDeletes + Math.min(putCalls, totals(table, "PutTime_num_ops"));
    double rest = counted - increments;
    double batches = putCalls + deleteCalls - singles;
    double perBatch = batches > 0 ? Math.max(1, (rest - singles) / batches) : 1;
    double deletes = Math.min(rest, singleDeletes + (deleteCalls - singleDeletes) * perBatch);
    double scale = rows / counted;
    return new Writes(
        scale * (rest - deletes),
        scale * deletes,
        scale * increments,
        scale * putCalls,
        scale * deleteCalls);
  }
}
