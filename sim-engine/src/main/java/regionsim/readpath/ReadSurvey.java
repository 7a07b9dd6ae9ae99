package regionsim.readpath;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import regionsim.client.RequestSource;
import regionsim.client.RequestWork;
import regionsim.env.Environment;
import regionsim.keys.Arrivals;
import regionsim.master.ServerManager;
import regionsim.observe.CausalChain;
import regionsim.observe.RecordedChain;
import regionsim.reads.CachedFile;
import regionsim.region.Region;
import regionsim.regionserver.RegionServer;
import regionsim.result.Link;
import regionsim.settings.ReadSettings;
import regionsim.store.StoreFile;

/**
 * Works out where reads go and what they cost, from the files and caches as they are. It visits
 * every file, so it is repeated only as often as a fixed budget for the run allows.
 */
public final class ReadSurvey {
  /** Visits of a region by a query that a run may spend, unless that leaves too few surveys. */
  private static final double BUDGET = 200_000;

  private static final double FEWEST_SURVEYS = 200;

  /** The cache evicts from 99% full down to 95%. */
  private static final double CACHE_FILL = 0.97;

  private final Environment env;
  private final List<Query> queries;
  private final ServerManager servers;
  private final double window;
  private double next;

  private record Visit(int query, Region region, StoreRead read) {}

  private record Lookup(
      int query,
      double share,
      StoreRead.FileRead read,
      CachedFile cached,
      double blockBytes,
      boolean remote) {}

  public ReadSurvey(Environment env, List<Query> queries, ServerManager servers, double window) {
    this.env = env;
    this.queries = queries;
    this.servers = servers;
    this.window = window;
  }

  /** Surveys the reads for the window that begins now, and those up to the next survey. */
  public void beginWindow() {
    if (queries.isEmpty() || env.now() + window / 2 < next) {
      return;
    }
    double visits = queries.stream().mapToDouble(query -> query.table.regions().size()).sum();
    double period =
        Math.max(window, env.scenario().duration() / Math.max(FEWEST_SURVEYS, BUDGET / visits));
    next = env.now() + period;
    List<RegionServer> all = servers.all();
    List<List<Visit>> byServer =
        all.stream().<List<Visit>>map(server -> new ArrayList<>()).toList();
    ReadCount[][] found = new ReadCount[all.size()][];
    Arrays.setAll(
        found, server -> queries.stream().map(query -> new ReadCount()).toArray(ReadCount[]::new));
    // The servers then plan in their own order, whatever the order of the regions.
    all.forEach(server -> server.rpc.loadChanges());
    Query.Size[] sizes = new Query.Size[queries.size()];
    Arrays.setAll(sizes, query -> visit(query, byServer, found));
    for (RegionServer server : all) {
      readFiles(server, byServer.get(server.index()), sizes, found[server.index()]);
      for (int i = 0; i < queries.size(); i++) {
        apply(queries.get(i), sizes[i], server, found[server.index()][i], period);
      }
    }
  }

  /** Finds the stores that a query reads, and from their rows the size of one request. */
  private Query.Size visit(int index, List<List<Visit>> byServer, ReadCount[][] found) {
    Query query = queries.get(index);
    query.slide();
    // By family, as the query's rows are those of the family with most.
    double[][] rows = new double[3][query.table.descriptor.families.size()];
    for (Region region : query.table.regions()) {
      double share = query.routeTo(region);
      found[region.server().index()][index].addRequests(share);
      for (int family = 0; family < region.stores.size(); family++) {
        if (query.reads(region.stores.get(family))) {
          StoreRead read = new StoreRead(query, region.stores.get(family), share);
          double[] inStore = read.rows();
          for (int kind = 0; kind < rows.length; kind++) {
            rows[kind][family] += inStore[kind];
          }
          byServer.get(region.server().index()).add(new Visit(index, region, read));
        }
      }
    }
    return query.size(most(rows[0]), most(rows[1]), most(rows[2]));
  }

  private void readFiles(
      RegionServer server, List<Visit> visits, Query.Size[] sizes, ReadCount[] found) {
    Map<StoreFile, CachedFile> files = new LinkedHashMap<>();
    List<Lookup> lookups = new ArrayList<>();
    for (Visit visit : visits) {

      for (StoreRead.FileRead read : visit.read().files(sizes[visit.query()])) {
        StoreFile file = read.file();
        CachedFile cached = files.computeIfAbsent(file, unused -> cached(file, visit.region()));
        cached.add(read.demand());
        lookups.add(
            new Lookup(
                visit.query(),
                visit.read().share,
                read,
                cached,
                (double) file.length() / file.blocks,
                file.modified() < visit.region().localSince()));
      }
    }
    // Indexes and bloom filters live in the same cache, and are read too often to leave it.
    double capacity = CACHE_FILL * cacheSize() - server.regions().fileCounts.indexAndBloomBytes();
    double residence = server.blockCache.residence(List.copyOf(files.values()), capacity);
    for (Lookup lookup : lookups) {
      found[lookup.query()].addFile(
          lookup.share() * lookup.read().seeks(),
          lookup.share() * lookup.read().blocks(),
          lookup.blockBytes(),
          lookup.cached().missRate(lookup.read().demand(), residence),
          lookup.remote() ? servers.localityLoss() : 0,
          lookup.cached().isWarmingUp(residence));
    }
  }

  /** Blocks are cached uncompressed. The age is that at the middle of the coming window. */
  private CachedFile cached(StoreFile file, Region region) {
    // Existing data has been read before, so it starts warm.
    double opened = region.opened() > 0 ? region.opened() : Double.NEGATIVE_INFINITY;
    double age = env.now() + window / 2 - Math.max(file.modified(), opened);
    return new CachedFile(
        Math.max(1, file.ownShare() * file.blocks), file.dataSize() / file.blocks, age);
  }

  /** Tells a server what the query's requests cost there. */
  private void apply(
      Query query, Query.Size size, RegionServer server, ReadCount found, double period) {
    RequestSource source = query.source;
    RequestWork work = query.work(size, found.mean());
    CausalChain misses =
        new RecordedChain(env.clock()).note(Link.Kind.CACHE_MISSES, found.missRate(), cacheSize());
    server.rpc.setWork(
        source,
        source.isRead() ? work : source.work.after(work),
        server.location.origin(found.causeOfMisses(), env.now(), misses));
    Arrivals due = source.callers.curve();
    query.record(
        size,
        found,
        due.dueBefore(Math.min(env.scenario().duration(), env.now() + period))
            - due.dueBefore(env.now()));
  }

  private double cacheSize() {
    return env.scenario().cluster().heap() * env.get(ReadSettings.BLOCK_CACHE);
  }

  private static double most(double[] values) {
    return Arrays.stream(values).max().orElse(0);
  }
}
