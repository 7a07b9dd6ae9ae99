package regionsim.region;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import regionsim.client.BatchSize;
import regionsim.ipc.SourceTraffic;
import regionsim.keys.RowKey;
import regionsim.observe.RecordedChain;
import regionsim.policy.BusyRegion;
import regionsim.result.Link;
import regionsim.settings.Settings;
import regionsim.settings.SplitSettings;
import regionsim.store.Store;

/**
 * Whether a region should split, and where. It models HRegion.checkSplit and the state of the
 * region's RegionSplitPolicy.
 */
public final class SplitCheck {
  private final Region region;
  private final SplittableRandom jitter;
  private double jitterDraw;

  /** The table's maximum file size with a jitter that is drawn anew at each open. */
  private double maxFileSize;

  private @Nullable BusyRegion busyPolicy;

  SplitCheck(Region region) {
    this.region = region;
    jitter = region.random("split jitter");
  }

  /** Null unless the policy wants a split and the region can be divided. */
  public @Nullable RowKey point() {
    boolean busy = region.table.split().whenBusy() && isBusy();
    return busy || isLarge() ? forcedPoint() : null;
  }

  /** Whether HBase would split the region at a key inside it, if asked to. */
  public boolean canSplit() {
    return region.table.split().enabled()
        && region.acceptsWork()
        && region.stores.stream().allMatch(Store::canSplit);
  }

  /** Where the region would split whatever its size; null if it cannot be divided. */
  public @Nullable RowKey forcedPoint() {
    RowKey middle = canSplit() ? middle() : null;
    if (middle == null) {
      return null;
    }
    TableDescriptor.SplitConfig config = region.table.split();
    RowKey point = config.restriction().cut(config.policyRestriction().cut(middle));
    return region.range.isDividedBy(point) ? point : null;
  }

  /** Whether a store has so many files that the region must compact before it may split. */
  public boolean isBlocked() {
    for (Store store : region.stores) {
      if (store.compactionPriority() < Store.USER_PRIORITY) {
        return !region.table.split().whenBlocked();
      }
    }
    return false;
  }

  /** A policy starts afresh when its region opens. */
  void open() {
    jitterDraw = jitter.nextDouble();
    reconfigure();
    busyPolicy = null;
    if (region.table.split().whenBusy()) {
      isBusy();
    }
  }

  void reconfigure() {
    Settings settings = region.table.settings();
    maxFileSize =
        settings.get(SplitSettings.MAX_FILE_SIZE)
            * (1 + (jitterDraw - 0.5) * settings.get(SplitSettings.JITTER));
  }

  /** Notes the size for which the region is being split, if that is the reason. */
  void explain(RecordedChain chain) {
    if (isLarge()) {
      chain.note(Link.Kind.REGION_SIZE, (double) size(), threshold());
    }
  }

  /** The split point of the largest store that has one. */
  private @Nullable RowKey middle() {
    RowKey point = null;
    long largest = 0;
    for (Store store : region.stores) {
      RowKey offered = store.length() > largest ? store.splitPoint() : null;
      if (offered != null) {
        point = offered;
        largest = store.length();
      }
    }
    return point;
  }

  private boolean isLarge() {
    return size() > threshold();
  }

  private double threshold() {
    return region.table.split().policy().threshold(maxFileSize, region.regionsOfTableOnServer());
  }

  private long size() {
    long size = 0;
    for (Store store : region.stores) {
      size =
          region.table.split().onAllStores()
              ? size + store.length()
              : Math.max(size, store.length());
    }
    return size;
  }

  /** Whether BusyRegionSplitPolicy finds that too many writes have been refused of late. */
  private boolean isBusy() {
    double refused = 0;
    double written = 0;
    for (int i = 0; i < region.writes.sources(); i++) {
      SourceTraffic traffic = region.traffic.bySource.get(i);
      // HBase counts one refusal for all of a batch's rows in the region.
      double batch = BatchSize.of(traffic.source.callers, region.table.writers);
      refused += traffic.refused() / Math.max(1, batch * traffic.source.weight * traffic.share());
      written += region.writes.written(i);
    }
    BusyRegion.Counts counts = new BusyRegion.Counts(region.env().now(), refused, written);
    if (busyPolicy == null) {
      busyPolicy = new BusyRegion(region.table.settings(), counts);
    }
    return busyPolicy.check(counts);
  }
}
