package regionsim.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import regionsim.client.Callers;
import regionsim.client.RateSteps;
import regionsim.observe.RequestOutcomes;
import regionsim.result.Operation;
import regionsim.result.ReadWork;
import regionsim.result.Upkeep;
import regionsim.scenario.Read;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;

/** The scenario's workloads as sources, grouped as results report them. */
final class Operations {
  final List<Source> sources = new ArrayList<>();

  /** The writes that are requests: all but bulk loads. */
  final List<Source> puts;

  final RequestObjectives objectives;

  private final Context context;
  private final List<Group> groups = new ArrayList<>();
  private final List<Query> queries = new ArrayList<>();

  /** Each source that reads, the read, and the source that writes its rows. */
  private final List<Reader> readers = new ArrayList<>();

  private record Reader(Source source, Read read, Source rows) {}

  private record Group(String name, RequestOutcomes outcomes, List<Source> sources) {}

  /** {@code beforeChange} is run just before any workload's rate changes. */
  Operations(Context context, Runnable beforeChange) {
    this.context = context;
    objectives = new RequestObjectives(context);
    List<Workload> workloads = context.scenario().workloads();
    List<Callers> callers =
        workloads.stream()
            .map(
                workload ->
                    new Callers(
                        context.clock(),
                        workload,
                        context.scenario(),
                        NewTable.pastOf(workload, context.scenario()),
                        beforeChange))
            .toList();
    new RateSteps(context.clock(), callers, beforeChange).start();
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
          kinds.size() == 1
              ? context.requests()
              : new RequestOutcomes(context.clock(), context.requests());
      groups.add(new Group(kind.name().toLowerCase(Locale.ROOT), outcomes, new ArrayList<>()));
    }
    for (Callers each : callers) {
      each.workload().writes().forEach(write -> add(each, write, kinds.indexOf(write.kind())));
    }
    puts = sources.stream().filter(Source::usesMemStore).toList();
    for (Callers each : callers) {
      each.workload().reads().forEach(read -> add(each, read));
    }
  }

  private void add(Callers callers, Write write, int group) {
    Source source =
        objectives.watch(
            subject -> subject.covers(callers.workload(), write),
            group < 0 ? context.requests() : groups.get(group).outcomes(),
            outcomes -> new Source(context, sources.size(), callers, outcomes, write));
    sources.add(source);
    if (group >= 0) {
      groups.get(group).sources().add(source);
    }
    if (write.kind().readsFirst()) {
      List<String> known = source.rowkeySources(context.scenario());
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
      readers.add(new Reader(source, current, source));
    }
  }

  private void add(Callers callers, Read read) {
    Source rows =
        sources.stream()
            .filter(
                source ->
                    source.table.equals(read.table()) && !source.isRead() && !source.isDelete())
            .findFirst()
            .orElseThrow();
    RequestOutcomes own = new RequestOutcomes(context.clock(), null);
    Source source =
        objectives.watch(
            subject -> subject.covers(callers.workload(), read),
            own,
            outcomes -> new Source(sources.size(), callers, outcomes, read, rows));
    sources.add(source);
    groups.add(new Group(read.name(), own, List.of(source)));
    readers.add(new Reader(source, read, rows));
  }

  List<Source> writersOf(String table) {
    return sources.stream()
        .filter(source -> !source.isRead() && source.table.equals(table))
        .toList();
  }

  void endWarmUp() {
    context.requests().endWarmUp();
    separateOutcomes().forEach(RequestOutcomes::endWarmUp);
    queries.forEach(Query::endWarmUp);
  }

  List<Upkeep.Load> loads() {
    List<Upkeep.Load> loads = new ArrayList<>();
    for (Callers callers : sources.stream().map(source -> source.callers).distinct().toList()) {
      if (callers.workload().pace() instanceof Workload.Pace.FlatOut load) {
        boolean finished = callers.offered() > load.requests() - 0.5;
        loads.add(
            new Upkeep.Load(
                callers.workload().name(),
                load.requests(),
                callers.offered(),
                finished ? OptionalDouble.of(callers.caughtUpAt()) : OptionalDouble.empty()));
      }
    }
    return loads;
  }

  /** Plans the reads of a table, and schedules its bulk loads. */
  void attach(Table table) {
    for (Source source : table.sources) {
      if (source.callers.workload().pace() instanceof Workload.Pace.Loads loads) {
        new BulkLoader(context, table, source, loads.every()).start();
      }
    }
    for (Reader reader : readers) {
      if (reader.source().table.equals(table.name)) {
        Query query = new Query(context, reader.source(), reader.read(), table, reader.rows());
        queries.add(query);
        if (reader.source().isRead()) {
          table.reads.add(query);
        }
      }
    }
  }

  List<Query> queries() {
    return queries;
  }

  /** Those that are watched apart from all writes together. */
  List<RequestOutcomes> separateOutcomes() {
    return groups.stream()
        .map(Group::outcomes)
        .filter(outcomes -> !outcomes.equals(context.requests()))
        .toList();
  }

  void reportWaiting(Demand demand) {
    demand.reportWaiting(puts, context.requests(), context.now());
    for (Group group : groups) {
      if (!group.outcomes().equals(context.requests())) {
        demand.reportWaiting(group.sources(), group.outcomes(), context.now());
      }
    }
  }

  List<Operation> results(Demand demand) {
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
                  demand.count(group.sources(), outcomes),
                  outcomes.latency(),
                  outcomes.rows(),
                  outcomes.spikes(),
                  work);
            })
        .toList();
  }
}
