package regionsim.existing;

import java.util.List;
import java.util.SplittableRandom;
import regionsim.clock.Timer;
import regionsim.env.Environment;
import regionsim.keys.KeyRange;
import regionsim.keys.RowKey;
import regionsim.region.Region;
import regionsim.region.SplitCheck;
import regionsim.store.ReferenceFiles;
import regionsim.store.RegionWrites;
import regionsim.store.Store;
import regionsim.store.StoreFile;

/** A region after the end of the run, which stands for several like it. */
final class FutureRegion {
  private static final double DAY = 86_400;

  /** Daughters whose writes are within this factor will lead much the same life. */
  private static final double ALIKE = 1.5;

  /** A step takes in at most this share of the size at which the region splits. */
  private static final double STEP_OF_SIZE = 1.0 / 16;

  private final FutureTable table;
  private final TableWrites writes;
  private final Environment env;
  private final KeyRange range;
  private final RegionWrites keys;
  private final List<Store> stores;
  private final SplittableRandom random;
  private final double maxFileSize;
  private final Timer nextStep;
  private double weight;
  private double flushedAt;

  /** How many flushes the next step stands for. */
  private double flushes;

  /** Its part in the table's size. */
  private double counted;

  private FutureRegion(FutureTable table, KeyRange range, double weight, double flushedAt) {
    this.table = table;
    this.range = range;
    this.weight = weight;
    this.flushedAt = flushedAt;
    writes = table.writes;
    env = table.offline.env();
    random = Region.random(env, writes.table, range, "future");
    maxFileSize = SplitCheck.firstMaxFileSize(env, writes.table, range);
    keys = table.offline.keysOf(range);
    stores = table.offline.storesOf(range, keys, random);
    nextStep = env.clock().timer(this::step);
  }

  static FutureRegion like(Region original, FutureTable table, double weight) {
    FutureRegion region = new FutureRegion(table, original.range, weight, original.env().now());
    region.stores.forEach(table.offline.fileCounts()::add);
    for (int i = 0; i < region.stores.size(); i++) {
      Store store = region.stores.get(i);
      for (StoreFile file : original.stores.get(i).files()) {
        store.add(file.copy(store, 1), file.modified());
      }
    }
    region.count();
    region.schedule(1 - region.random.nextDouble());
    return region;
  }

  /**
   * Runs up to so many minor compactions in each store.
   *
   * @param checked whether the CompactionChecker has come by, which starts a major that is due
   * @param ordered whether a major has been asked for
   */
  void compact(double minors, boolean checked, boolean ordered) {
    for (int i = 0; i < stores.size() && PastStore.compacts(writes); i++) {
      table.rewrite(weight * PastStore.compact(stores.get(i), env.now(), minors, checked, ordered));
    }
    count();
  }

  private void step() {
    boolean checked = !table.checksAllAtOnce();
    for (Store store : stores) {
      StoreFile file = writes.file(store, flushedAt, env.now(), false, TableSize.SEQUENCE_ID);
      if (!file.isEmpty()) {
        store.add(file, env.now());
      }
    }
    flushedAt = env.now();
    if (!trySplit()) {
      compact(flushes, checked, false);
      schedule(1);
    }
  }

  /** {@code part} is the share of a whole step that is left. */
  private void schedule(double part) {
    double longest = table.longestStep() * random.nextDouble(0.8, 1.2);
    double byAge = table.limits.oldestEdit(writes.table, 0) * random.nextDouble(0.96, 1.04);
    double ahead = Math.max(longest, Math.min(byAge, DAY));
    double until = env.now() + ahead;
    double heap = writes.sum(keys, env.now(), until, source -> source.size.heap()) / ahead;
    double bytes = writes.sum(keys, env.now(), until, writes::fileBytes) / ahead;
    double flush = Math.min(ahead, Math.min(byAge, (double) writes.table.flush().size() / heap));
    double step = Math.max(flush, Math.min(longest, STEP_OF_SIZE * maxFileSize / bytes));
    flushes = Math.rint(step / flush);
    nextStep.set(env.clock().later(part * step));
  }

  private void count() {
    double bytes = weight * storedBytes();
    table.grow(bytes - counted);
    counted = bytes;
  }

  private double storedBytes() {
    double bytes = 0;
    for (Store store : stores) {
      bytes += store.storedBytes();
    }
    return bytes;
  }

  private boolean trySplit() {
    RowKey point = PastStore.splitPoint(writes.table, range, stores, table.threshold(maxFileSize));
    if (point == null) {
      return false;
    }
    FutureRegion lower = new FutureRegion(table, range.below(point), weight, flushedAt);
    FutureRegion upper = new FutureRegion(table, range.from(point), weight, flushedAt);
    for (int i = 0; i < stores.size(); i++) {
      ReferenceFiles.split(stores.get(i), lower.stores.get(i), upper.stores.get(i));
    }
    List<FutureRegion> daughters = List.of(lower, upper);
    double low = lower.comingBytes();
    double high = upper.comingBytes();
    if (table.isMinor(weight) && low < ALIKE * high && high < ALIKE * low) {
      boolean keepsLower = random.nextDouble(low + high) < low;
      FutureRegion kept = keepsLower ? lower : upper;
      kept.weight *= (low + high) / (keepsLower ? low : high);
      daughters = List.of(kept);
    }
    table.grow(-counted);
    table.replace(this, daughters, weight);
    for (FutureRegion daughter : daughters) {
      daughter.stores.forEach(table.offline.fileCounts()::add);
      daughter.compact(1, false, false);
      daughter.schedule(1);
    }
    return true;
  }

  /** What it takes in the next week, which covers any cycle of the load. */
  private double comingBytes() {
    return writes.sum(keys, env.now(), env.now() + 7 * DAY, writes::fileBytes);
  }
}
