package regionsim.region;

import regionsim.store.Store;
import regionsim.wal.WalPin;

/** A store's edits from the first after a flush until the next flush commits. */
public final class UnflushedEdits extends WalPin {
  public final Region region;
  public final Store store;

  /** When the oldest edit was made. */
  public final double time;

  /** When that edit is old enough for a periodic flush. */
  public final double dueAt;

  private final double sequenceId;

  /** NaN until a flush takes the edits. */
  private double taken = Double.NaN;

  UnflushedEdits(Region region, Store store, double time, double sequenceId) {
    super(region.server().wal(), store.memStore.isLogged());
    this.region = region;
    this.store = store;
    this.time = time;
    dueAt = time + region.table.flush().interval();
    this.sequenceId = sequenceId;
  }

  /** How many more changes the region may take before these edits must be flushed. */
  double changesLeft() {
    return sequenceId + region.table.flush().perChanges() - region.writes.sequenceId();
  }

  /** Whether they are due for a periodic flush, by their age or by the changes since. */
  boolean isOverdue() {
    return dueAt <= region.env().now()
        || region.writes.sequenceId() - sequenceId + 0.5 >= region.table.flush().perChanges();
  }

  void takeForFlush() {
    setGrowing(false);
    taken = store.memStore.puts();
  }

  @Override
  public boolean isFlushing() {
    return !Double.isNaN(taken);
  }

  @Override
  protected double edits() {
    double inMemStore = store.memStore.puts();
    return isFlushing() ? taken : inMemStore;
  }
}
