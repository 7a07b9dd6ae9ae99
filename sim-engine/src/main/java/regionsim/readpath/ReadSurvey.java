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
 * every file, so it is repeated only as often as its {@link SurveySchedule} allows.
 */
public final class ReadSurvey {
  /** A new file is judged at half a period's age, but a rare survey must still see cold ones. */
  private static final double MOST_LOOK_AHEAD = 30;

  /** The cache evicts from 99% full down to 95%. */
  private static final double CACHE_FILL = 0.97;

  private final Environment env;
  private final List<Query> queries;
  private final ServerManager servers;

  /** What each query found at the last survey on each server. */
  private final List<Finding> findings = new ArrayList<>();

  private double countedUntil;
  private double lookAhead;

  private record Finding(Query query, Query.Size size, ReadCount found) {}

  private record Visit(int query, Region region, StoreRead read) {}

  private record Lookup(
      int query,
      double share,
      StoreRead.FileRead read,
      CachedFile cached,
      double blockBytes,
      boolean remote) {}

  public ReadSurvey(Environment env, List<Query> queries, ServerManager servers) {
    this.env = env;
    this.queries = queries;
    this.servers = servers;
    new SurveySchedule(env.clock(), queries, servers, this::survey).start();
  }

  /** Counts the requests that have fallen due since the last count, at the last survey's cost. */
  public void countRequests() {
    for (Finding finding : findings) {
      Arrivals due = finding.query.source.callers.curve();
      finding.query.record(
          finding.size, finding.found, due.dueBefore(env.now()) - due.dueBefore(countedUntil));
    }
    countedUntil = env.now();
  }

  private void survey(double period) {
    countRequests();
    findings.clear();
    lookAhead = Math.min(MOST_LOOK_AHEAD, period / 2);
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
        apply(queries.get(i), sizes[i], server, found[server.index()][i]);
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

  /** Blocks are cached uncompressed. */
  private CachedFile cached(StoreFile file, Region region) {
    // Existing data has been read before, so it starts warm.
    double opened = region.opened() > 0 ? region.opened() : Double.NEGATIVE_INFINITY;
    double age = env.now() + lookAhead - Math.max(file.modified(), opened);
    return new CachedFile(
        Math.max(1, file.ownShare() * file.blocks), file.dataSize() / file.blocks, age);
  }

  /** Tells a server what the query's requests cost there. */
  private void apply(Query query, Query.Size size, RegionServer server, ReadCount found) {
    RequestSource source = query.source;
    RequestWork work = query.work(size, found.mean());
    CausalChain misses =
        new RecordedChain(env.clock()).note(Link.Kind.CACHE_MISSES, found.missRate(), cacheSize());
    server.rpc.setWork(
        source,
        source.isRead() ? work : source.work.after(work),
        server.location.origin(found.causeOfMisses(), env.now(), misses));
    findings.add(new Finding(query, size, found));
  }

  private double cacheSize() {
    return env.scenario().cluster().heap() * env.get(ReadSettings.BLOCK_CACHE);
  }

  private static double most(double[] values) {
    return Arrays.stream(values).max().orElse(0);
  }
}
