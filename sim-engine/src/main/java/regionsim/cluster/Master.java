package regionsim.cluster;

import java.util.List;
import java.util.function.DoubleConsumer;
import regionsim.keys.KeyRange;
import regionsim.keys.RowKey;
import regionsim.result.Cause;
import regionsim.settings.SplitSettings;

/** Splits, merges and moves regions. A request for one that is in transition or gone is dropped. */
final class Master {
  /** A move opens one region and writes no references: 320 ms on record against a split's 450. */
  private static final double MOVE_OPEN_SHARE = 320.0 / 450;

  /** How long the master gathers orders before it sends them to a server. */
  final double dispatchDelay;

  /** The median time in which a server opens a region that needs no other work. */
  final double openTime;

  private final Context context;
  private final Fleet fleet;
  private int inTransition;
  private long layoutVersion;

  Master(Context context, Fleet fleet) {
    this.context = context;
    this.fleet = fleet;
    dispatchDelay = context.get(SplitSettings.DISPATCH_DELAY);
    openTime = context.hardware().regionOpen() * MOVE_OPEN_SHARE;
  }

  boolean hasRegionsInTransition() {
    return inTransition > 0;
  }

  /** Rises whenever regions or servers change. */
  long layoutVersion() {
    return layoutVersion + fleet.all.size();
  }

  void transitionBegan() {
    inTransition++;
  }

  void transitionEnded() {
    inTransition--;
    layoutVersion++;
  }

  void split(Region parent, RowKey point) {
    transit(
        List.of(parent),
        Cause.SPLIT,
        context.hardware().regionOpen(),
        offlineSince -> {
          Region lower = heir(parent, parent.range.below(point));
          Region upper = heir(parent, parent.range.from(point));
          upper.boundarySince = context.now();
          for (int i = 0; i < parent.stores.size(); i++) {
            parent.stores.get(i).divide(lower.stores.get(i), upper.stores.get(i));
          }
          for (int i = 0; i < parent.allInflows.size(); i++) {
            parent.allInflows.get(i).bequeath(lower.allInflows.get(i), upper.allInflows.get(i));
          }
          lower.open(parent.server);
          upper.open(parent.server);
          context.journal().split(offlineSince, parent.place);
        });
  }

  void splitAtMidpoint(Region region) {
    RowKey point = region.server.splitter.forcedPoint(region);
    if (point != null) {
      split(region, point);
    }
  }

  void splitAt(Region region, RowKey key) {
    RowKey point = region.table.splitRestriction.cut(key);
    if (region.range.isDividedBy(point) && region.server.splitter.canSplit(region)) {
      split(region, point);
    }
  }

  /** Joins neighbours, given in key order. HBase refuses while any of them has references. */
  void merge(List<Region> parents) {
    if (parents.stream().flatMap(parent -> parent.stores.stream()).anyMatch(Store::hasReferences)) {
      return;
    }
    Region first = parents.get(0);
    transit(
        parents,
        Cause.MERGE,
        context.hardware().regionOpen(),
        offlineSince -> {
          parents.forEach(parent -> parent.table.regions.remove(parent.range.start()));
          Region merged =
              heir(
                  first,
                  new KeyRange(first.range.start(), parents.get(parents.size() - 1).range.end()));
          for (Store store : merged.stores) {
            int family = merged.stores.indexOf(store);
            store.join(parents.stream().map(parent -> parent.stores.get(family)).toList());
          }
          for (Region parent : parents) {
            for (int i = 0; i < parent.allInflows.size(); i++) {
              merged.allInflows.get(i).inherit(parent.allInflows.get(i), 1);
            }
          }
          merged.open(first.server);
          context.journal().merged(offlineSince, first.place);
        });
  }

  void move(Region region, RegionServer destination) {
    if (region.server.index != destination.index) {
      transit(
          List.of(region),
          Cause.MOVE,
          openTime,
          offlineSince -> {
            context.journal().moved(offlineSince, region.place);
            region.open(fleet.assignable.contains(destination) ? destination : fleet.any());
          });
    }
  }

  /** A new region that begins where its parent does, unless told otherwise, and is not open yet. */
  private Region heir(Region parent, KeyRange range) {
    Region heir =
        new Region(context, parent.table, range, parent.server, parent.memory.sequenceId());
    heir.boundarySince = parent.boundarySince;
    heir.arrived = parent.arrived;
    parent.table.reads.forEach(query -> heir.inflow(query.source).setShare(query.shareOf(heir)));
    parent.table.regions.put(range.start(), heir);
    return heir;
  }

  private void transit(List<Region> regions, Cause cause, double time, DoubleConsumer reopen) {
    if (regions.stream().allMatch(region -> region.state == Region.State.OPEN)) {
      new Transition(context, this, regions, time, reopen).begin(cause);
    }
  }
}
