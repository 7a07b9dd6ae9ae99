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

  private record Brood(String table, long id) {}

  private final EventCollector ledger;
  private final Map<Start, List<LoggedRegion>> closedAt = new HashMap<>();
  private final Map<LoggedRegion, LoggedRegion> parents = new HashMap<>();

  /** Closed for good, and with no successor so far. */
  private final Set<LoggedRegion> gone = new LinkedHashSet<>();

  private SplitMergeFinder(EventCollector ledger) {
    this.ledger = ledger;
  }

  /** Adds the events, and returns the regions that closed and of which nothing more is known. */
  static Set<LoggedRegion> trace(List<LoggedRegion> regions, EventCollector ledger) {
    SplitMergeFinder lineage = new SplitMergeFinder(ledger);
    Map<Brood, List<LoggedRegion>> broods = new LinkedHashMap<>();
    for (LoggedRegion region : regions) {
      if (region.closed != LoggedRegion.NEVER) {
        lineage.gone.add(region);
        lineage.closedAt.computeIfAbsent(start(region), unused -> new ArrayList<>()).add(region);
      }
      if (region.born != LoggedRegion.NEVER && region.start != null) {
        broods
            .computeIfAbsent(new Brood(region.table, region.id), unused -> new ArrayList<>())
            .add(region);
      }
    }
    broods.values().forEach(brood -> brood.forEach(lineage::findParent));
    broods.values().forEach(lineage::explain);
    return lineage.gone;
  }

  private static Start start(LoggedRegion region) {
    return new Start(region.table, region.key());
  }

  private void findParent(LoggedRegion child) {
    closedAt.getOrDefault(start(child), List.of()).stream()
        .filter(parent -> gone.contains(parent) && isOlder(parent, child))
        .filter(parent -> parent.closed <= child.born + TransitionTracker.CLOCK_SKEW)
        .filter(parent -> parent.closed >= child.born - TransitionTracker.LONGEST)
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
  private void explain(List<LoggedRegion> brood) {
    brood.sort(Comparator.comparing(LoggedRegion::key));
    for (int i = 0; i < brood.size(); i++) {
      LoggedRegion first = brood.get(i);
      LoggedRegion parent = parents.get(first);
      if (parent == null) {
        continue;
      }
      List<LoggedRegion> fresh =
          brood.subList(i + 1, brood.size()).stream()
              .takeWhile(next -> !parents.containsKey(next))
              .toList();
      if (fresh.size() == 1) {
        long open = Math.max(first.born, fresh.get(0).born);
        if (open >= parent.closed) {
          ledger.measure(
              EventCollector.Gauge.OPEN_TIME, parent, open, (open - parent.closed) / 1000.0);
        }
        first.born = open;
        fresh.get(0).born = open;
        add(Event.Kind.SPLIT, parent, open);
      } else if (brood.size() == 1) {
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
      neighbour.get().closed = child.born;
      add(Event.Kind.MERGE, parent, child.born);
    } else if (child.daughter) {
      // Its sister opened on a server whose log is not among these.
      add(Event.Kind.SPLIT, parent, child.born);
    } else {
      gone.add(parent);
    }
  }

  /** The parent counts as a region until its heirs take its place. */
  private void add(Event.Kind kind, LoggedRegion parent, long end) {
    parent.closed = end;
    ledger.add(parent.offline, end, kind, parent.server, parent, EventCollector.Details.NONE);
  }
}
