package regionsim.readpath;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import regionsim.clock.Turn;
import regionsim.env.Environment;
import regionsim.master.ServerManager;
import regionsim.observe.CausalChain;
import regionsim.observe.RecordedChain;
import regionsim.region.Region;
import regionsim.regionserver.RegionServer;
import regionsim.result.Link;

/**
 * Works out where reads go and what they cost, from the files and caches as they are. It visits
 * every file, so it is repeated only as often as its {@link SurveySchedule} allows.
 */
public final class ReadSurvey {
  /** A new file is judged at half a period's age, but a rare survey must still see cold ones. */
  private static final double MOST_LOOK_AHEAD = 30;

  private static final int VISITS_WORTH_A_THREAD = 200;

  private final Environment env;
  private final List<Query> queries;
  private final ServerManager servers;

  /** What each query found at the last survey on each server. */
  private final List<Finding> findings = new ArrayList<>();

  private double lookAhead;

  private record Finding(int query, ReadCount found) {}

  private record Visit(int query, Region region, StoreRead read) {}

  public ReadSurvey(Environment env, List<Query> queries, ServerManager servers) {
    this.env = env;
    this.queries = queries;
    this.servers = servers;
    new SurveySchedule(env.clock(), queries, servers, this::survey).start();
  }

  /** Counts the requests that have been sent since the last count, at the last survey's cost. */
  public void countRequests() {
    record(queries.stream().mapToDouble(Query::takeSent).toArray(), 1);
  }

  private void survey(double period, double changing) {
    countRequests();
    // Half of the requests since the figures began to change are counted at the new ones instead.
    double[] changed =
        queries.stream().mapToDouble(query -> query.takeCountedSince(changing)).toArray();
    record(changed, -0.5);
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
    for (int i = 0; i < queries.size(); i++) {
      visit(i, byServer, found);
    }
    List<ServerBlocks> blocks =
        all.stream()
            .map(server -> blocksOf(server, byServer.get(server.index()), found[server.index()]))
            .toList();
    int visits = byServer.stream().mapToInt(List::size).sum();
    Turn.run(
        all.size(),
        visits > VISITS_WORTH_A_THREAD ? Turn.threads() : 1,
        server -> blocks.get(server).count(servers.localityLoss()));
    for (RegionServer server : all) {
      setWork(server, blocks.get(server.index()), found[server.index()]);
    }
    record(changed, 0.5);
  }

  private void record(double[] requests, double share) {
    for (Finding finding : findings) {
      queries.get(finding.query).record(finding.found, share * requests[finding.query]);
    }
  }

  /** Finds the stores that a query reads, and from their rows the size of one request. */
  private void visit(int index, List<List<Visit>> byServer, ReadCount[][] found) {
    Query query = queries.get(index);
    query.begin(byServer.size());

    for (Region region : query.table.regions()) {
      double[] shares = query.routeTo(region);
      double share = 0;
      for (double each : shares) {
        share += each;
      }
      found[region.server().index()][index].addRequests(share);
      double rowsBefore = query.rows.rowsInWindow();
      for (TableRows.Family family : query.rows.families) {
        StoreRead read =
            new StoreRead(query, family, region.stores.get(family.place), shares, rowsBefore);
        byServer.get(region.server().index()).add(new Visit(index, region, read));
      }
    }
    query.measure();
  }

  /** The blocks that the queries ask of a server's files. */
  private ServerBlocks blocksOf(RegionServer server, List<Visit> visits, ReadCount[] found) {
    ServerBlocks blocks = new ServerBlocks(env, server, lookAhead);
    for (Visit visit : visits) {
      for (StoreRead.FileRead read : visit.read().files()) {
        blocks.add(found[visit.query()], visit.region(), visit.read().family(), read);
      }
    }
    return blocks;
  }

  /** Tells a server what each query costs there. */
  private void setWork(RegionServer server, ServerBlocks blocks, ReadCount[] found) {
    for (int i = 0; i < found.length; i++) {
      Query query = queries.get(i);
      CausalChain misses =
          new RecordedChain(env.clock())
              .note(Link.Kind.CACHE_MISSES, found[i].missRate(), blocks.cacheSize());
      server.rpc.setWork(
          query.source,
          query.work(found[i], server.index()),
          server.location.origin(found[i].causeOfMisses(), env.now(), misses));
      findings.add(new Finding(i, found[i]));
    }
  }
}
