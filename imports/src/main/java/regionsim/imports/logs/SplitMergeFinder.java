package regionsim.imports.logs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import regionsim.imports.logs.EventCollector.Details;
import regionsim.imports.logs.EventCollector.Gauge;
import regionsim.keys.RowKey;
import regionsim.result.Event;

/**
 * Finds splits and merges. In HBase 2 the Master runs them, and a RegionServer logs only that a
 * region closed for good and that a new one opened at its start key.
 */
final class SplitMergeFinder {
  /** The Master closes the regions of a merge together. */
  private static final long TOGETHER = 5000;

  private record Start(String table, RowKey key) {}

  private record Siblings(String table, long id) {}

  private final EventCollector collector;
  private final Map<Start, List<LoggedRegion>> closedAt = new HashMap<>();
  private final Map<LoggedRegion, LoggedRegion> parents = new HashMap<>();

  /** The regions that closed for good, and have no successor so far. */
  private final Set<LoggedRegion> gone = new LinkedHashSet<>();

  private SplitMergeFinder(EventCollector collector) {
    this.collector = collector;
  }

  /** Adds the events, and returns the regions that closed and of which nothing more is known. */
  static Set<LoggedRegion> trace(List<LoggedRegion> regions, EventCollector collector) {
    SplitMergeFinder finder = new SplitMergeFinder(collector);
    Map<Siblings, List<LoggedRegion>> siblingsById = new LinkedHashMap<>();
    for (LoggedRegion region : regions) {
      if (region.closed != LoggedRegion.NEVER && !region.replaced) {
        finder.gone.add(region);
        finder.closedAt.computeIfAbsent(start(region), unused -> new ArrayList<>()).add(region);
      }
      if (region.firstOpen != LoggedRegion.NEVER && region.start != null) {
        siblingsById
            .computeIfAbsent(new Siblings(region.table, region.id), unused -> new ArrayList<>())
            .add(region);
      }
    }
    siblingsById.values().forEach(siblings -> siblings.forEach(finder::findParent));
    siblingsById.values().forEach(finder::explain);
    return finder.gone;
  }

  private static Start start(LoggedRegion region) {
    return new Start(region.table, region.key());
  }

  private void findParent(LoggedRegion child) {
    closedAt.getOrDefault(start(child), List.of()).stream()
        .filter(parent -> gone.contains(parent) && isOlder(parent, child))
        .filter(parent -> parent.closed <= child.firstOpen + TransitionTracker.CLOCK_SKEW)
        .filter(parent -> parent.closed >= child.firstOpen - TransitionTracker.LONGEST)
        .max(Comparator.comparingLong(parent -> parent.closed))
        .ifPresent(
            parent -> {
              parents.put(child, parent);
              gone.remove(parent);
            });
  }

  private static boolean isOlder(LoggedRegion one, LoggedRegion other) {
    return one.id < other.id;
  }

  /**
   * Regions of one id are the daughters of a split, or all those of a table that was created or
   * truncated. Only a split leaves exactly one region with a new start key after one with an old.
   */
  private void explain(List<LoggedRegion> siblings) {
    siblings.sort(Comparator.comparing(LoggedRegion::key));
    for (int i = 0; i < siblings.size(); i++) {
      LoggedRegion first = siblings.get(i);
      LoggedRegion parent = parents.get(first);
      if (parent == null) {
        continue;
      }
      List<LoggedRegion> fresh =
          siblings.subList(i + 1, siblings.size()).stream()
              .takeWhile(next -> !parents.containsKey(next))
              .toList();
      if (fresh.size() == 1) {
        long open = Math.max(first.firstOpen, fresh.get(0).firstOpen);
        if (open >= parent.closed) {
          collector.measure(Gauge.OPEN_TIME, parent, open, (open - parent.closed) / 1000.0);
        }
        first.firstOpen = open;
        fresh.get(0).firstOpen = open;
        add(Event.Kind.SPLIT, parent, open);
      } else if (siblings.size() == 1) {
        explainOnlyChild(parent, first);
      }
    }
  }

  private void explainOnlyChild(LoggedRegion parent, LoggedRegion child) {
    Optional<LoggedRegion> neighbour =
        gone.stream()
            .filter(other -> other.table.equals(parent.table) && isOlder(other, child))
            .filter(other -> other.key().compareTo(parent.key()) > 0)
            .filter(other -> Math.abs(other.offline - parent.offline) <= TOGETHER)
            .min(Comparator.comparing(LoggedRegion::key));
    if (neighbour.isPresent()) {
      gone.remove(neighbour.get());
      neighbour.get().closed = child.firstOpen;
      add(Event.Kind.MERGE, parent, child.firstOpen);
    } else if (child.daughter) {
      // The other daughter opened on a server whose log is missing.
      add(Event.Kind.SPLIT, parent, child.firstOpen);
    } else {
      gone.add(parent);
    }
  }

  /** The parent counts as a region until its successors open. */
  private void add(Event.Kind kind, LoggedRegion parent, long end) {
    parent.closed = end;
    collector.add(parent.offline, end, kind, parent.server, parent, Details.NONE);
  }
}
