package regionsim.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import regionsim.clock.Clock;
import regionsim.clock.RandomStreams;
import regionsim.observe.Journal;
import regionsim.observe.PeakWatch;
import regionsim.observe.Requests;
import regionsim.observe.TimelineBuilder;
import regionsim.result.Event;
import regionsim.result.FinalRegion;
import regionsim.result.Result;
import regionsim.result.Summary;
import regionsim.result.Timeline;
import regionsim.result.Upkeep;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;

/** A cluster built from a scenario, run window by window. */
public final class Cluster {
  private final Context context;
  private final List<RegionServer> servers = new ArrayList<>();
  private final List<Table> tables = new ArrayList<>();
  private final Operations operations;
  private final Demand demand;
  private final Replication replication;
  private final ReadSurvey reads;
  private final Gauges gauges;
  private final TimelineBuilder timeline;

  /** {@code overflow} takes the events in batches once there are too many to keep. */
  public Cluster(Scenario scenario, @Nullable Consumer<List<Event>> overflow) {
    Clock clock = new Clock();
    context =
        new Context(
            scenario,
            clock,
            new RandomStreams(scenario.seed()),
            new Journal(clock, overflow),
            new Requests(clock, null),
            new PeakWatch(),
            new DiskSpace(clock, scenario));
    operations = new Operations(context, () -> servers.forEach(server -> server.intake.change()));
    timeline =
        new TimelineBuilder(
            scenario.duration(),
            scenario.window(),
            context.requests(),
            operations.separateOutcomes());
    demand = new Demand(context, servers, operations.sources);
    int families = 0;
    for (TableSpec spec : scenario.tables()) {
      List<Source> writes =
          operations.writes.stream().filter(source -> source.table.equals(spec.name())).toList();
      Table table = new Table(tables.size(), spec, writes, families, scenario);
      operations.planReads(table);
      tables.add(table);
      families += spec.families().size();
    }
    Master master = new Master(context);
    for (int i = 0; i < scenario.cluster().servers(); i++) {
      servers.add(new RegionServer(context, i, tables, demand, master));
    }
    for (Table table : tables) {
      master.create(table, scenario.table(table.name).splits(), servers);
    }
    scenario.actions().forEach(action -> master.schedule(action, tables));
    new Balancer(context, master, servers, tables).start();
    replication = new Replication(context, servers);
    reads = new ReadSurvey(context, operations.queries(), servers, timeline.window());
    gauges = new Gauges(context.peaks(), servers, tables);
  }

  /** {@code progress} is told the share of the run that is done, at each row of the timeline. */
  public Result run(DoubleConsumer progress) {
    double duration = context.scenario().duration();

    for (long window = 1; window <= timeline.windows(); window++) {
      double from = context.now();
      double to = window == timeline.windows() ? duration : (double) window * timeline.window();
      reads.repeatIfDue();
      demand.requestReview();
      context.clock().runUntil(to);
      for (RegionServer server : servers) {
        server.intake.closeWindow();
        context.peaks().diskBusy(server.disk.traffic().use());
      }
      replication.spread();
      if (timeline.addWindow(from, to)) {
        timeline.addRow(demand.offered(operations.writes), gauges.closeRow(), gauges.sizes());
        progress.accept(to / duration);
      }
    }
    return result();
  }

  private Result result() {
    List<Event> events = context.journal().finish();
    List<FinalRegion> regions =
        tables.stream()
            .flatMap(table -> table.regions.values().stream())
            .map(
                region ->
                    new FinalRegion(
                        region.table.name,
                        region.range,
                        region.server.name,
                        region.files(),
                        region.storedBytes(),
                        region.memory.puts()))
            .toList();
    ServerMemory memory = servers.get(0).memory;
    return new Result(
        context.scenario(),
        summary(),
        timeline.build(memory.low, memory.high),
        context.requests().spikes(),
        operations.results(demand),
        gauges.spread(context.scenario().duration()),
        new Upkeep(
            new Upkeep.DiskSpace(1, 0, 0, OptionalDouble.empty(), OptionalDouble.empty()),
            0,
            0,
            0,
            0,
            List.of(),
            List.of(),
            List.of()),
        regions,
        events,
        context.journal().eventCount());
  }

  private Summary summary() {
    Requests writes = context.requests();
    Journal journal = context.journal();
    Timeline.Sizes sizes = gauges.sizes();
    return new Summary(
        demand.count(operations.writes, writes),
        writes.latency(),
        journal.flushes(),
        journal.compactions(),
        journal.splits(),
        journal.moves(),
        journal.stalls(),
        sizes.regions(),
        sizes.storeFiles(),
        sizes.storeBytes(),
        gauges.hottestServerShare());
  }
}
