package regionsim.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import regionsim.admin.BulkLoader;
import regionsim.client.Callers;
import regionsim.client.Clients;
import regionsim.client.RequestSource;
import regionsim.env.Environment;
import regionsim.existing.PastLoad;
import regionsim.master.Table;
import regionsim.metrics.RequestObjectives;
import regionsim.observe.RequestOutcomes;
import regionsim.observe.StallTotals;
import regionsim.readpath.Query;
import regionsim.result.Operation;
import regionsim.result.ReadWork;
import regionsim.result.Upkeep;
import regionsim.scenario.Read;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.workload.AgedRate;

/** The scenario's workloads as sources, grouped as results report them. */
final class Workloads {
  final List<RequestSource> sources = new ArrayList<>();

  /** The writes that are requests: all but bulk loads. */
  final List<RequestSource> puts;

  /** The outcomes of all those writes together. */
  final RequestOutcomes writes;

  final RequestObjectives objectives;
  final Clients clients;

  private final Environment env;
  private final List<Group> groups = new ArrayList<>();
  private final List<Query> queries = new ArrayList<>();

  /** Each source that reads, with what it asks for. */
  private final List<Reader> readers = new ArrayList<>();

  private record Reader(RequestSource source, Read read) {}

  private record Group(String name, RequestOutcomes outcomes, List<RequestSource> sources) {}

  /**
   * {@code beforeChange} is run just before a rate changes that the servers do not follow
   * themselves.
   */
  Workloads(Environment env, StallTotals stalls, PastLoad past, Runnable beforeChange) {
    this.env = env;
    objectives = new RequestObjectives(env, stalls);
    writes = new RequestOutcomes(env.clock(), null);
    List<Workload> workloads = env.scenario().workloads();
    List<Callers> callers = Callers.ofAll(env.clock(), env.scenario(), past::of, beforeChange);
    boolean blocking = callers.stream().anyMatch(Callers::isBlocking);
    clients = new Clients(env.clock(), callers, blocking ? beforeChange : () -> {});
    List<Write.Kind> kinds =
        workloads.stream()
            .flatMap(workload -> workload.writes().stream())
            .map(Write::kind)
            .filter(kind -> kind != Write.Kind.BULK_LOAD)
            .distinct()
            .sorted()
            .toList();
    for (Write.Kind kind : kinds) {
      RequestOutcomes outcomes =
          kinds.size() == 1 ? writes : new RequestOutcomes(env.clock(), writes);
      groups.add(new Group(kind.name().toLowerCase(Locale.ROOT), outcomes, new ArrayList<>()));
    }
    for (Callers each : callers) {
      each.workload().writes().forEach(write -> add(each, write, kinds.indexOf(write.kind())));
    }
    puts = sources.stream().filter(RequestSource::usesMemStore).toList();
    for (Callers each : callers) {
      each.workload().reads().forEach(read -> add(each, read));
    }
    HashedTraces.check(sources, env.scenario());
  }

  private void add(Callers callers, Write write, int group) {
    RequestSource source =
        objectives.watch(
            subject -> subject.covers(callers.workload(), write),
            group < 0 ? writes : groups.get(group).outcomes(),
            outcomes ->
                new RequestSource(
                    env.scenario(),
                    sources.size(),
                    callers,
                    outcomes,
                    write,
                    RequestSource.leaderAmong(sources, callers, write),
                    /* runs= */ true));
    sources.add(source);
    if (group >= 0) {
      groups.get(group).sources().add(source);
    }
    if (write.kind().readsFirst()) {
      List<String> known = source.rowkeySources(env.scenario());
      Read current =
          new Read(
              "increment",
              Read.Kind.GET,
              write.table(),
              write.cells().stream().map(Write.Cells::family).toList(),
              known,
              Optional.empty(),
              Double.POSITIVE_INFINITY,
              1,
              write.weight());
      readers.add(new Reader(source, current));
    }
  }

  private void add(Callers callers, Read read) {
    RequestOutcomes own = new RequestOutcomes(env.clock(), null);
    RequestSource source =
        objectives.watch(
            subject -> subject.covers(callers.workload(), read),
            own,
            outcomes -> new RequestSource(env.scenario(), sources.size(), callers, outcomes, read));
    sources.add(source);
    groups.add(new Group(read.name(), own, List.of(source)));
    readers.add(new Reader(source, read));
  }

  void endWarmUp() {
    reportSteadyFlows();
    writes.endWarmUp();
    separateOutcomes().forEach(RequestOutcomes::endWarmUp);
    queries.forEach(Query::endWarmUp);
  }

  List<Upkeep.Load> loads(OutstandingRequests outstanding) {
    List<Upkeep.Load> loads = new ArrayList<>();
    for (Callers callers : sources.stream().map(source -> source.callers).distinct().toList()) {
      if (callers.workload().pace() instanceof Workload.Pace.FlatOut load
          && AgedRate.ageOf(callers.workload(), env.scenario()) == 0) {
        List<RequestSource> own =
            sources.stream().filter(each -> each.callers.equals(callers)).toList();
        boolean finished = callers.offered() - outstanding.waiting(own) > load.requests() - 0.5;
        loads.add(
            new Upkeep.Load(
                callers.workload().name(),
                load.requests(),
                callers.offered(),
                finished ? OptionalDouble.of(callers.finishedAt()) : OptionalDouble.empty()));
      }
    }
    return loads;
  }

  /** Plans the reads of a table, and schedules its bulk loads. */
  void attach(Table table, Environment master) {
    for (RequestSource source : table.descriptor.writers) {
      if (source.callers.workload().pace() instanceof Workload.Pace.Loads loads) {
        new BulkLoader(master, table, source, loads.every()).schedule();
      }
    }
    for (Reader reader : readers) {
      if (reader.source().table.equals(table.descriptor.name)) {
        Query query = new Query(env, reader.source(), reader.read(), table);
        queries.add(query);
        table.onHeir(query::routeTo);
      }
    }
  }

  List<Query> queries() {
    return queries;
  }

  /** The outcomes that are kept apart from all writes together. */
  List<RequestOutcomes> separateOutcomes() {
    return groups.stream()
        .map(Group::outcomes)
        .filter(outcomes -> !outcomes.equals(writes))
        .toList();
  }

  void reportWaiting(OutstandingRequests outstanding) {
    outstanding.report(puts, writes, env.now());
    for (Group group : groups) {
      if (!group.outcomes().equals(writes)) {
        outstanding.report(group.sources(), group.outcomes(), env.now());
      }
    }
  }

  List<Operation> results(OutstandingRequests outstanding) {
    return groups.stream()
        .map(
            group -> {
              RequestOutcomes outcomes = group.outcomes();
              Optional<ReadWork> work =
                  queries.stream()
                      .filter(
                          query -> query.source.isRead() && group.sources().contains(query.source))
                      .findFirst()
                      .map(Query::result);
              return new Operation(
                  group.name(),
                  outstanding.count(group.sources(), outcomes),
                  outcomes.latency(),
                  outcomes.time(),
                  outcomes.rows(),
                  outcomes.spikes(),
                  work);
            })
        .toList();
  }

  /** Brings the outcomes up to date with the requests that servers do not report themselves. */
  void reportSteadyFlows() {
    for (int i = 0; i < sources.size(); i++) {
      sources.get(i).steady.report();
    }
  }
}
