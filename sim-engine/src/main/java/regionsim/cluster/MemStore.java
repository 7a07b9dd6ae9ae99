package regionsim.cluster;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A store's edits since its last snapshot, as the difference between what its region has taken and
 * what it had taken then. Figures are as of the region's last {@link RegionMemory#sync}.
 */
final class MemStore {
  private final Store store;
  private final Inflow[] inflows;
  private final double[] writtenAtSnapshot;
  private final double[] ordinalAtSnapshot;

  /** Null until the first edit. */
  private @Nullable WalPin pin;

  /** What a flush takes. */
  record Snapshot(Contents contents, double data, double heap, @Nullable WalPin pin) {}

  MemStore(Store store, Inflow[] inflows) {
    this.store = store;
    this.inflows = inflows;
    writtenAtSnapshot = new double[inflows.length];
    ordinalAtSnapshot = new double[inflows.length];
    Arrays.setAll(ordinalAtSnapshot, i -> inflows[i].source.ordinal());
  }

  @Nullable WalPin pin() {
    return pin;
  }

  void markFirstEdit() {
    pin = store.region.server.wal.pin(store);
  }

  double puts() {
    double puts = 0;
    for (int i = 0; i < inflows.length; i++) {
      puts += puts(i);
    }
    return puts;
  }

  double heap() {
    double heap = 0;
    for (int i = 0; i < inflows.length; i++) {
      heap += puts(i) * store.family.sizes[i].heap();
    }
    return heap;
  }

  double data() {
    double data = 0;
    for (int i = 0; i < inflows.length; i++) {
      data += puts(i) * store.family.sizes[i].data();
    }
    return data;
  }

  /** Puts for each unit of the server's load meter. */
  double putsPerLoad() {
    double rate = 0;
    for (int i = 0; i < inflows.length; i++) {
      rate += store.family.sizes[i].cells() > 0 ? inflows[i].perLoad : 0;
    }
    return rate;
  }

  /** Whether its oldest edit is due for a periodic flush, by age or by the changes since. */
  boolean isOverdue() {
    Table table = store.region.table;
    return pin != null
        && (pin.dueAt <= store.region.context.now()
            || store.region.memory.sequenceId() - pin.sequenceId + 0.5 >= table.flushPerChanges);
  }

  Writes writes(int source) {
    return puts(source) > 0
        ? inflows[source].writes(puts(source), ordinalAtSnapshot[source])
        : Writes.NONE;
  }

  Snapshot snapshot() {
    double data = data();
    double heap = heap();
    WalPin taken = pin;
    if (taken != null) {
      taken.take(puts());
    }
    pin = null;
    Writes[] writes = new Writes[inflows.length];
    for (int i = 0; i < inflows.length; i++) {
      writes[i] = writes(i);
      writtenAtSnapshot[i] = inflows[i].written;
      inflows[i].writtenAtSnapshot = inflows[i].written;
      ordinalAtSnapshot[i] = inflows[i].source.ordinal();
    }
    return new Snapshot(new Contents(writes), data, heap, taken);
  }

  private double puts(int source) {
    return store.family.sizes[source].cells() > 0
        ? inflows[source].written - writtenAtSnapshot[source]
        : 0;
  }
}
