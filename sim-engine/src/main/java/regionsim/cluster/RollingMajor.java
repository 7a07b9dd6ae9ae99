package regionsim.cluster;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import regionsim.result.Upkeep;

/** Major-compacts a table region by region on each server, for as long as a window lasts. */
final class RollingMajor {
  /** How often the operator's script looks whether a region is done. */
  private static final double POLL = 5;

  private final Context context;
  private final Table table;
  private final double length;
  private int windows;
  private int tooShort;
  private long compacted;
  private int mostLeft;
  private double longestOverrun;

  RollingMajor(Context context, Table table, double length) {
    this.context = context;
    this.table = table;
    this.length = length;
  }

  void openWindow() {
    Map<RegionServer, Deque<Region>> queues = new LinkedHashMap<>();
    table.regions.values().stream()
        .filter(region -> region.files() > 0)
        .sorted(Comparator.comparingDouble(RollingMajor::oldestFile))
        .forEach(
            region ->
                queues.computeIfAbsent(region.server, server -> new ArrayDeque<>()).add(region));
    new Window(List.copyOf(queues.values())).step();
  }

  Upkeep.RollingMajors result() {
    return new Upkeep.RollingMajors(
        table.name, windows, tooShort, compacted, mostLeft, longestOverrun);
  }

  private static double oldestFile(Region region) {
    return region.stores.stream()
        .flatMap(store -> store.files.stream())
        .mapToDouble(StoreFile::modified)
        .min()
        .orElseThrow();
  }

  private final class Window {
    private final double end = context.now() + length;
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
        while (region == null && context.now() < end && !queues.get(i).isEmpty()) {
          region = start(queues.get(i).removeFirst());
        }
        current[i] = region;
        busy |= region != null;
      }
      if (busy) {
        context.clock().after(POLL, this::step);
        return;
      }
      int left = queues.stream().mapToInt(Deque::size).sum();
      windows++;
      tooShort += left > 0 ? 1 : 0;
      mostLeft = Math.max(mostLeft, left);
      longestOverrun = Math.max(longestOverrun, context.now() - end);
    }

    /**
     * Null if it cannot be compacted now, as when it has split and its daughters compact anyway.
     */
    private @Nullable Region start(Region region) {
      region.stores.forEach(
          store -> store.forceMajor |= region.acceptsWork() && !store.files.isEmpty());
      return isCompacting(region) ? region : null;
    }

    /** A store that is busy with another compaction is asked once that is over. */
    private boolean isCompacting(Region region) {
      for (Store store : region.stores) {
        if (store.forceMajor && region.acceptsWork() && !store.isCompacting()) {
          region.server.compactor.requestMajor(store, true);
        }
      }
      return region.stores.stream().anyMatch(store -> region.acceptsWork() && store.isCompacting());
    }
  }
}
