package regionsim.cluster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import regionsim.keys.Arrivals;
import regionsim.observe.CausalChain;
import regionsim.observe.RecordedChain;
import regionsim.reads.CachedFile;
import regionsim.result.Cause;
import regionsim.result.Link;
import regionsim.settings.ReadSettings;

/**
 * Works out where reads go and what they cost, from the files and caches as they are. It visits
 * every file, so it is repeated only as often as a fixed budget for the run allows.
 */
final class ReadSurvey {
  /** Visits of a region by a query that a run may spend, unless that leaves too few surveys. */
  private static final double BUDGET = 200_000;

  private static final double FEWEST_SURVEYS = 200;

  /** The cache evicts from 99% full down to 95%. */
  private static final double CACHE_FILL = 0.97;

  private final Context context;
  private final List<Query> queries;
  private final List<RegionServer> servers;
  private final Fleet fleet;
  private final double window;
  private double next;

  private record Visit(int query, StoreRead read) {}

  private record Lookup(
      int query,
      double share,
      StoreRead.FileRead read,
      CachedFile cached,
      double blockBytes,
      boolean remote) {}

  ReadSurvey(Context context, List<Query> queries, Fleet fleet, double window) {
    this.context = context;
    this.queries = queries;
    this.fleet = fleet;
    servers = fleet.all;
    this.window = window;
  }

  /** Call this at the start of each window. */
  void repeatIfDue() {
    if (queries.isEmpty() || context.now() + window / 2 < next) {
      return;
    }
    double visits = queries.stream().mapToDouble(query -> query.table.regions.size()).sum();
    double period =
        Math.max(window, context.scenario().duration() / Math.max(FEWEST_SURVEYS, BUDGET / visits));
    next = context.now() + period;
    List<List<Visit>> byServer =
        servers.stream().<List<Visit>>map(server -> new ArrayList<>()).toList();
    ReadCount[][] found = new ReadCount[servers.size()][];
    Arrays.setAll(
        found, server -> queries.stream().map(query -> new ReadCount()).toArray(ReadCount[]::new));
    servers.forEach(server -> server.intake.change());
    for (int query = 0; query < queries.size(); query++) {
      visit(query, byServer, found);
    }
    for (RegionServer server : servers) {
      readFiles(server, byServer.get(server.index), found[server.index]);
      for (int i = 0; i < queries.size(); i++) {
        settle(queries.get(i), server, found[server.index][i], period);
      }
    }
  }

  private void visit(int index, List<List<Visit>> byServer, ReadCount[][] found) {
    Query query = queries.get(index);
    query.slide();
    // By family, as the query's rows are those of the family with most.
    double[][] rows = new double[3][query.table.families.size()];
    for (Region region : query.table.regions.values()) {
      double share = query.shareOf(region);
      if (query.source.isRead()) {
        region.inflow(query.source).setShare(share);
      }
      found[region.server.index][index].requests += share;
      region.memory.sync();
      for (int family = 0; family < region.stores.size(); family++) {
        if (query.reads(region.stores.get(family))) {
          StoreRead read = new StoreRead(query, region.stores.get(family), share);
          rows[0][family] += read.rowsInWindow;
          rows[1][family] += read.rowsInReach;
          rows[2][family] += read.rows;
          byServer.get(region.server.index).add(new Visit(index, read));
        }
      }
    }
    query.size(most(rows[0]), most(rows[1]), most(rows[2]));
  }

  private void readFiles(RegionServer server, List<Visit> visits, ReadCount[] found) {
    Map<StoreFile, CachedFile> files = new LinkedHashMap<>();
    List<Lookup> lookups = new ArrayList<>();
    for (Visit visit : visits) {
      Store store = visit.read().store;
      for (StoreRead.FileRead read : visit.read().files()) {
        StoreFile file = read.file();
        CachedFile cached = files.computeIfAbsent(file, unused -> cached(file, store));
        cached.add(read.demand());
        lookups.add(
            new Lookup(
                visit.query(),
                visit.read().share,
                read,
                cached,
                (double) file.length() / file.blocks,
                file.modified() < store.region.arrived));
      }
    }
    // Indexes and bloom filters live in the same cache, and are read too often to leave it.
    double capacity = CACHE_FILL * cacheSize() - server.files.indexAndBloomBytes();
    double residence = server.blockCache.residence(List.copyOf(files.values()), capacity);
    for (Lookup lookup : lookups) {
      ReadCount count = found[lookup.query()];
      double missRate = lookup.cached().missRate(lookup.read().demand(), residence);
      double seeks = lookup.share() * lookup.read().seeks();
      double blocks = lookup.share() * lookup.read().blocks();
      count.files += seeks;
      count.blocks += blocks;
      count.missedSeeks += seeks * missRate;
      count.remoteSeeks += lookup.remote() ? seeks * missRate * fleet.localityLoss() : 0;
      count.missedBlocks += blocks * missRate;
      count.coldBlocks += lookup.cached().isWarmingUp(residence) ? blocks * missRate : 0;
      count.diskBytes += blocks * missRate * lookup.blockBytes();
    }
  }

  /** Blocks are cached uncompressed. The age is that at the middle of the coming window. */
  private CachedFile cached(StoreFile file, Store store) {
    // Existing data has been read before, so it starts warm.
    double opened = store.region.opened > 0 ? store.region.opened : Double.NEGATIVE_INFINITY;
    double age = context.now() + window / 2 - Math.max(file.modified(), opened);
    return new CachedFile(Math.max(1, file.ownShare() * file.blocks), file.data / file.blocks, age);
  }

  private void settle(Query query, RegionServer server, ReadCount found, double period) {
    Source source = query.source;
    Work work = query.work(found);
    CausalChain misses =
        new RecordedChain(context.clock())
            .note(
                Link.Kind.CACHE_MISSES,
                found.blocks > 0 ? found.missedBlocks / found.blocks : 0,
                cacheSize());
    Cause cause = found.coldBlocks > found.missedBlocks / 2 ? Cause.COLD_CACHE : Cause.READS;
    server
        .intake
        .lane(source)
        .setWork(
            source.isRead() ? work : source.work.after(work),
            server.place.origin(cause, context.now(), misses));
    Arrivals due = source.callers.curve();
    query.record(
        found,
        due.dueBefore(Math.min(context.scenario().duration(), context.now() + period))
            - due.dueBefore(context.now()));
  }

  private double cacheSize() {
    return context.scenario().cluster().heap() * context.get(ReadSettings.BLOCK_CACHE);
  }

  private static double most(double[] values) {
    return Arrays.stream(values).max().orElse(0);
  }
}
