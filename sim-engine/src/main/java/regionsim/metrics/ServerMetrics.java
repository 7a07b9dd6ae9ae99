package regionsim.metrics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import regionsim.clock.Clock;
import regionsim.clock.Samples;
import regionsim.fs.DiskTraffic;
import regionsim.master.ServerManager;
import regionsim.master.Table;
import regionsim.observe.PeakWatch;
import regionsim.observe.ServerHistory;
import regionsim.region.Flush;
import regionsim.regionserver.RegionServer;
import regionsim.result.ServerMap;
import regionsim.result.Timeline;

/** Reads each server after every window, and folds that into rows and into the servers' map. */
public final class ServerMetrics {
  private static final int COLUMNS = 120;

  public final ServerHistory history = new ServerHistory();

  private final Clock clock;
  private final ServerManager servers;
  private final List<Table> tables;
  private final List<Column> columns = new ArrayList<>();
  private final PeakWatch row = new PeakWatch();
  private final List<Timeline.Traffic> traffic = new ArrayList<>();
  private final double[] bytesInRow = new double[DiskTraffic.Kind.values().length];

  private final int rowsPerColumn;
  private double rowStart;
  private double columnStart;
  private int closedColumns;

  /** One server's cells so far, and the one in the making. */
  private static final class Column {
    final List<ServerMap.Cell> cells = new ArrayList<>();

    double busySeconds;
    int storeFiles;

    // As of the last row, and the writes before the cell.
    double puts;
    int regions;
    double putsBefore;
  }

  public ServerMetrics(Clock clock, ServerManager servers, List<Table> tables, int rows) {
    this.tables = tables;
    this.clock = clock;
    this.servers = servers;
    rowsPerColumn = (rows + COLUMNS - 1) / COLUMNS;
  }

  /** Levels that last are part of every window. */
  public void sample(RegionServer server, boolean endsRow, Samples out) {
    PeakWatch peaks = server.peaks;
    if (server.isRunning()) {
      peaks.memStore(server.accounting.heap(), 0);
      peaks.storeFiles(server.regions().fileCounts.mostInAStore());
      peaks.compactionQueue(server.compactionRequester().queueLength());
    }
    peaks.closeWindow(out);
    out.add(server.disk.takeBusyShare());
    if (endsRow) {
      out.add(largestMemStore(server));
      out.add(server.rpc.puts());
      out.add(server.regions().count());
      for (double bytes : server.disk.takeBytes()) {
        out.add(server.isRunning() ? bytes : 0);
      }
    }
  }

  private double largestMemStore(RegionServer server) {
    double largest = server.peaks.take().regionMemStore();
    if (!server.isRunning()) {
      return largest;
    }
    double flushSize = 0;
    for (Table table : tables) {
      flushSize = Math.max(flushSize, table.descriptor.flush().size());
    }
    // Once some region has reached its flush size, only one that waits for its flush can be larger.
    if (largest < flushSize || server.flushRequester().keepsRegionsWaiting()) {
      largest = Math.max(largest, server.regions().biggestMemStoreHeap());
    }
    for (Flush flush : server.regions().flushes()) {
      largest = Math.max(largest, flush.region.writes.heap());
    }
    return largest;
  }

  /** {@code busier} is how much busier each server's drives were than it assumed, by index. */
  public void closeWindow(
      double seconds, boolean endsRow, List<Samples> in, IntToDoubleFunction busier) {
    List<RegionServer> all = servers.all();
    while (columns.size() < all.size()) {
      history.join(all.get(columns.size()).name());
      Column column = new Column();
      column.cells.addAll(
          Collections.nCopies(closedColumns, new ServerMap.Cell(false, 0, 0, 0, 0)));
      columns.add(column);
    }
    history.nextWindow();
    for (int i = 0; i < all.size(); i++) {
      Samples server = in.get(i);
      Column column = columns.get(i);
      double memStore = server.take();
      int storeFiles = (int) server.take();
      int queue = (int) server.take();
      double busy = server.take() + busier.applyAsDouble(i);
      busy = busy < 0 || !all.get(i).isRunning() ? 0 : busy > 1 ? 1 : busy;
      history.note(i, memStore, storeFiles, queue, busy);
      row.memStore(memStore, endsRow ? server.take() : 0);
      row.storeFiles(storeFiles);
      row.compactionQueue(queue);
      row.diskBusy(busy);
      column.busySeconds += busy * seconds;
      column.storeFiles = Math.max(column.storeFiles, storeFiles);
      if (endsRow) {
        column.puts = server.take();
        column.regions = (int) server.take();
        Arrays.setAll(bytesInRow, kind -> bytesInRow[kind] + server.take());
      }
    }
  }

  public Timeline.Peaks closeRow() {
    traffic.add(DiskTraffic.rates(bytesInRow, clock.now() - rowStart));
    Arrays.fill(bytesInRow, 0);
    rowStart = clock.now();
    if (traffic.size() % rowsPerColumn == 0) {
      closeColumn();
    }
    return row.take();
  }

  public List<Timeline.Traffic> traffic() {
    return List.copyOf(traffic);
  }

  /** The map of the run so far; {@code step} is the length of a row. */
  public ServerMap map(double step) {
    if (columnStart < clock.now()) {
      closeColumn();
    }
    return new ServerMap(
        step * rowsPerColumn,
        servers.all().stream()
            .map(
                server ->
                    new ServerMap.Server(
                        server.name(), List.copyOf(columns.get(server.index()).cells)))
            .toList());
  }

  private void closeColumn() {
    double seconds = clock.now() - columnStart;

    for (RegionServer server : servers.all()) {
      Column column = columns.get(server.index());

      column.cells.add(
          new ServerMap.Cell(
              server.isRunning(),
              (column.puts - column.putsBefore) / seconds,
              column.busySeconds / seconds,
              column.storeFiles,
              column.regions));
      column.putsBefore = column.puts;

      column.busySeconds = 0;
      column.storeFiles = 0;
    }
    columnStart = clock.now();
    closedColumns++;
  }
}
