package regionsim.cluster;

import org.jspecify.annotations.Nullable;
import regionsim.keys.RowKey;
import regionsim.observe.RecordedChain;
import regionsim.result.Link;
import regionsim.settings.SplitSettings;

/** A server's check of whether a region should split, and where. */
final class Splitter {
  private final RegionServer server;
  private final Master master;
  private final int regionLimit;

  Splitter(Context context, RegionServer server, Master master) {
    this.server = server;
    this.master = master;
    regionLimit = context.get(SplitSettings.REGION_LIMIT);
  }

  /** Asks the master for a split if one is due and allowed, and says whether it did. */
  boolean request(Region region) {
    RowKey point = server.regionCount() < regionLimit && !isBlocked(region) ? point(region) : null;
    if (point != null) {
      master.split(region, point);
    }
    return point != null;
  }

  /** Null unless the policy wants a split and the region can be divided. */
  @Nullable RowKey point(Region region) {
    boolean busy = region.table.splitsWhenBusy && region.busyness.check();
    return busy || isLarge(region) ? forcedPoint(region) : null;
  }

  /** Whether HBase would split the region at a key inside it, if asked to. */
  boolean canSplit(Region region) {
    return region.table.maySplit && region.acceptsWork() && !hasReferences(region);
  }

  /** Where the region would split whatever its size; null if it cannot be divided. */
  @Nullable RowKey forcedPoint(Region region) {
    RowKey middle = canSplit(region) ? middle(region) : null;
    if (middle == null) {
      return null;
    }
    RowKey point = region.table.splitRestriction.cut(region.table.policyRestriction.cut(middle));
    return region.range.isDividedBy(point) ? point : null;
  }

  private static @Nullable RowKey middle(Region region) {
    RowKey point = null;
    long largest = 0;
    for (Store store : region.stores) {
      RowKey offered = store.length() > largest ? midKey(store) : null;
      if (offered != null) {
        point = offered;
        largest = store.length();
      }
    }
    return point;
  }

  /** Notes the size for which the region is being split, if that is the reason. */
  void explain(Region region, RecordedChain trail) {
    if (isLarge(region)) {
      trail.note(Link.Kind.REGION_SIZE, (double) size(region), threshold(region));
    }
  }

  private boolean isLarge(Region region) {
    return size(region) > threshold(region);
  }

  private double threshold(Region region) {
    return region.table.splitPolicy.threshold(region.maxFileSize, server.regionsOf(region.table));
  }

  private static long size(Region region) {
    long size = 0;
    for (Store store : region.stores) {
      size =
          region.table.splitsOnAllStores ? size + store.length() : Math.max(size, store.length());
    }
    return size;
  }

  private static boolean isBlocked(Region region) {
    for (Store store : region.stores) {
      if (store.compactionPriority() < Store.USER_PRIORITY) {
        return !region.table.splitsWhenBlocked;
      }
    }
    return false;
  }

  private static boolean hasReferences(Region region) {
    return region.stores.stream()
        .anyMatch(
            store -> store.hasReferences() || region.context.now() < store.referencesArchivedAt);
  }

  private static @Nullable RowKey midKey(Store store) {
    StoreFile largest = store.longest();
    if (largest.midKey == null) {
      largest.midKey = MidKey.of(store, largest);
    }
    return largest.midKey.key();
  }
}
