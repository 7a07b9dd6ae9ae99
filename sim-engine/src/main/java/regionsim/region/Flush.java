package regionsim.region;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import regionsim.fs.FileWrite;
import regionsim.observe.RecordedChain;
import regionsim.result.Cause;
import regionsim.result.FlushCause;
import regionsim.result.Link;
import regionsim.store.MemStore;
import regionsim.store.Store;
import regionsim.store.StoreFile;

/**
 * One flush of a region: a snapshot of some stores, a file for each in turn, and one commit. It
 * models HRegion.internalFlushcache, without the brief pause of writes for the snapshot.
 */
public final class Flush {
  /** A flow can leave part of a put in a MemStore; less than this would really be none. */
  private static final double LEAST_PUTS = 0.5;

  public final Region region;

  private final FlushCause cause;
  private final Listener listener;
  private final double start;
  private final @Nullable FlushDelay delay;
  private final List<Part> parts = new ArrayList<>(1);
  private int partsBegun;

  /** Its steps in the causal chains of the stalls that wait for it. */
  private List<RecordedChain.Step> awaited = List.of();

  /** Told when the flush is over. */
  public interface Listener {
    void flushed(boolean needsCompaction);

    /** The server has crashed before the flush could commit. */
    default void abandoned() {}
  }

  /** One store's part. The file is null if the store had nothing to write. */
  private record Part(RegionMemory.Snapshot snapshot, @Nullable StoreFile file) {}

  Flush(Region region, FlushCause cause, @Nullable FlushDelay delay, Listener listener) {
    this.region = region;
    this.cause = cause;
    this.delay = delay;
    this.listener = listener;
    start = region.env().now();
  }

  /** Adds this flush to the chain of a stall that waits for it. */
  public void noteIn(RecordedChain chain) {
    double heap = parts.stream().mapToDouble(part -> part.snapshot.cells().heap()).sum();
    RecordedChain.Step step = chain.begunAt(start, Link.Kind.FLUSH_RUNNING, heap, Double.NaN);
    awaited = Stream.concat(awaited.stream(), Stream.of(step)).toList();
  }

  /** The wait for fewer store files that came before it, if that was longer than it has run. */
  @Nullable FlushDelay longerDelay() {
    return delay != null && start - delay.since > region.env().now() - start ? delay : null;
  }

  /** Takes the snapshots. Null stores leave the choice to the table's flush policy. */
  void begin(@Nullable List<Store> chosen) {
    List<Store> stores = chosen != null ? chosen : selectStores();
    for (int i = 0; i < stores.size(); i++) {
      Store store = stores.get(i);
      if (store.memStore.puts() >= LEAST_PUTS || isOverdue(store)) {
        take(store);
      }
    }
    // A flush that must free memory or a WAL takes whatever there is, or it would be asked for
    // again and again.
    if (parts.isEmpty() && cause != FlushCause.MANUAL && cause != FlushCause.CLOSE) {
      stores.forEach(this::take);
    }
    region.memory.setAlarm();
    writeNext();
  }

  /** Its server has crashed, which has stopped the writing of the latest file. */
  void abandon() {
    awaited.forEach(RecordedChain.Step::end);
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      region.memory.restore(part.snapshot);
      if (i < partsBegun - 1 && part.file != null) {
        region.fileSystem().delete(part.file.length());
      }
    }
    region.flushEnded(this);
    listener.abandoned();
  }

  /** FlushAllLargeStoresPolicy: the large and the overdue stores, or all if there are none. */
  private List<Store> selectStores() {
    double large = region.table.flush().largeStore();
    if (large == Double.POSITIVE_INFINITY) {
      return region.stores;
    }
    List<Store> selected =
        region.stores.stream()
            .filter(store -> store.memStore.heap() > large || isOverdue(store))
            .toList();
    return selected.isEmpty() ? region.stores : selected;
  }

  private boolean isOverdue(Store store) {
    return region.memory.isOverdue(store.family.place);
  }

  private void take(Store store) {
    RegionMemory.Snapshot snapshot = region.memory.snapshot(store.family.place);
    MemStore.Snapshot cells = snapshot.cells();
    parts.add(
        new Part(
            snapshot,
            cells.data() > 0 ? StoreFile.flushed(store, cells, region.writes.sequenceId()) : null));
  }

  private void writeNext() {
    while (partsBegun < parts.size()) {
      StoreFile file = parts.get(partsBegun++).file;
      if (file != null) {
        region
            .server()
            .flushWriter()
            .write(file, FileWrite.Input.MEMSTORE, region.location(), Cause.FLUSH, this::writeNext);
        return;
      }
    }
    commit();
  }

  private void commit() {
    for (int i = 0; i < awaited.size(); i++) {
      awaited.get(i).end();
    }
    region.server().noteMemStorePeak(region.writes.heap());
    boolean needsCompaction = false;
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      region.memory.release(part.snapshot);
      if (part.file != null) {
        Store store = part.snapshot.store();
        store.add(part.file, region.env().now());
        needsCompaction |= store.needsCompaction();
        region
            .journal()
            .flushed(
                start,
                region.location(),
                store.family.name,
                cause,
                part.snapshot.cells().data(),
                (double) part.file.length());
      }
    }
    region.flushEnded(this);
    region.memory.flushEnded();
    listener.flushed(needsCompaction);
    region.workEnded();
  }
}
