package regionsim.region;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import regionsim.env.Environment;
import regionsim.fs.FileSystem;
import regionsim.ipc.RegionTraffic;
import regionsim.keys.KeyRange;
import regionsim.numeric.KineticTournament;
import regionsim.observe.Journal;
import regionsim.observe.Location;
import regionsim.observe.Origin;
import regionsim.result.Cause;
import regionsim.result.FinalRegion;
import regionsim.result.FlushCause;
import regionsim.store.RegionWrites;
import regionsim.store.Store;
import regionsim.store.StoreContext;
import regionsim.store.StoreFile;
import regionsim.store.StoreFileCounts;

/**
 * A key range of a table, on one server. It models HRegion's life from open to close; {@link
 * RegionMemory}, {@link Flush}, {@link Compaction} and {@link SplitCheck} model the rest.
 */
public final class Region implements StoreContext, KineticTournament.Line {
  /** Where it is in a split, a merge or a move. */
  private enum State {
    OPEN,
    /** The master has begun, and the server does not know yet. */
    IN_TRANSITION,
    /** Still serving, but it starts no flush or compaction of its own. */
    CLOSING,
    OFFLINE
  }

  public final RegionInfo info;
  public final TableDescriptor table;
  public final KeyRange range;
  public final List<Store> stores;
  public final RegionWrites writes;
  public final RegionTraffic traffic;
  public final RegionMemory memory;
  public final SplitCheck splitCheck;

  private final List<Compaction> compactions = new ArrayList<>();
  private RegionServerServices server;
  private TableOnServer peers;
  private int slot;
  private Location location;
  private State state = State.OFFLINE;
  private double opened;

  /** Kept here, as visiting the stores of thousands of regions would miss the processor's cache. */
  private boolean tooManyFiles;

  private double localSince;
  private @Nullable Flush flush;
  private @Nullable FlushDelay flushDelay;
  private @Nullable Runnable whenQuiet;

  /** Makes a region that is not on its server yet. */
  public Region(
      RegionInfo info, RegionServerServices server, double sequenceId, double localSince) {
    this.info = info;
    this.server = server;
    this.localSince = localSince;
    table = info.table();
    range = info.range();
    peers = server.regions().of(table);
    location = new Location(server.name(), table.name, range.start());
    writes = new RegionWrites(table.writers, range, peers.load.meter, sequenceId);
    writes.follow(peers.load);
    traffic =
        new RegionTraffic(
            peers.load,
            table.sources,
            source ->
                source.isRead()
                    ? source.keys.in(range)
                    : writes.keys(table.writers.indexOf(source)),
            this::ratesChanged);
    stores =
        List.copyOf(
            table.families.stream()
                .map(
                    family ->
                        new Store(
                            this,
                            family,
                            range,
                            writes,
                            random("files of " + family.name).nextLong()))
                .toList());
    memory = new RegionMemory(this);
    splitCheck = new SplitCheck(this);
  }

  public SplittableRandom random(String purpose) {
    return random(env(), table, range, purpose);
  }

  /** The stream of a region that need not exist. */
  public static SplittableRandom random(
      Environment env, TableDescriptor table, KeyRange range, String purpose) {
    return env.random().of(purpose, table.name + ',' + range.start() + ',' + range.end());
  }

  public void open(RegionServerServices host) {
    attach(host);
    serve();
  }

  /** Comes to a server, and does not serve yet. It must not be on another. */
  public void attach(RegionServerServices host) {
    localSince = host.index() == server.index() ? localSince : env().now();
    server = host;
    peers = host.regions().of(table);
    location = new Location(host.name(), table.name, range.start());
    slot = host.regions().add(this);
    storeFilesChanged();
    memory.attach(peers.load);
    traffic.attach(peers.load);
  }

  public void serve() {
    serve(true);
  }

  /**
   * Serves as one that was open before time zero, and so has had no reason to split.
   *
   * @param atRest whether it has had the compactions that it wanted
   */
  public void resume(boolean atRest) {
    serve(!atRest);
    splitCheck.assumeNotDue();
  }

  private void serve(boolean checksStores) {
    state = State.OPEN;
    opened = env().now();
    traffic.goOnline();
    memory.review();
    splitCheck.open();
    for (Store store : stores) {
      store.open();
      if (checksStores && (store.hasReferences() || store.needsCompaction())) {
        server.compactionRequester().requestCompaction(this, store);
      }
    }
  }

  /** Takes up its table's present settings. */
  public void reconfigure() {
    stores.forEach(Store::reconfigure);
    storeFilesChanged();
    splitCheck.reconfigure();
    memory.review();
  }

  /**
   * The master has begun to split, merge or move it. {@code onClosed} is told when it went offline.
   */
  public RegionClose beginTransition(Cause cause, DoubleConsumer onClosed) {
    state = State.IN_TRANSITION;
    return new RegionClose(this, cause, onClosed);
  }

  /** Drops whatever it was doing, and refuses everything until another server opens it. */
  public void crash(Origin origin) {
    Flush abandoned = flush;
    if (abandoned != null) {
      abandoned.abandon();
    }
    goOffline(origin);
    endFlushDelay();
    cancelRequests();
    compactions.forEach(Compaction::releaseFiles);
    compactions.clear();
    memory.crash();
    whenQuiet = null;
  }

