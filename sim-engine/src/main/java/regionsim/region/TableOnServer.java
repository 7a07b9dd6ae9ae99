package regionsim.region;

import java.util.List;
import org.jspecify.annotations.Nullable;
import regionsim.ipc.TableMeter;
import regionsim.numeric.KineticTournament;

/**
 * The regions of one table on one server. They share a load meter, over which their sizes are
 * lines.
 */
final class TableOnServer {
  final TableMeter load;

  private final KineticTournament<Region> largest =
      new KineticTournament<>(TableOnServer::canFlush);
  private final KineticTournament<Region> largestWithFewFiles =
      new KineticTournament<>(region -> canFlush(region) && !region.hasTooManyFiles());
  private int count;

  TableOnServer(TableMeter load) {
    this.load = load;
  }

  int count() {
    return count;
  }

  /** Returns the slot by which the other methods know the region. */
  int add(Region region) {
    count++;

    largest.add(region);
    return largestWithFewFiles.add(region);
  }

  void remove(int slot) {
    count--;
    largest.remove(slot);
    largestWithFewFiles.remove(slot);
  }

  void memStoreChanged(int slot) {
    largest.changed(slot);
    largestWithFewFiles.changed(slot);
  }

  void filesChanged(int slot) {
    largestWithFewFiles.changed(slot);
  }

  /**
   * The region with most MemStore that can be flushed, over several tables; null if there is none.
   */
  static @Nullable Region largest(List<TableOnServer> tables, boolean withFewFiles) {
    Region best = null;
    double most = Double.NEGATIVE_INFINITY;
    for (TableOnServer table : tables) {
      KineticTournament<Region> among = withFewFiles ? table.largestWithFewFiles : table.largest;
      double heap = among.highestAt(table.load.meter.value());
      if (heap > most) {
        most = heap;
        best = among.winner();
      }
    }
    return best;
  }

  private static boolean canFlush(Region region) {
    return !region.isFlushing() && region.acceptsWork();
  }
}
