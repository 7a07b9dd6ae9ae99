package regionsim.region;

import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import regionsim.client.BatchSize;
import regionsim.env.Environment;
import regionsim.ipc.SourceTraffic;
import regionsim.keys.KeyRange;
import regionsim.keys.RowKey;
import regionsim.observe.RecordedChain;
import regionsim.policy.BusyRegion;
import regionsim.result.Link;
import regionsim.settings.Settings;
import regionsim.settings.SplitSettings;
import regionsim.store.RegionWrites;
import regionsim.store.Store;

/**
 * Whether a region should split, and where. It models HRegion.checkSplit and the state of the
 * region's RegionSplitPolicy.
 */
public final class SplitCheck {
  private static final String JITTER = "split jitter";

  private final Region region;
  private final SplittableRandom jitter;
  private double jitterDraw;

  /** The table's maximum file size with a jitter that is drawn anew at each open. */
  private double maxFileSize;

  private @Nullable BusyRegion busyPolicy;

  SplitCheck(Region region) {
    this.region = region;
    jitter = region.random(JITTER);
  }

  /** Null unless the policy wants a split and the region can be divided. */
  public @Nullable RowKey point() {
    boolean busy = region.table.split().whenBusy() && isBusy();
    return busy || isLarge() ? forcedPoint() : null;
  }

  /** Whether it could grow past its threshold in so many seconds, at twice its present rate. */
  public boolean mayBeDueWithin(double seconds) {
    RegionWrites writes = region.writes;
    double heap = writes.heap() + 2 * seconds * writes.heapPerLoad() * writes.meter().rate();
    double diskRatio = 0;
    for (Store store : region.stores) {
      diskRatio = Math.max(diskRatio, store.family.blocks().diskRatio());
    }
    return heap > 0 && (double) size() + diskRatio * heap > threshold();
  }

  /** Whether HBase would split the region at a key inside it, if asked to. */
  public boolean canSplit() {
    return region.table.split().enabled()
        && region.acceptsWork()
        && region.stores.stream().allMatch(Store::canSplit);
  }

  /** Where the region would split whatever its size; null if it cannot be divided. */
  public @Nullable RowKey forcedPoint() {
    return canSplit() ? pointOf(region.table, region.range, region.stores) : null;
  }

  /** Where stores without references would be split; null if they cannot be divided. */
  public static @Nullable RowKey pointOf(
      TableDescriptor table, KeyRange range, List<Store> stores) {
    RowKey middle = middle(stores);
    if (middle == null) {
      return null;
    }
    TableDescriptor.SplitConfig config = table.split();
    RowKey point = config.restriction().cut(config.policyRestriction().cut(middle));
    return range.isDividedBy(point) ? point : null;
  }

  /** The maximum file size that a region of this range draws when it first opens. */
  public static double firstMaxFileSize(Environment env, TableDescriptor table, KeyRange range) {
    return maxFileSize(table, Region.random(env, table, range, JITTER).nextDouble());
  }

  /** Whether a store has so many files that the region must compact before it may split. */
  public boolean isBlocked() {
    for (int i = 0; i < region.stores.size(); i++) {
      if (region.stores.get(i).compactionPriority() < Store.USER_PRIORITY) {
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
    maxFileSize = maxFileSize(region.table, jitterDraw);
  }

  /**
   * A region that has not split at its size must have drawn a jitter above that, if there is one.
   */
  void assumeNotDue() {
    double size = (double) size();
    double most = maxFileSize(region.table, 1);
    if (maxFileSize < size && size < most) {
      double least = maxFileSize(region.table, 0);
      jitterDraw = 1 - jitter.nextDouble() * (most - size) / (most - least);
      reconfigure();
    }
  }

  private static double maxFileSize(TableDescriptor table, double draw) {
    Settings settings = table.settings();
    return settings.get(SplitSettings.MAX_FILE_SIZE)
        * (1 + (draw - 0.5) * settings.get(SplitSettings.JITTER));
  }

  /** Notes the size for which the region is being split, if that is the reason. */
  void explain(RecordedChain chain) {
    if (isLarge()) {
      chain.note(Link.Kind.REGION_SIZE, (double) size(), threshold());
    }
  }

  /** The split point of the largest store that has one. */
  private static @Nullable RowKey middle(List<Store> stores) {
    RowKey point = null;
    long largest = 0;
    for (Store store : stores) {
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
    return size(region.table, region.stores);
  }

  /** The size that the table's policy holds against its threshold. */
  public static long size(TableDescriptor table, List<Store> stores) {
    long size = 0;
    for (int i = 0; i < stores.size(); i++) {
      Store store = stores.get(i);
      size = table.split().onAllStores() ? size + store.length() : Math.max(size, store.length());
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
