package regionsim.existing;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import regionsim.client.RequestSource;
import regionsim.env.Environment;
import regionsim.keys.Arrivals;
import regionsim.keys.KeyRange;
import regionsim.keys.RowKey;
import regionsim.region.Region;
import regionsim.region.RegionInfo;
import regionsim.scenario.ExistingData;
import regionsim.scenario.TableSpec;
import regionsim.scenario.Workload;
import regionsim.settings.CompactionSettings;
import regionsim.settings.SplitSettings;
import regionsim.store.Store;
import regionsim.store.StoreFile;

/** The regions that a table has at time zero, with their servers and their store files. */
public final class ExistingRegions {
  private final Environment env;
  private final TableWrites writes;
  private final TableSpec spec;
  private final ExistingData data;
  private final List<RequestSource> sources;

  /**
   * One region.
   *
   * @param atRest whether its files are as compactions would leave them, so that it needs none
   * @param fill gives the region its files
   */
  public record Planned(
      RegionInfo info, int server, double sequenceId, boolean atRest, Consumer<Region> fill) {}

  /** {@code sources} are those of all tables, which share the servers' memory and WALs. */
  public ExistingRegions(Environment env, TableWrites writes, List<RequestSource> sources) {
    this.env = env;
    this.writes = writes;
    this.sources = sources;
    spec = env.scenario().table(writes.table.name);
    data = spec.existing().orElse(new ExistingData(0, OptionalDouble.empty(), List.of()));
  }

  /** How many regions the table starts with at the least, known before any is planned. */
  public int leastRegions() {
    double bytes = !data.regions().isEmpty() ? 0 : data.sized() ? data.bytes() : size();
    double splitSize =
        writes
            .table
            .split()
            .policy()
            .threshold(
                (double) spec.settings().get(SplitSettings.MAX_FILE_SIZE), Integer.MAX_VALUE);
    double bySize = bytes / (splitSize * spec.families().size());
    PastTable.requireFew(bySize, spec.name());
    double limit =
        (double) env.get(SplitSettings.REGION_LIMIT) * env.scenario().cluster().servers();
    return (int) Math.max(spec.splits().size() + 1, Math.min(bySize, limit));
  }

  /** The table is created on the servers in turn from a random one, unless the scenario says. */
  public List<Planned> plan() {
    int servers = env.scenario().cluster().servers();
    int first = env.random().of("assignment", spec.name()).nextInt(servers);
    List<RowKey> splits = spec.splits();
    List<Planned> planned = new ArrayList<>();
    boolean grown = writes.created < 0 && data.regions().isEmpty();
    PastTable past = grown ? pastTable(true) : null;
    for (int i = 0; i <= splits.size(); i++) {
      KeyRange range =
          new KeyRange(
              i == 0 ? RowKey.EMPTY : splits.get(i - 1),
              i == splits.size() ? RowKey.EMPTY : splits.get(i));
      int server = (first + i) % servers;
      if (past != null) {
        past.add(range, writes, server).begin(headStart(range));
      } else if (data.regions().isEmpty()) {
        planned.add(new Planned(info(range), server, 0, true, region -> {}));
      } else {
        ExistingData.Region listed = data.regions().get(i);
        planned.add(listed(range, listed, listed.server().orElse(server)));
      }
    }
    return past == null ? planned : scaled(past.finish(), data.sized() ? data.bytes() : Double.NaN);
  }

  private Planned listed(KeyRange range, ExistingData.Region listed, int server) {
    if (listed.bytes() < 1) {
      return new Planned(info(range), server, 0, true, region -> {});
    }
    double guess = listed.bytes() / new TableSize(writes, range).written(0);
    SizeFit fit =
        Double.isFinite(guess)
            ? SizeFit.of(
                listed.bytes(),
                guess,
                Double.MAX_VALUE,
                factor -> new TableSize(writes.times(factor), range))
            : new SizeFit(0, listed.bytes(), 0);
    fit.require(spec.name(), "the region at '" + range.start() + "'");
    TableWrites own = writes.times(fit.factor());
    if (listed.files().isPresent()) {
      ListedFiles files = new ListedFiles(own, listed.bytes(), listed.files().getAsInt());
      return new Planned(info(range), server, 0, false, files::fill);
    }
    PastTable past = pastTable(false);
    past.add(range, own, server).begin(headStart(range));
    return scaled(past.finish(), listed.bytes()).get(0);
  }

  /**
   * Equal regions would all merge their largest files in the same hour. A table with a size has no
   * stated history that says so, and a first file of random size sets them apart.
   */
  private double headStart(KeyRange range) {
    double cycle = 1 + 1 / spec.settings().get(CompactionSettings.RATIO);
    double stage = Region.random(env, writes.table, range, "head start").nextDouble();
    return data.sized() ? StrictMath.pow(cycle, -1 - stage) : 0;
  }

  /** Makes up the last percent or so of a size, which is NaN if none is given. */
  private List<Planned> scaled(List<PastRegion> regions, double bytes) {
    double stored = regions.stream().mapToDouble(PastRegion::storedBytes).sum();
    double factor = Double.isNaN(bytes) ? 1 : bytes / stored;
    return regions.stream()
        .map(
            past ->
                new Planned(
                    new RegionInfo(writes.table, past.range, past.created, 0),
                    past.server(),
                    past.sequenceId(),
                    PastStore.compacts(writes),
                    region -> copyFiles(past, region, factor)))
        .toList();
  }

  private static void copyFiles(PastRegion past, Region region, double factor) {
    for (int i = 0; i < past.stores.size(); i++) {
      Store store = region.stores.get(i);
      for (StoreFile file : past.stores.get(i).files()) {
        store.bulkLoad(file.copy(store, factor), file.modified());
      }
    }
  }

  private PastTable pastTable(boolean splits) {
    return new PastTable(writes, splits, data.sized() ? 0 : leastRegions(), this::flushInterval);
  }

  /** The longest that an edit stayed unflushed at a time, on a server with the mean load. */
  private double flushInterval(double time) {
    double heap = 0;
    double wal = 0;
    double loads = 0;
    boolean puts = false;
    double stretch = Math.min(86_400, -writes.created);
    double to = Math.min(0, time + stretch);
    for (RequestSource source : sources) {
      Arrivals curve = source.callers.curve();
      double rate = source.weight * (curve.dueBefore(to) - curve.dueBefore(to - stretch)) / stretch;
      boolean own = rate > 0 && source.table.equals(spec.name());
      if (source.usesMemStore()) {
        heap += rate * source.size.heap();
        wal += source.logged ? rate * source.size.wal(source.table) : 0;
        puts |= own;
      } else if (own && source.callers.workload().pace() instanceof Workload.Pace.Loads pace) {
        loads += 1 / pace.every();
      }
    }
    if (loads > 0 && !puts) {
      return 1 / loads;
    }
    int servers = env.scenario().cluster().servers();
    FlushLimits limits = new FlushLimits(env);
    // MemStores that are flushed in turn are half full on average.
    double byMemory = 2 * limits.lowMark() / (heap / servers);
    return Math.min(Math.min(1 / loads, byMemory), limits.oldestEdit(writes.table, wal / servers));
  }

  private double size() {
    return new TableSize(writes).at(0);
  }

  private RegionInfo info(KeyRange range) {
    return new RegionInfo(writes.table, range, writes.created, 0);
  }
}
