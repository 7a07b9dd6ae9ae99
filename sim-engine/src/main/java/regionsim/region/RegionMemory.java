package regionsim.region;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import regionsim.clock.Task;
import regionsim.clock.Timer;
import regionsim.ipc.TableMeter;
import regionsim.result.FlushCause;
import regionsim.store.MemStore;
import regionsim.store.RegionWrites;
import regionsim.store.Store;

/**
 * Holds a region's MemStores to their limits: it requests flushes, and refuses writes above the
 * blocking size. It models HRegion.checkResources, requestFlushIfNeeded and shouldFlush. HBase
 * checks after each write; here the next threshold is one alarm on the table's load meter.
 */
public final class RegionMemory {
  private static final int EMPTY_STORE_HEAP = 256;

  /** A first edit that comes within this time is taken to come at once, to save its event. */
  private static final double AT_ONCE = 1;

  /** That time is cut to this share of the life of a WAL file, if that is shorter. */
  private static final double AT_ONCE_IN_WAL = 0.05;

  private enum Threshold {
    FLUSH_SIZE,
    BLOCKING_SIZE,
    FIRST_EDIT,
    CHANGES
  }

  private final Region region;
  private final RegionWrites writes;

  /** By store; null until its first edit. */
  private final @Nullable UnflushedEdits[] edits;

  private final Store[] stores;
  private Timer alarm;

  /** Sets the alarm after it has rung, unless the flush that it asked for has done so already. */
  private Task rearm;

  private Limits limits = new Limits(null, 0, 0, 0, 0, 0, 0);
  private Threshold next = Threshold.FLUSH_SIZE;
  private double loadToNext;
  private int storeAwaitingEdit;
  private boolean flushRequested;
  private @Nullable Stall stall;

  /** The dead server in whose total its edits stay until they are replayed. */
  private @Nullable RegionServerServices editsCountedOn;

  /** A MemStore's snapshot, with the edits' hold on the WAL. */
  record Snapshot(Store store, MemStore.Snapshot cells, @Nullable UnflushedEdits edits) {}

  /**
   * The heap at which writes of one mix pass the limits. HBase checks after each put, so a limit is
   * passed by a whole number of them.
   */
  private record Limits(
      TableDescriptor.@Nullable FlushConfig config,
      double heapPerLoad,
      double putsPerLoad,
      double loadPerHeap,
      double put,
      double flushSize,
      double blockingSize) {}

  RegionMemory(Region region) {
    this.region = region;
    writes = region.writes;
    stores = region.stores.toArray(Store[]::new);
    edits = new UnflushedEdits[stores.length];
    rearm = region.env().clock().task(this::rearm);
    alarm = writes.meter().alarm(this::reached);
  }

  public boolean isEmpty() {
    for (int i = 0; i < edits.length; i++) {
      if (stores[i].memStore.heap() != 0) {
        return false;
      }
    }
    return true;
  }

  /** Whether some store's oldest edit is due for a periodic flush. */
  public boolean hasOverdueEdits() {
    for (int i = 0; i < edits.length; i++) {
      if (isOverdue(i)) {
        return true;
      }
    }
    return false;
  }

  /** Adds writes of a source at once, or takes unflushed ones away. */
  public void add(int source, double count) {
    writes.add(source, count);
    setAlarm();
  }

  /**
   * Gives a store, before the region first serves, the edits since a time before zero. The rates
   * are the writes a second of each source. A server's stores must come in the order of those
   * times.
   */
  public void assumeEdits(Store store, double since, double[] rates) {
    double edited = -since * Arrays.stream(rates).sum();
    if (edited >= 1) {
      store.memStore.assumeEdits(since, rates);
      firstEdit(store.family.place, since, writes.sequenceId() - edited);
      region.server().addMemStoreHeap(store.memStore.heap());
      recount();
    }
  }

  /** Reads back the edits that the dead server's WALs held, which then count on the new server. */
  public void replayEdits() {
    double heap = region.stores.stream().mapToDouble(store -> store.memStore.heap()).sum();
    Objects.requireNonNull(editsCountedOn).addMemStoreHeap(-heap);
    editsCountedOn = null;
    region.server().addMemStoreHeap(heap);
  }

  void attach(TableMeter load) {
    alarm = load.meter.alarm(this::reached);
    rearm = region.env().clock().task(this::rearm);
    writes.follow(load);
    recount();
  }

  boolean isOverdue(int store) {
    UnflushedEdits oldest = edits[store];
    return oldest != null && oldest.isOverdue();
  }

  Snapshot snapshot(int index) {
    UnflushedEdits taken = edits[index];
    if (taken != null) {
      taken.takeForFlush();
    }
    edits[index] = null;
    Store store = stores[index];
    return new Snapshot(store, store.memStore.snapshot(), taken);
  }

  /** Frees the memory and the WAL files that a snapshot holds. */
  void release(Snapshot snapshot) {
    region.server().addMemStoreHeap(-snapshot.cells.heap());
    release(snapshot.edits);
  }

  /** Takes back a snapshot whose flush will never commit. */
  void restore(Snapshot snapshot) {
    snapshot.store.memStore.restore(snapshot.cells);
    release(snapshot.edits);
  }

  /** Keeps only what the WAL will bring back. */
  void crash() {
    for (int i = 0; i < edits.length; i++) {
      MemStore memStore = stores[i].memStore;
      double before = memStore.heap();
      memStore.dropUnlogged();
      region.server().addMemStoreHeap(memStore.heap() - before);
      release(edits[i]);
      edits[i] = null;
    }
    editsCountedOn = editsCountedOn == null ? region.server() : editsCountedOn;
  }

