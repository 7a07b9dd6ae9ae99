package regionsim.existing;

import java.util.List;
import org.jspecify.annotations.Nullable;
import regionsim.keys.KeyRange;
import regionsim.keys.RowKey;
import regionsim.policy.CompactionSelection;
import regionsim.policy.OffPeakHours;
import regionsim.region.SplitCheck;
import regionsim.region.TableDescriptor;
import regionsim.scenario.ExistingData;
import regionsim.settings.CompactionSettings;
import regionsim.store.ColumnFamily;
import regionsim.store.Compactor;
import regionsim.store.Store;
import regionsim.store.StoreFile;

/** A store's compactions outside the run. Its own policy chooses them, and they take no time. */
final class PastStore {
  private PastStore() {}

  static boolean isFifo(ColumnFamily family) {
    return family.spec().settings().get(CompactionSettings.POLICY).equals(CompactionSettings.FIFO);
  }

  /** Whether a file can stand for several flushes, which compactions would have merged. */
  static boolean mergesFiles(Store store, TableWrites writes) {
    return !isFifo(store.family) && compacts(writes);
  }

  /** A table that is given a size has been compacted, even if the run switches that off. */
  static boolean compacts(TableWrites writes) {
    return writes.scenario.settings().get(CompactionSettings.ENABLED)
        || writes
            .scenario
            .table(writes.table.name)
            .existing()
            .filter(ExistingData::sized)
            .isPresent();
  }

  /** Null unless the stores are over the threshold, and can be divided. */
  static @Nullable RowKey splitPoint(
      TableDescriptor table, KeyRange range, List<Store> stores, double threshold) {
    return (double) SplitCheck.size(table, stores) <= threshold
            || stores.stream().anyMatch(Store::hasReferences)
        ? null
        : SplitCheck.pointOf(table, range, stores);
  }

  /**
   * Runs the compactions that are wanted, and returns the bytes that they wrote.
   *
   * @param minors the most that are not majors
   * @param checked whether the CompactionChecker has come by, which starts a major that is due
   * @param ordered whether a major has been asked for
   */
  static double compact(Store store, double now, double minors, boolean checked, boolean ordered) {
    double written = 0;
    if (store.fileCount() > 0 && (ordered || (checked && store.isMajorDue()))) {
      store.triggerMajorCompaction();
      written += compactOnce(store, now, ordered);
    }
    // A compaction may leave as many files as it took, so their number bounds the rounds.
    int rounds = (int) Math.min(minors, store.fileCount());
    while (rounds-- > 0 && (store.hasReferences() || store.needsCompaction())) {
      double bytes = compactOnce(store, now, false);
      if (bytes == 0) {
        break;
      }
      written += bytes;
    }
    return written;
  }

  private static double compactOnce(Store store, double now, boolean byUser) {
    ColumnFamily family = store.family;
    OffPeakHours hours = family.config().offPeakHours();
    boolean offPeak = hours.exist() && hours.include(family.wallClock.hourOfDay(now));
    CompactionSelection<StoreFile> selection = store.requestCompaction(byUser, offPeak);
    if (selection.files().isEmpty()) {
      return 0;
    }
    Compactor compactor = new Compactor(store, selection);
    StoreFile merged = compactor.merge();
    store.finishCompaction(compactor.inputs);
    return compactor.commit(merged);
  }
}