  /** Leaves its server, once it has closed or the server's WALs are split. */
  public void detach() {
    traffic.detach();
    server.regions().remove(this, slot);
  }

  /** Starts a flush at once. Null stores leave the choice to the table's flush policy. */
  public void flush(FlushCause cause, @Nullable List<Store> chosen, Flush.Listener listener) {
    Flush started = new Flush(this, cause, flushDelay, listener);
    flush = started;
    server.regions().flushBegan(started);
    endFlushDelay();
    started.begin(chosen);
  }

  /** Notes that its flush waits, for at most so long, for a store with too many files. */
  public void delayFlush(double longestWait, Runnable onEnd) {
    flushDelay = new FlushDelay(this, compactions, longestWait, onEnd);
  }

  public boolean isOpen() {
    return state == State.OPEN;
  }

  /** Whether it may start flushes and compactions. */
  public boolean acceptsWork() {
    return state == State.OPEN || state == State.IN_TRANSITION;
  }

  public boolean isFlushing() {
    return flush != null;
  }

  public boolean isFlushDelayed() {
    return flushDelay != null;
  }

  public boolean hasTooManyFiles() {
    return tooManyFiles;
  }

  public RegionServerServices server() {
    return server;
  }

  public Location location() {
    return location;
  }

  public double opened() {
    return opened;
  }

  /** When it came to its server, which has copies only of the files written since. */
  public double localSince() {
    return localSince;
  }

  /**
   * The share of its files' bytes that its server has a copy of, given the share that a server has
   * of files which another wrote.
   */
  public double locality(double byChance) {
    double all = 0;
    double local = 0;
    for (Store store : stores) {
      for (StoreFile file : store.files()) {
        all += file.storedBytes();
        local += file.storedBytes() * (file.modified() < localSince ? byChance : 1);
      }
    }
    return all > 0 ? local / all : 1;
  }

  public int fileCount() {
    return stores.stream().mapToInt(Store::fileCount).sum();
  }

  public double storedBytes() {
    return stores.stream().mapToDouble(Store::storedBytes).sum();
  }

  public FinalRegion result() {
    double rows =
        stores.stream()
            .flatMap(store -> store.files().stream())
            .mapToDouble(file -> file.ownShare() * file.rows)
            .sum();
    return new FinalRegion(
        table.name, range, server.name(), fileCount(), rows, storedBytes(), writes.puts());
  }

  @Override
  public Environment env() {
    return server.env();
  }

  @Override
  public FileSystem fileSystem() {
    return server.fileSystem();
  }

  @Override
  public Journal journal() {
    return server.journal();
  }

  @Override
  public StoreFileCounts fileCounts() {
    return server.regions().fileCounts;
  }

  @Override
  public void storeFilesChanged() {
    boolean before = tooManyFiles;
    tooManyFiles = false;
    for (int i = 0; i < stores.size(); i++) {
      tooManyFiles |= stores.get(i).hasTooManyFiles();
    }
    if (tooManyFiles != before) {
      peers.filesChanged(slot);
    }
  }

  /** Its MemStores' heap is a line over its table's load meter. */
  @Override
  public double intercept() {
    return writes.heapAt(0);
  }

  @Override
  public double slope() {
    return writes.heapPerLoad();
  }

  /** Its size, its rate or whether it can be flushed has changed. */
  void memStoreChanged() {
    peers.memStoreChanged(slot);
  }

  int regionsOfTableOnServer() {
    return peers.count();
  }

  @Nullable Flush runningFlush() {
    return flush;
  }

  @Nullable FlushDelay flushDelay() {
    return flushDelay;
  }

  void flushEnded(Flush ended) {
    flush = null;
    server.regions().flushEnded(ended);
  }

  void compactionBegan(Compaction compaction) {
    compactions.add(compaction);
  }

  void compactionEnded(Compaction compaction) {
    compactions.remove(compaction);
  }

  /** Takes no more work, and runs the action once no flush or compaction of its own is running. */
  void beginClosing(Runnable action) {
    state = State.CLOSING;
    memStoreChanged();
    cancelRequests();
    compactions.forEach(Compaction::abortAtNextCheck);
    whenQuiet = action;
    workEnded();
  }

  void workEnded() {
    Runnable action = whenQuiet;
    if (action != null && flush == null && compactions.isEmpty()) {
      whenQuiet = null;
      action.run();
    }
  }

  void goOffline(Origin origin) {
    state = State.OFFLINE;
    memory.endStall();
    traffic.goOffline(origin);
  }

  private void cancelRequests() {
    server.flushRequester().cancel(this);
    server.compactionRequester().cancel(this);
  }

  private void endFlushDelay() {
    if (flushDelay != null) {
      flushDelay.end();
      flushDelay = null;
    }
  }

  private void ratesChanged() {
    writes.setRates(source -> traffic.bySource.get(source).acceptedPerLoad());
    memory.setAlarm();
  }
}
