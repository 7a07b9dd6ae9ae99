package regionsim.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import regionsim.observe.RecordedChain;
import regionsim.result.Cause;
import regionsim.result.FlushCause;
import regionsim.result.Link;
import regionsim.sizes.CellSize;

/** One flush of a region: a snapshot of some stores, a file for each in turn, and one commit. */
final class Flush {
  /** A flow can leave part of a put in a MemStore; less than this would really be none. */
  private static final double LEAST_PUTS = 0.5;

  final Region region;

  private final FlushCause cause;
  private final Listener listener;
  private final double start;
  private final @Nullable FlushDelay delay;
  private final List<Part> parts = new ArrayList<>(1);
  private int written;

  /** Its place in the stories of stalls that wait for it. */
  private List<RecordedChain.Step> awaited = List.of();

  /** Told when the flush is over. */
  interface Listener {
    void flushed(boolean needsCompaction);
  }

  /** The file is null if the store had nothing to write. */
  private record Part(Store store, MemStore.Snapshot snapshot, @Nullable StoreFile file) {}

  private Flush(Region region, FlushCause cause, Listener listener) {
    this.region = region;
    this.cause = cause;
    this.listener = listener;
    start = region.context.now();
    delay = region.flushDelay;
  }

  /** The region must not be flushing. Null stores leave the choice to the table's flush policy. */
  static void start(
      Region region, FlushCause cause, @Nullable List<Store> stores, Listener listener) {
    region.memory.sync();
    new Flush(region, cause, listener).begin(stores != null ? stores : choose(region));
  }

  private static List<Store> choose(Region region) {
    if (region.table.largeStore == Double.POSITIVE_INFINITY) {
      return region.stores;
    }
    List<Store> large =
        region.stores.stream()
            .filter(
                store ->
                    store.memStore.heap() > region.table.largeStore || store.memStore.isOverdue())
            .toList();
    return large.isEmpty() ? region.stores : large;
  }

  private void begin(List<Store> stores) {
    region.flushing = true;
    region.server.flushes.add(this);
    region.endFlushDelay();
    for (Store store : stores) {
      if (store.memStore.puts() >= LEAST_PUTS || store.memStore.isOverdue()) {
        take(store);
      }
    }
    // A flush that must free memory or a WAL takes whatever there is, or it would be asked for
    // ever.
    if (parts.isEmpty() && cause != FlushCause.MANUAL && cause != FlushCause.CLOSE) {
      stores.forEach(this::take);
    }
    region.memory.arm();
    writeNext();
  }

  private void take(Store store) {
    MemStore.Snapshot snapshot = store.memStore.snapshot();
    double lastId = region.memory.sequenceId();
    parts.add(
        new Part(
            store,
            snapshot,
            snapshot.data() > 0
                ? new StoreFile(
                    store,
                    snapshot.contents(),
                    snapshot.data(),
                    CellSize.sequenceIds(lastId - snapshot.contents().puts(), lastId))
                : null));
  }

  /** The wait for fewer store files that came before it, if that was longer than it has run. */
  @Nullable FlushDelay longerDelay() {
    return delay != null && start - delay.since > region.context.now() - start ? delay : null;
  }

  void noteIn(RecordedChain trail) {
    double heap = parts.stream().mapToDouble(part -> part.snapshot().heap()).sum();
    RecordedChain.Step step = trail.begunAt(start, Link.Kind.FLUSH_RUNNING, heap, Double.NaN);
    awaited = Stream.concat(awaited.stream(), Stream.of(step)).toList();
  }

  private void writeNext() {
    while (written < parts.size()) {
      StoreFile file = parts.get(written++).file();
      if (file != null) {
        RegionServer server = region.server;
        new FileWrite(
                region,
                server.flushThrottle,
                file,
                0,
                region.context.hardware().flush(),
                Cause.FLUSH,
                this::writeNext)
            .start();
        return;
      }
    }
    commit();
  }

  /** Its server has crashed, and with it the writing of the latest file. */
  void abandon() {
    awaited.forEach(RecordedChain.Step::end);
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      part.store().memStore.restore(part.snapshot());
      if (i < written - 1 && part.file() != null) {
        region.context.space().discard(part.file());
      }
    }
    region.flushing = false;
  }

  private void commit() {
    awaited.forEach(RecordedChain.Step::end);
    Context context = region.context;
    RegionServer server = region.server;
    server.peaks.memStore(server.memory.heap(), region.memory.heap());
    boolean needsCompaction = false;
    for (Part part : parts) {
      release(part.store(), part.snapshot());
      StoreFile file = part.file();
      if (file != null) {
        file.commit(context.now());
        part.store().add(file);
        needsCompaction |= part.store().needsCompaction();
        context
            .journal()
            .flushed(
                start,
                region.place,
                part.store().family.spec.name(),
                cause,
                part.snapshot().data(),
                (double) file.length());
      }
    }
    region.flushing = false;
    server.flushes.remove(this);
    region.memory.flushEnded();
    if (region.hasOverdueEdits()) {
      server.periodicFlusher.checkAtNextTick(region);
    }
    listener.flushed(needsCompaction);
    region.workEnded();
  }

  /** Frees the memory and the WAL files that a snapshot holds. */
  static void release(Store store, MemStore.Snapshot snapshot) {
    store.region.server.memory.add(-snapshot.heap());
    if (snapshot.pin() != null) {
      store.region.server.wal.release(snapshot.pin());
    }
  }
}