  /** A flush has committed, or found nothing to write. */
  void flushEnded() {
    recount();
    review();
    if (hasOverdueEdits()) {
      region.server().periodicFlusher().checkAtNextTick(region);
    }
  }

  /** Checks the size against the limits, after one or the other has changed. */
  void review() {
    if (stall != null && writes.heap() <= region.table.flush().blockingSize()) {
      endStall();
      region.traffic.refuseWrites(null);
    } else if (stall != null) {
      requestFlush();
    }
    setAlarm();
  }

  void endStall() {
    if (stall != null) {
      stall.end();
      stall = null;
    }
  }

  /** Sets the alarm for whichever threshold comes first. */
  void setAlarm() {
    double load = writes.sync();
    region.memStoreChanged();
    loadToNext = Double.POSITIVE_INFINITY;
    for (int i = 0; i < edits.length; i++) {
      watchEdits(i);
    }
    if (writes.heapPerLoad() > 0) {
      Limits at = limits();
      if (!flushRequested) {
        consider(Threshold.FLUSH_SIZE, loadUntilOver(at.flushSize, load));
      }
      consider(Threshold.BLOCKING_SIZE, loadUntilOver(at.blockingSize, load));
    }
    alarm.set(load + loadToNext);
  }

  private void watchEdits(int index) {
    Store store = stores[index];
    double rate = store.memStore.putsPerLoad();
    if (edits[index] == null && rate > 0) {
      double lacking = 1 - store.memStore.puts();
      double perSecond = rate * writes.meter().rate();
      if (lacking < AT_ONCE * perSecond
          && lacking < AT_ONCE_IN_WAL * region.server().wal().secondsPerFile() * perSecond) {
        firstEdit(index);
      } else if (consider(Threshold.FIRST_EDIT, lacking / rate)) {
        storeAwaitingEdit = index;
      }
    }
    UnflushedEdits oldest = edits[index];
    if (oldest != null) {
      oldest.setGrowing(rate > 0);
      double changesLeft = oldest.changesLeft();
      if (changesLeft > 0.5 && writes.putsPerLoad() > 0 && store.fileCount() > 0) {
        consider(Threshold.CHANGES, changesLeft / writes.putsPerLoad());
      }
    }
  }

  /** Puts that handlers are already serving pass a limit too: about half of those under way. */
  private double loadUntilOver(double over, double load) {
    double heap = writes.heapAt(load);
    double underWay = limits.heapPerLoad * writes.meter().rate() * region.env().hardware().put();
    double left = over + underWay / 2 - heap;
    return (left > 0 ? left : heap > over + underWay ? limits.put / 2 : 0) * limits.loadPerHeap;
  }

  @SuppressWarnings("ReferenceEquality") // New settings come as a new object.
  private Limits limits() {
    TableDescriptor.FlushConfig config = region.table.flush();
    if (limits.config != config
        || limits.heapPerLoad != writes.heapPerLoad()
        || limits.putsPerLoad != writes.putsPerLoad()) {
      double put = writes.heapPerLoad() / writes.putsPerLoad();
      double empty = (double) EMPTY_STORE_HEAP * edits.length;
      limits =
          new Limits(
              config,
              writes.heapPerLoad(),
              writes.putsPerLoad(),
              1 / writes.heapPerLoad(),
              put,
              empty + (Math.floor((config.size() - empty) / put) + 1) * put,
              empty + (Math.floor((config.blockingSize() - empty) / put) + 1) * put);
    }
    return limits;
  }

  /** Makes a threshold the next one if it comes sooner, and says whether it does. */
  private boolean consider(Threshold threshold, double load) {
    boolean sooner = load < loadToNext;
    if (sooner) {
      next = threshold;
      loadToNext = load;
    }
    return sooner;
  }

  private void reached() {
    switch (next) {
      case FLUSH_SIZE -> requestFlush();
      case BLOCKING_SIZE -> block();
      case FIRST_EDIT -> firstEdit(storeAwaitingEdit);
      case CHANGES -> region.server().periodicFlusher().checkAtNextTick(region);
    }
    rearm.request();
  }

  private void rearm() {
    if (!alarm.isSet()) {
      setAlarm();
    }
  }

  private void firstEdit(int store) {
    firstEdit(store, region.env().now(), writes.sequenceId());
  }

  private void firstEdit(int store, double time, double sequenceId) {
    UnflushedEdits first = new UnflushedEdits(region, stores[store], time, sequenceId);
    edits[store] = first;
    region.server().wal().add(first);
    region.server().periodicFlusher().checkAfter(time < 0 ? Math.max(0, first.dueAt) : first.dueAt);
  }

  private void requestFlush() {
    if (!flushRequested) {
      flushRequested = true;
      region.server().flushRequester().requestFlush(region, FlushCause.SIZE, null);
    }
  }

  private void block() {
    requestFlush();
    stall = Stall.of(region);
    region.traffic.refuseWrites(stall.origin);
  }

  /** Takes the size from the MemStores, which have no snapshot now, and allows a new request. */
  private void recount() {
    double heap = 0;
    for (int i = 0; i < edits.length; i++) {
      heap += EMPTY_STORE_HEAP + stores[i].memStore.heap();
    }
    writes.setHeap(heap);
    flushRequested = false;
  }

  private static void release(@Nullable UnflushedEdits held) {
    if (held != null) {
      held.release();
    }
  }
}
