package regionsim.admin;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import regionsim.clock.Clock;
import regionsim.master.ServerManager;
import regionsim.master.Table;
import regionsim.region.Region;
import regionsim.regionserver.RegionServer;
import regionsim.result.Upkeep;
import regionsim.store.Store;
import regionsim.store.StoreFile;

/**
 * Major-compacts a table region by region on each server, for as long as a window lasts. It stands
 * for an operator's script, or HBase's MajorCompactor tool.
 */
final class RollingMajorCompaction {
  /** How often the operator's script looks whether a region is done. */
  private static final double POLL = 5;

  private final Clock clock;
  private final ServerManager servers;
  private final Table table;
  private final double length;
  private int windows;
  private int tooShort;
  private long compacted;
  private int mostLeft;
  private double longestOverrun;

  RollingMajorCompaction(Clock clock, ServerManager servers, Table table, double length) {
    this.clock = clock;
    this.servers = servers;
    this.table = table;
    this.length = length;
  }

  void openWindow() {
    Map<RegionServer, Deque<Region>> queues = new LinkedHashMap<>();
    table.regions().stream()
        .filter(region -> region.fileCount() > 0)
        .sorted(Comparator.comparingDouble(RollingMajorCompaction::oldestFile))
        .forEach(
            region ->
                queues
                    .computeIfAbsent(servers.hostOf(region), server -> new ArrayDeque<>())
                    .add(region));
    new Window(List.copyOf(queues.values())).step();
  }

  Upkeep.RollingMajors result() {
    return new Upkeep.RollingMajors(
        table.descriptor.name, windows, tooShort, compacted, mostLeft, longestOverrun);
  }

  private static double oldestFile(Region region) {
    return region.stores.stream()
        .flatMap(store -> store.files().stream())
        .mapToDouble(StoreFile::modified)
        .min()
        .orElseThrow();
  }

  private final class Window {
    private final double end = clock.now() + length;
    private final List<Deque<Region>> queues;
    private final @Nullable Region[] current;

    Window(List<Deque<Region>> queues) {
      this.queues = queues;
      current = new Region[queues.size()];
    }

    void step() {
      boolean busy = false;
      for (int i = 0; i < current.length; i++) {
        Region region = current[i];
        if (region != null && !isCompacting(region)) {
          compacted++;
          region = null;
        }
        while (region == null && clock.now() < end && !queues.get(i).isEmpty()) {
          region = start(queues.get(i).removeFirst());
        }
        current[i] = region;
        busy |= region != null;
      }
      if (busy) {
        clock.after(POLL, this::step);
        return;
      }
      int left = queues.stream().mapToInt(Deque::size).sum();
      windows++;
      tooShort += left > 0 ? 1 : 0;
      mostLeft = Math.max(mostLeft, left);
      longestOverrun = Math.max(longestOverrun, clock.now() - end);
    }

    /**
     * Null if it cannot be compacted now, as when it has split and its daughters compact anyway.
     */
    private @Nullable Region start(Region region) {
      region.stores.stream()
          .filter(store -> region.acceptsWork() && store.fileCount() > 0)
          .forEach(Store::triggerMajorCompaction);
      return isCompacting(region) ? region : null;
    }

    /** A store that is busy with another compaction is asked once that is over. */
    private boolean isCompacting(Region region) {
      for (Store store : region.stores) {
        if (store.awaitsMajorCompaction() && region.acceptsWork() && !store.isCompacting()) {
          servers.hostOf(region).compactionRequester().requestMajor(region, store, true);
        }
      }
      return region.stores.stream().anyMatch(store -> region.acceptsWork() && store.isCompacting());
    }
  }
}
