package regionsim.existing;

import regionsim.policy.CompactionSelection;
import regionsim.policy.OffPeakHours;
import regionsim.policy.StoreState;
import regionsim.scenario.ExistingData;
import regionsim.settings.CompactionSettings;
import regionsim.store.ColumnFamily;
import regionsim.store.Compactor;
import regionsim.store.Store;
import regionsim.store.StoreFile;

/** A store's compactions before time zero. Its own policy chooses them, and they take no time. */
final class PastStore {
  private PastStore() {}

  static boolean isFifo(Store store) {
    return store
        .family
        .spec()
        .settings()
        .get(CompactionSettings.POLICY)
        .equals(CompactionSettings.FIFO);
  }

  /** Whether a file can stand for several flushes, which compactions would have merged. */
  static boolean mergesFiles(Store store, TableWrites writes) {
    return !isFifo(store) && compacts(writes);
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

  static boolean isMajorDue(Store store, double time) {
    long millis = store.family.wallClock.millis(time);
    return store
        .family
        .config()
        .policy()
        .isMajorDue(new StoreState<>(store.files(), 0, false, millis));
  }

  /**
   * Runs all the compactions that are wanted.
   *
   * @param checked whether the CompactionChecker has come by, which starts a major that is due
   * @param ordered whether a major has been asked for
   */
  static void compact(Store store, double now, boolean checked, boolean ordered) {
    if (store.fileCount() > 0 && (ordered || (checked && store.isMajorDue()))) {
      store.triggerMajorCompaction();
      compactOnce(store, now, ordered);
    }
    // A compaction may leave as many files as it took, so their number bounds the rounds.
    int rounds = store.fileCount();
    while (rounds-- > 0 && (store.hasReferences() || store.needsCompaction())) {
      if (!compactOnce(store, now, false)) {
        return;
      }
    }
  }

  private static boolean compactOnce(Store store, double now, boolean byUser) {
    ColumnFamily family = store.family;
    OffPeakHours hours = family.config().offPeakHours();
    boolean offPeak = hours.exist() && hours.include(family.wallClock.hourOfDay(now));
    CompactionSelection<StoreFile> selection = store.requestCompaction(byUser, offPeak);
    if (selection.files().isEmpty()) {
      return false;
    }
    Compactor compactor = new Compactor(store, selection);
    StoreFile merged = compactor.merge();
    store.finishCompaction(compactor.inputs);
    compactor.commit(merged);
    return true;
  }
}
