package regionsim.cluster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import regionsim.keys.KeyRange;
import regionsim.observe.Location;
import regionsim.observe.Origin;
import regionsim.result.FinalRegion;
import regionsim.settings.SplitSettings;

/** A key range of a table, on one server. */
final class Region {
  /** Where it is in a split or a move. */
  enum State {
    OPEN,
    /** The master has begun, and the server does not know yet. */
    IN_TRANSITION,
    /** Still serving, but it starts no flush or compaction of its own. */
    CLOSING,
    OFFLINE
  }

  final Context context;
  final Table table;
  final KeyRange range;

  /** Of the sources that write. */
  final Inflow[] inflows;

  /** Of those, and then of the reads. */
  final List<Inflow> allInflows = new ArrayList<>();

  final List<Store> stores;
  final RegionMemory memory;
  final Busyness busyness = new Busyness(this);

  final List<Compaction> compactions = new ArrayList<>();
  double created;
  RegionServer server;
  TableLoad load;
  Location place;
  State state = State.OFFLINE;
  double opened;

  /** When it came to its server, which has copies only of the files written since. */
  double arrived;

  @Nullable Transition transition;
  @Nullable Crash recovery;
  @Nullable Runnable whenCrashed;

  /** Since when its start key has been a boundary between regions. */
  double boundarySince;

  boolean flushing;
  Flusher.@Nullable Entry queuedFlush;
  @Nullable FlushDelay flushDelay;

  /** The table's maximum file size with a jitter that is drawn anew at each open. */
  double maxFileSize;

  /** Its place in its load's {@link LargestMemStore}. */
  int slot;

  private final SplittableRandom jitter;
  private double jitterDraw;
  private @Nullable Origin refusal;
  private @Nullable Runnable whenQuiet;

  /** The dead server on whose account its edits stay until they are replayed. */
  private @Nullable RegionServer editsCountedOn;

  Region(Context context, Table table, KeyRange range, RegionServer server, double sequenceId) {
    this.context = context;
    this.table = table;
    this.range = range;
    this.server = server;
    load = server.intake.load(table);
    created = context.now();
    place = new Location(server.name, table.name, range.start());
    jitter = random("split jitter");
    inflows = new Inflow[table.sources.size()];
    Arrays.setAll(
        inflows, i -> new Inflow(this, table.sources.get(i), table.sources.get(i).keys.in(range)));
    allInflows.addAll(List.of(inflows));
    table.reads.forEach(
        query -> allInflows.add(new Inflow(this, query.source, inflows[query.writer].keys)));
    memory = new RegionMemory(this, sequenceId);

    stores = List.copyOf(table.families.stream().map(family -> new Store(this, family)).toList());
  }

  SplittableRandom random(String purpose) {
    return context.random().of(purpose, table.name + ',' + range.start() + ',' + range.end());
  }

  /** Starts to serve on a server. It must not be on another. */
  void open(RegionServer host) {
    attach(host);
    serve();
  }

  void attach(RegionServer host) {
    arrived = host.index == server.index ? arrived : context.now();
    server = host;
    load = host.intake.load(table);
    place = new Location(host.name, table.name, range.start());
    host.add(this);
    memory.open();
    allInflows.forEach(Inflow::open);
  }

  void serve() {
    state = State.OPEN;
    opened = context.now();
    jitterDraw = jitter.nextDouble();
    setRefusal(null);
    reconfigure();
    busyness.open();
    for (Store store : stores) {
      store.referencesArchivedAt = 0;
      if (store.hasReferences() || store.needsCompaction()) {
        server.compactor.request(store);
      }
    }
  }

  /** Takes up its table's present settings. */
  void reconfigure() {
    maxFileSize =
        table.settings.get(SplitSettings.MAX_FILE_SIZE)
            * (1 + (jitterDraw - 0.5) * table.settings.get(SplitSettings.JITTER));
    memory.review();
  }

  /** Drops whatever it was doing, and refuses everything until the crash has recovered it. */
  void crash(Crash crash, Origin origin) {
    state = State.OFFLINE;
    memory.endStall();
    setRefusal(origin);
    endFlushDelay();
    server.flusher.cancel(this);
    server.compactor.cancel(this);
    compactions.forEach(Compaction::cancel);
    compactions.clear();
    stores.forEach(store -> store.memStore.crash());
    whenQuiet = null;
    if (transition != null) {
      transition.lose(this);
    }
    if (recovery != null) {
      recovery.handOver(this);
    }
    recovery = crash;
    if (whenCrashed != null) {
      whenCrashed.run();
      whenCrashed = null;
    }
  }

  /** Goes from its dead server to another. The edits that the WALs held wait for their replay. */
  void recoverOn(RegionServer host) {
    editsCountedOn = editsCountedOn == null ? server : editsCountedOn;
    leave();
    attach(host);
  }

  void replayEdits() {
    double heap = stores.stream().mapToDouble(store -> store.memStore.heap()).sum();
    Objects.requireNonNull(editsCountedOn).memory.add(-heap);
    editsCountedOn = null;
    server.memory.add(heap);
  }

  /** Leaves its server once it has closed. Retries keep coming until it or its daughters open. */
  void leave() {
    for (Inflow inflow : allInflows) {
      inflow.leave();
    }
    server.remove(this);
  }

  boolean isOnServer() {
    return server.regions.contains(this);
  }

  boolean acceptsWork() {
    return state == State.OPEN || state == State.IN_TRANSITION;
  }

  /** A full MemStore turns away only writes. */
  boolean accepts(Source source) {
    return source.isRead() ? state != State.OFFLINE : refusal == null;
  }

  Inflow inflow(Source source) {
    return allInflows.stream()
        .filter(inflow -> inflow.source.index == source.index)
        .findFirst()
        .orElseThrow();
  }

  /** Refuses writes for a reason, or with null accepts them again. */
  void setRefusal(@Nullable Origin origin) {
    server.intake.change();
    refusal = origin;
    for (Inflow inflow : allInflows) {
      inflow.gateChanged(origin);
    }
    memory.retune();
  }

  /** Runs the action once no flush or compaction of this region is running. */
  void whenQuiet(Runnable action) {
    whenQuiet = action;
    workEnded();
  }

  void workEnded() {
    Runnable action = whenQuiet;
    if (action != null && !flushing && compactions.isEmpty()) {
      whenQuiet = null;
      action.run();
    }
  }

  void endFlushDelay() {
    if (flushDelay != null) {
      flushDelay.end();
      flushDelay = null;
    }
  }

  boolean hasOverdueEdits() {
    for (int i = 0; i < stores.size(); i++) {
      if (stores.get(i).memStore.isOverdue()) {
        return true;
      }
    }
    return false;
  }

  boolean hasTooManyFiles() {
    for (Store store : stores) {
      if (store.hasTooManyFiles()) {
        return true;
      }
    }
    return false;
  }

  FinalRegion result() {
    return new FinalRegion(table.name, range, server.name, files(), storedBytes(), memory.puts());
  }

  int files() {
    return stores.stream().mapToInt(store -> store.files.size()).sum();
  }

  double storedBytes() {
    return stores.stream().mapToDouble(Store::storedBytes).sum();
  }
}
