package regionsim.cluster;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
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
import regionsim.result.Spread;
import regionsim.result.Summary;
import regionsim.result.Timeline;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;

/** A cluster built from a scenario, run window by window. */
public final class Cluster {
  private final Context context;
  private final List<RegionServer> servers = new ArrayList<>();
  private final List<Table> tables = new ArrayList<>();
  private final Demand demand;
  private final Replication replication;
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
            new Requests(clock),
            new PeakWatch());
    timeline = new TimelineBuilder(scenario.duration(), scenario.window());
    demand = new Demand(context, servers);
    int families = 0;
    for (TableSpec spec : scenario.tables()) {
      List<Source> sources =
          demand.sources.stream().filter(source -> source.put.table().equals(spec.name())).toList();
      tables.add(new Table(tables.size(), spec, sources, families));
      families += spec.families().size();
    }
    Master master = new Master(context);
    for (int i = 0; i < scenario.cluster().servers(); i++) {
      servers.add(new RegionServer(context, i, tables, demand, master));
    }
    for (Table table : tables) {
      master.create(table, scenario.tables().get(table.index).splits(), servers);
      scenario.actions().stream()
          .filter(action -> action.table().equals(table.name))
          .forEach(action -> master.schedule(action, table));
    }
    new Balancer(context, master, servers, tables).start();
    replication = new Replication(context, servers);
  }

  /** {@code progress} is told the share of the run that is done, at each row of the timeline. */
  public Result run(DoubleConsumer progress) {
    double duration = context.scenario().duration();
    for (long window = 1; window <= timeline.windows(); window++) {
      double from = context.now();
      double to = window == timeline.windows() ? duration : (double) window * timeline.window();
      context.clock().runUntil(to);
      for (RegionServer server : servers) {
        server.intake.closeWindow();
        context.peaks().diskBusy(server.disk.traffic().use());
      }
      replication.spread();
      demand.requestReview();
      if (timeline.addWindow(from, to, context.requests())) {
        addRow();
        progress.accept(to / duration);
      }
    }
    return result();
  }

  private void addRow() {
    watchLevels();
    timeline.addRow(demand.offered(), context.requests(), context.peaks().take(), sizes());
  }

  /** Levels that last are part of every row, whether or not they change in it. */
  private void watchLevels() {
    PeakWatch peaks = context.peaks();
    for (RegionServer server : servers) {
      Region largest = server.largest.at(server.intake.load.value());
      peaks.memStore(server.memory.heap(), largest == null ? 0 : largest.memory.heap());
      server.flushing.forEach(region -> peaks.memStore(0, region.memory.heap()));
      peaks.storeFiles(server.files.mostInAStore());
      peaks.compactionQueue(server.compactor.queueLength());
    }
  }

  private Timeline.Sizes sizes() {
    return new Timeline.Sizes(
        servers.stream().mapToDouble(server -> server.memory.heap()).sum(),
        servers.stream().mapToLong(server -> server.files.files()).sum(),
        servers.stream().mapToDouble(server -> server.files.bytes()).sum(),
        tables.stream().mapToInt(table -> table.regions.size()).sum());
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
        List.of(),
        new Spread(0, 0, List.of()),
        regions,
        events,
        context.journal().eventCount());
  }

  private Summary summary() {
    Requests requests = context.requests();
    Journal journal = context.journal();
    Summary.Puts puts =
        new Summary.Puts(
            demand.offered(),
            requests.doneCount(),
            requests.failedCount(),
            Math.max(0, demand.waiting()),
            requests.slowCount() + demand.waitingLongerThan(Requests.SLOW));
    DoubleSummaryStatistics served =
        servers.stream().mapToDouble(server -> server.intake.puts.value()).summaryStatistics();
    Timeline.Sizes sizes = sizes();
    return new Summary(
        puts,
        requests.latency(),
        journal.flushes(),
        journal.compactions(),
        journal.splits(),
        journal.moves(),
        journal.stalls(),
        sizes.regions(),
        sizes.storeFiles(),
        sizes.storeBytes(),
        served.getSum() > 0 ? served.getMax() / served.getSum() : 0);
  }
}
