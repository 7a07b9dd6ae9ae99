package regionsim.metrics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import regionsim.clock.Clock;
import regionsim.fs.DiskTraffic;
import regionsim.master.ServerManager;
import regionsim.master.Table;
import regionsim.observe.PeakWatch;
import regionsim.observe.ServerHistory;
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
  private final WriteTally inColumn = new WriteTally();
  private final int rowsPerColumn;
  private double rowStart;
  private double columnStart;
  private int closedColumns;

  /** One server's cells so far, and the one in the making. */
  private static final class Column {
    final List<ServerMap.Cell> cells = new ArrayList<>();

    double busySeconds;
    int storeFiles;
  }

  public ServerMetrics(Clock clock, ServerManager servers, List<Table> tables, int rows) {
    this.tables = tables;
    this.clock = clock;
    this.servers = servers;
    rowsPerColumn = (rows + COLUMNS - 1) / COLUMNS;
  }

  /** Takes what each server's disk did, by index. Levels that last are part of every window. */
  public void closeWindow(DiskTraffic.Window[] disks) {
    while (columns.size() < servers.all().size()) {
      history.join(servers.all().get(columns.size()).name());
      Column column = new Column();
      column.cells.addAll(
          Collections.nCopies(closedColumns, new ServerMap.Cell(false, 0, 0, 0, 0)));
      columns.add(column);
    }
    history.nextWindow();
    for (RegionServer server : servers.all()) {
      PeakWatch peaks = server.peaks;
      Column column = columns.get(server.index());
      if (server.isRunning()) {
        DiskTraffic.Window disk = disks[server.index()];
        peaks.memStore(server.accounting.heap(), 0);
        peaks.storeFiles(server.regions().fileCounts.mostInAStore());
        peaks.compactionQueue(server.compactionRequester().queueLength());
        peaks.diskBusy(disk.seconds() > 0 ? disk.busySeconds() / disk.seconds() : 0);
        for (int kind = 0; kind < bytesInRow.length; kind++) {
          bytesInRow[kind] += disk.bytes()[kind];
        }
        column.busySeconds += disk.busySeconds();
      }
      column.storeFiles = Math.max(column.storeFiles, peaks.mostStoreFiles());
      history.note(server.index(), peaks);
      peaks.drainInto(row);
    }
  }

  public Timeline.Peaks closeRow() {
    double flushSize =
        tables.stream().mapToDouble(table -> table.descriptor.flush().size()).max().orElse(0);
    for (RegionServer server : servers.running()) {
      // Once some region has reached its flush size, only one that waits for its flush can be
      // larger.
      if (row.largestRegion() < flushSize || server.flushRequester().keepsRegionsWaiting()) {
        row.memStore(0, server.regions().biggestMemStoreHeap());
      }
      server.regions().flushes().forEach(flush -> row.memStore(0, flush.region.writes.heap()));
    }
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
    double[] puts = inColumn.take(servers.all());
    for (RegionServer server : servers.all()) {
      Column column = columns.get(server.index());

      column.cells.add(
          new ServerMap.Cell(
              server.isRunning(),
              puts[server.index()] / seconds,
              column.busySeconds / seconds,
              column.storeFiles,
              server.regions().count()));

      column.busySeconds = 0;
      column.storeFiles = 0;
    }
    columnStart = clock.now();
    closedColumns++;
  }
}
