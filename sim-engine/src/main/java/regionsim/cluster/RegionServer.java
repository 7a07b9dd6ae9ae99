package regionsim.cluster;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import regionsim.clock.Chore;
import regionsim.observe.Location;
import regionsim.observe.PeakWatch;
import regionsim.reads.BlockCache;
import regionsim.result.Cause;
import regionsim.settings.CompactionSettings;
import regionsim.settings.Settings;

/** One RegionServer: its regions, and the parts that serve them. */
final class RegionServer {
  final Context context;
  final int index;
  final String name;
  final Location place;
  final Set<Region> regions = new LinkedHashSet<>();
  final BlockCache blockCache = new BlockCache();
  final List<Flush> flushes = new ArrayList<>();

  final PeakWatch peaks = new PeakWatch();
  final Disk disk;
  final Intake intake;
  final ServerMemory memory;
  final FileCounts files;
  final Flusher flusher;
  final ManualFlusher manualFlusher;
  final PeriodicFlusher periodicFlusher;
  final Wal wal;
  final Throttle flushThrottle;
  final Throttle compactionThrottle;
  final Compactor compactor;
  final Splitter splitter;
  final Opener opener;
  final Chore discharger;

  /** hbase:meta and hbase:namespace, which are counted and not simulated. */
  int systemRegions;

  boolean running = true;

  private final int[] regionsByTable;

  RegionServer(Context context, int index, List<Table> tables, Demand demand, Master master) {
    this.context = context;
    this.index = index;
    name = "rs" + (index + 1);
    place = Location.server(name);
    regionsByTable = new int[tables.size()];
    disk = new Disk(context, place);
    intake = new Intake(context, this, demand.sources, demand::requestReview);
    memory = new ServerMemory(context, this);
    flushThrottle = Throttle.ofFlushes(context, disk, () -> memory.heap() / memory.low);
    compactionThrottle = Throttle.ofCompactions(context, disk, this::compactionPressure);
    files =
        new FileCounts(
            peaks,
            tables.stream().flatMap(table -> table.families.stream()).toList(),
            compactionThrottle::pressureChanged);
    flusher = new Flusher(context, this);
    manualFlusher = new ManualFlusher(context);
    periodicFlusher = new PeriodicFlusher(context, this, tables);
    wal = new Wal(context, flusher);
    compactor = new Compactor(context, this, tables);
    opener = new Opener(context, this);
    splitter = new Splitter(context, this, master);
    discharger = context.chore(context.get(CompactionSettings.DISCHARGER_PERIOD));
  }

  void add(Region region) {
    regions.add(region);
    regionsByTable[region.table.index]++;
    region.load.add(region);
    region.stores.forEach(files::add);
  }

  void remove(Region region) {
    regions.remove(region);
    regionsByTable[region.table.index]--;
    region.load.remove(region);
    for (Store store : region.stores) {
      files.remove(store);
      files.settle(store.family);
    }
  }

  void reconfigure(Settings site) {
    compactor.reconfigure(site);
    flushThrottle.reconfigure(site);
    compactionThrottle.reconfigure(site);
    regions.forEach(Region::reconfigure);
  }

  /** Stops all work. The regions stay until their WALs are split. */
  void crash(Crash crash) {
    disk.stopWrites();
    flushes.forEach(Flush::abandon);
    flushes.clear();
    regions.forEach(
        region -> region.crash(crash, place.origin(Cause.CRASH, context.now(), crash.trail)));
    memory.stopBlocking();
  }

  int regionCount() {
    return regions.size() + systemRegions;
  }

  int regionsOf(Table table) {
    return regionsByTable[table.index];
  }

  private double compactionPressure() {
    return files.pressure();
  }
}
