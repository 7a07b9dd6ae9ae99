package regionsim.regionserver;

import java.util.List;
import java.util.function.IntSupplier;
import regionsim.client.Clients;
import regionsim.client.RequestSource;
import regionsim.env.Environment;
import regionsim.fs.Disk;
import regionsim.fs.DiskSpace;
import regionsim.fs.FileSystem;
import regionsim.fs.HFileWriter;
import regionsim.fs.ThroughputController;
import regionsim.ipc.RpcServer;
import regionsim.observe.CausalChain;
import regionsim.observe.ClusterJournal;
import regionsim.observe.Journal;
import regionsim.observe.Location;
import regionsim.observe.PeakWatch;
import regionsim.reads.CacheLevels;
import regionsim.region.FlushRequester;
import regionsim.region.OnlineRegions;
import regionsim.region.Region;
import regionsim.region.RegionServerServices;
import regionsim.region.TableDescriptor;
import regionsim.region.UnflushedEdits;
import regionsim.result.Cause;
import regionsim.settings.Settings;
import regionsim.store.ColumnFamily;
import regionsim.store.StoreFileCounts;
import regionsim.wal.Wal;

/**
 * One RegionServer, as HRegionServer: it builds the parts that serve its regions, and joins them.
 */
public final class RegionServer implements RegionServerServices, RpcServer.Listener {
  public final Location location;
  public final PeakWatch peaks = new PeakWatch();
  public final CacheLevels caches = new CacheLevels();
  public final DiskSpace space;
  public final WalSpace walSpace;
  public final Disk disk;
  public final RpcServer rpc;
  public final RegionServerAccounting accounting;
  public final ManualFlusher manualFlusher;
  public final RegionOpener opener;

  private final Environment env;
  private final int index;
  private final Outside outside;
  private final Journal journal;
  private final OnlineRegions regions;
  private final HFileWriter flushWriter;
  private final HFileWriter compactionWriter;
  private final CompactionScheduler compactions;
  private final MemStoreFlusher flusher;
  private final Wal<UnflushedEdits> wal;
  private final PeriodicMemStoreFlusher periodicFlusher;
  private final CompactionChecker checker;
  private boolean running = true;

  /**
   * All that a server can reach beyond its own state.
   *
   * @param copies how many HDFS keeps of each block
   * @param onPlanned runs when the server has changed what it accepts, which blocking callers feel
   */
  public record Outside(
      List<TableDescriptor> tables,
      List<RequestSource> sources,
      Clients clients,
      RegionServerStatusService master,
      IntSupplier copies,
      ClusterJournal journal,
      Runnable onPlanned) {}

  public RegionServer(Environment env, int index, Outside outside) {
    this.env = env;
    this.index = index;
    this.outside = outside;
    location = Location.server("rs" + (index + 1));
    space = new DiskSpace(env.clock(), env.scenario(), outside.copies);
    journal = outside.journal.open(env.clock());
    disk = new Disk(env, space, location, this::diskPlanned);
    rpc = new RpcServer(env, location, disk, space, outside.sources, outside.clients, this);
    List<ColumnFamily> families =
        outside.tables.stream().flatMap(table -> table.families.stream()).toList();
    regions =
        new OnlineRegions(
            rpc, new StoreFileCounts(peaks, families, this::compactionPressureChanged));
    accounting =
        new RegionServerAccounting(
            env, location, journal, rpc, regions, this::memStoresAboveLowMark);
    flushWriter =
        new HFileWriter(
            env,
            disk,
            space,
            ThroughputController.ofFlushes(env, disk, accounting::flushPressure),
            env.hardware().flush());
    compactionWriter =
        new HFileWriter(
            env,
            disk,
            space,
            ThroughputController.ofCompactions(env, disk, regions.fileCounts::pressure),
            env.hardware().compaction());
    SplitRequester splits = new SplitRequester(env, regions, outside.master);
    compactions = new CompactionScheduler(env, splits, peaks);
    flusher =
        new MemStoreFlusher(
            env, new GlobalPressure(env, name(), rpc, regions, accounting), splits, compactions);
    wal = new Wal<>(env, flusher::flushOldestWal);
    walSpace = new WalSpace(env, wal, this::isRunning, space::setWals);
    periodicFlusher = new PeriodicMemStoreFlusher(env, index, name(), outside.tables, wal, flusher);
    checker = new CompactionChecker(env, families, regions, compactions);
    manualFlusher = new ManualFlusher(env, index);
    opener = new RegionOpener(env, this::isRunning);
  }

  public void reconfigure(Settings site) {
    compactions.reconfigure(site);
    checker.reconfigure(site);
    flushWriter.controller().reconfigure(site);
    compactionWriter.controller().reconfigure(site);
    regions.all().forEach(Region::reconfigure);
  }

  public boolean isRunning() {
    return running;
  }

  /** Leaves the cluster, by a crash or once it has no regions. */
  public void stop() {
    running = false;
  }

  /** Drops all work. The regions stay until its WALs are split. */
  public void crash(CausalChain recovery) {
    disk.stopWrites();
    regions
        .all()
        .forEach(region -> region.crash(location.origin(Cause.CRASH, env.now(), recovery)));
    accounting.endStall();
  }

  @Override
  public void writeRatesChanged(double walRate, double heapRate) {
    wal.setRate(walRate);
    accounting.setRate(heapRate);
  }

  @Override
  public void planned() {
    outside.onPlanned.run();
  }

  @Override
  public void addMemStoreHeap(double bytes) {
    accounting.add(bytes);
  }

  @Override
  public void noteMemStorePeak(double regionHeap) {
    peaks.memStore(accounting.heap(), regionHeap);
  }

  @Override
  public int index() {
    return index;
  }

  @Override
  public String name() {
    return location.server();
  }

  @Override
  public Environment env() {
    return env;
  }

  @Override
  public Journal journal() {
    return journal;
  }

  @Override
  public FileSystem fileSystem() {
    return space;
  }

  @Override
  public Wal<UnflushedEdits> wal() {
    return wal;
  }

  @Override
  public HFileWriter flushWriter() {
    return flushWriter;
  }

  @Override
  public HFileWriter compactionWriter() {
    return compactionWriter;
  }

  @Override
  public OnlineRegions regions() {
    return regions;
  }

  @Override
  public MemStoreFlusher flushRequester() {
    return flusher;
  }

  @Override
  public FlushRequester.Periodic periodicFlusher() {
    return periodicFlusher;
  }

  @Override
  public CompactionScheduler compactionRequester() {
    return compactions;
  }

  private void diskPlanned() {
    rpc.diskPlanned();
  }

  private void compactionPressureChanged() {
    compactionWriter.controller().pressureChanged();
  }

  private void memStoresAboveLowMark() {
    flusher.dispatchSoon();
  }
}
