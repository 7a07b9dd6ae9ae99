package regionsim.imports.jmx;

import java.util.stream.Stream;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import regionsim.imports.jmx.JmxDump.TableMetrics;

/**
 * One table's requests to the dumped servers. Rates are in a second, and count rows but for scans.
 *
 * @param scans calls, of which a long scan makes several
 * @param putsPerCall the puts that reach a region together; likewise {@code deletesPerCall}
 * @param putBytes of all the cells of a put, as KeyValues; empty if the dumps do not show it
 * @param ownSize whether that is the table's own, and not the mean of all that the servers took
 * @param cellsPerPut the mean of all tables; empty if nothing was flushed
 * @param ownCells whether the table took so many of the puts that this mean is its own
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
    boolean ownCells) {

  /** The WAL counts each cell with the four bytes of its length. */
  private static final double LENGTH_BYTES = 4;

  /** About the size of a delete marker or a counter, which are taken out of the puts' bytes. */
  private static final double SMALL_CELL = 45;

  /** Empty if none of the servers had a region of the table. */
  public static Optional<TableLoad> of(String table, List<JmxInterval> intervals) {
    if (intervals.stream().allMatch(each -> each.last().table(table).regions().isEmpty())) {
      return Optional.empty();
    }
    Rates all = new Rates(intervals);
    Operations own = all.operations(table);
    OptionalDouble cells = all.cellsPerPut();
    OptionalDouble bytes = own.bytesPerPut(all.bytes(table, cells.orElse(1)));
    double counted = all.regions(table, "readRequestCount");
    double lost = counted > 0 ? all.rows(table, "Read") / counted : 1;
    double gets = lost * all.regions(table, "getCount", "get_num_ops");
    double scans = lost * all.regions(table, "scanCount", "scanTime_num_ops", "scanNext_num_ops");
    // An increment reads its row first, and that counts as a read.
    double read = Math.max(0, all.rows(table, "Read") - own.increments());
    boolean alone = own.puts() > 0.95 * all.operations().puts();
    return Optional.of(
        new TableLoad(
            own.puts(),
            own.deletes(),
            own.increments(),
            scans > 0 || gets > 0 ? gets : read,
            scans,
            scans > 0 ? Math.max(1, (read - gets) / scans) : 1,
            perCall(own.puts(), own.putCalls()),
            perCall(own.deletes(), own.deleteCalls()),
            bytes.isPresent() ? bytes : all.meanPutBytes(),
            bytes.isPresent() || alone,
            cells,
            alone));
  }

  private static double perCall(double rows, double calls) {
    return calls > 0 ? Math.max(1, rows / calls) : 1;
  }

  /** Rows read in a second. */
  public double reads() {
    return gets + scans * rowsPerScan;
  }

  private record Operations(
      double puts, double deletes, double increments, double putCalls, double deleteCalls) {
    OptionalDouble bytesPerPut(double bytes) {
      double rest = bytes - SMALL_CELL * (deletes + increments);
      return puts > 0 && rest > 0 ? OptionalDouble.of(rest / puts) : OptionalDouble.empty();
    }
  }

  /** Sums the gains of all servers, each over the time between its own dumps. */
  private record Rates(List<JmxInterval> intervals) {
    double sum(ToDoubleFunction<JmxInterval> gain) {
      return intervals.stream()
          .mapToDouble(each -> gain.applyAsDouble(each) / each.seconds())
          .sum();
    }

    double regions(String table, String... names) {
      return sum(each -> each.table(table).sum(names));
    }

    double totals(String table, String name) {
      return sum(each -> Math.max(0, each.table(table).totals().get(name)));
    }

    double server(String name) {
      return sum(each -> each.server().get(name));
    }

    /**
     * A region that splits or leaves takes its counter with it, and HBase then starts the table's
     * meter anew. The server's meter stays, so tables that lost a region share what it has left over.
     */
    double rows(String table, String kind) {
      return sum(
          each -> {
            double counted = each.table(table).sum(kind + "RequestCount");
            if (each.keptRegions(table)) {
              return counted;
            }
            double left = each.server().get("Server" + kind + "QueryPerSecond_count");
            double weights = 0;
            for (String other : each.last().tables().keySet()) {
              if (each.keptRegions(other)) {
                left -= each.table(other).sum(kind + "RequestCount");
              } else {
                weights += estimate(each, other, kind);
              }
            }
            double own = estimate(each, table, kind);
            return Math.max(counted, left > 0 && weights > 0 ? left * own / weights : own);
          });
    }

    /** The WAL counts all of a table's calls, and so tells what share its regions still count. */
    private static double estimate(JmxInterval interval, String table, String kind) {
      TableMetrics gain = interval.table(table);
      double calls = Stream.of("putCount", "deleteCount", "incrementCount", "appendCount").mapToDouble(gain::sum).sum();
      double lost = calls > 0 ? Math.max(1, interval.wal().get(table + ".appendCount") / calls) : 1;
      return Math.max(lost * gain.sum(kind + "RequestCount"), gain.totals().get("Table" + kind + "QueryPerSecond_count"));
    }

    /** A region counts rows only for all writes together. Of each kind it counts the calls. */
    Operations operations(String table) {
      double rows = rows(table, "Write");
      double counted = regions(table, "writeRequestCount");
      if (counted == 0) {
        return new Operations(rows, 0, 0, 0, 0);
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
      return new Operations(
          scale * (rest - deletes),
          scale * deletes,
          scale * increments,
          scale * putCalls,
          scale * deleteCalls);
    }

    Operations operations() {
      List<Operations> tables =
          intervals.stream()
              .flatMap(each -> each.last().tables().keySet().stream())
              .distinct()
              .map(this::operations)
              .toList();
      return new Operations(
          tables.stream().mapToDouble(Operations::puts).sum(),
          tables.stream().mapToDouble(Operations::deletes).sum(),
          tables.stream().mapToDouble(Operations::increments).sum(),
          0,
          0);
    }

    /**
     * The WAL's count is exact. Failing that, what was written has been flushed or is still in the
     * MemStores. It is zero if the dumps have neither.
     */
    double bytes(String table, double cells) {
      double logged = sum(each -> each.wal().get(table + ".appendSize"));
      if (logged > 0) {
        return logged - LENGTH_BYTES * cells * rows(table, "Write");
      }
      boolean known =
          intervals.stream()
              .map(each -> each.last().table(table))
              .filter(held -> !held.regions().isEmpty())
              .allMatch(held -> held.totals().find("flushedMemstoreBytes").isPresent());
      double held =
          sum(
              each ->
                  each.last().table(table).sum("memStoreSize")
                      - each.first().table(table).sum("memStoreSize"));
      return known ? totals(table, "flushedMemstoreBytes") + held : 0;
    }

    OptionalDouble meanPutBytes() {
      return operations().bytesPerPut(server("flushedCellsSize") + server("memStoreSize"));
    }

    /** Only flushes count cells, and only for the whole server. */
    OptionalDouble cellsPerPut() {
      // These two are sums over the open regions, so their gains are wrong once a region has closed.
      double cells = sum(each -> each.last().server().get("flushedCellsCount"));
      double bytes = sum(each -> each.last().server().get("flushedCellsSize"));
      Operations all = operations();
      if (cells <= 0 || bytes <= 0 || all.puts() == 0) {
        return OptionalDouble.empty();
      }
      double logged = sum(each -> loggedBytes(each.wal()));
      double written =
          logged > 0
              ? logged / (bytes / cells + LENGTH_BYTES)
              : (server("flushedCellsSize") + server("memStoreSize")) / (bytes / cells);
      return OptionalDouble.of(
          Math.max(1, (written - all.deletes() - all.increments()) / all.puts()));
    }

    private static double loggedBytes(JmxMetrics wal) {
      return wal.values().keySet().stream()
          .filter(name -> name.endsWith(".appendsize"))
          .mapToDouble(wal::get)
          .sum();
    }
  }
}
