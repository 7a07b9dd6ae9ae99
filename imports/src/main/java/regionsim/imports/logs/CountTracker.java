package regionsim.imports.logs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import regionsim.imports.history.History.OpenRegion;
import regionsim.imports.history.History.Reading;

/** Counts regions and store files over time, once all lines have told what they can. */
final class CountTracker {
  private record Change(long time, LoggedStore store, int gained, double bytes) {}

  private final Window asked;
  private final List<Change> changes = new ArrayList<>();

  /** Each store's last change before the window, and before its end. */
  private final Map<LoggedStore, Change> atStart = new LinkedHashMap<>();

  private final Map<LoggedStore, Change> atEnd = new HashMap<>();

  CountTracker(Window asked) {
    this.asked = asked;
  }

  void changed(LoggedStore store, long time) {
    if (time <= asked.to() && store.region.isOfUser()) {
      Change change = new Change(time, store, store.gained, store.bytes);
      atEnd.put(store, change);
      if (time < asked.from()) {
        atStart.put(store, change);
      } else {
        changes.add(change);
      }
    }
  }

  /**
   * The largest count of files in any store, over time. A store counts from its first line until
   * its region closes for good.
   */
  List<Reading> storeFiles(Window window) {
    List<Change> all = new ArrayList<>(atStart.values());
    all.addAll(changes);
    for (LoggedStore store : atEnd.keySet()) {
      if (store.region.closed != LoggedRegion.NEVER && store.region.closed <= window.to()) {
        all.add(new Change(store.region.closed, store, -store.initial, 0));
      }
    }
    all.sort(Comparator.comparingLong(Change::time));
    Map<LoggedStore, Integer> files = new HashMap<>();
    NavigableMap<Integer, Integer> storesByFiles = new TreeMap<>();
    List<Reading> readings = new ArrayList<>();
    for (Change change : all) {
      int now = change.store().initial + change.gained();
      Integer before = files.put(change.store(), now);
      storesByFiles.merge(now, 1, Integer::sum);
      if (before != null) {
        storesByFiles.computeIfPresent(before, (unused, stores) -> stores == 1 ? null : stores - 1);
      }
      note(readings, window, change.time(), storesByFiles.lastKey());
    }
    return readings;
  }

  /**
   * The count of regions over time. One that was at work before any line opened it counts from the
   * start.
   */
  static List<Reading> regions(List<LoggedRegion> regions, Window window) {
    NavigableMap<Long, Integer> steps = new TreeMap<>();
    for (LoggedRegion region : regions) {
      steps.merge(Math.max(region.firstOpen, window.from()), 1, Integer::sum);
      if (region.closed != LoggedRegion.NEVER) {
        steps.merge(Math.max(region.closed, window.from()), -1, Integer::sum);
      }
    }
    List<Reading> readings = new ArrayList<>();
    int count = 0;
    for (Map.Entry<Long, Integer> step : steps.headMap(window.to(), true).entrySet()) {
      count += step.getValue();
      note(readings, window, step.getKey(), count);
    }
    return readings;
  }

  List<OpenRegion> openAtEnd(List<LoggedRegion> regions, Window window) {
    return regions.stream()
        .filter(region -> region.firstOpen <= window.to())
        .filter(region -> region.closed == LoggedRegion.NEVER || region.closed > window.to())
        .map(this::describe)
        .sorted(Comparator.comparing(OpenRegion::table).thenComparing(OpenRegion::start))
        .toList();
  }

  private OpenRegion describe(LoggedRegion region) {
    int files = 0;
    double bytes = 0;
    boolean counted = !region.stores.isEmpty();
    boolean sized = counted;
    for (LoggedStore store : region.stores.values()) {
      Change last = atEnd.getOrDefault(store, new Change(0, store, 0, -1));
      files += store.initial + last.gained();
      bytes += last.bytes();
      counted &= store.counted;
      sized &= last.bytes() >= 0;
    }
    return new OpenRegion(
        region.table,
        region.key(),
        region.encodedName,
        region.server,
        counted ? files : -1,
        sized ? bytes : -1);
  }

  /** Adds a reading if the value has changed. Before the window, only the last one is kept. */
  private static void note(List<Reading> readings, Window window, long time, int value) {
    if (time <= window.from()) {
      readings.clear();
    }
    if (readings.isEmpty() || readings.get(readings.size() - 1).value() != value) {
      readings.add(new Reading(Math.max(0, window.seconds(time)), value));
    }
  }
}
