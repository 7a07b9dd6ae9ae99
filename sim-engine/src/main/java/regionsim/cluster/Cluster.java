package regionsim.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import regionsim.observe.EventList;
import regionsim.observe.Journal;
import regionsim.observe.RequestOutcomes;
import regionsim.observe.TimelineBuilder;
import regionsim.observe.WorkTotals;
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
  /** Closing a window costs about as much as this many events, and one more for each server. */
  private static final int WINDOW_STEPS = 20;

  private final Context context;
  private final Fleet fleet;
  private final List<Table> tables = new ArrayList<>();
  private final Operations operations;
  private final Demand demand;
  private final Operator operator;
  private final Replication replication;
  private final ReadSurvey reads;
  private final Gauges gauges;
  private final ServerGauges servers;
  private final ObjectiveGauges objectives;
  private final TimelineBuilder timeline;

  public Cluster(Scenario scenario, EventList events) {
    context = Context.of(scenario, events);
    fleet = new Fleet(context);
    operations = new Operations(context, () -> fleet.all.forEach(server -> server.intake.change()));
    timeline =
        new TimelineBuilder(
            scenario.duration(),
            scenario.window(),
            context.requests(),
            operations.separateOutcomes());
    demand = new Demand(context, fleet.all, operations.sources);
    int families = 0;
    for (TableSpec spec : scenario.tables()) {
      tables.add(
          new Table(tables.size(), spec, operations.writersOf(spec.name()), families, scenario));
      families += spec.families().size();
    }
    tables.forEach(operations::attach);
    new Effort(context, fleet, tables, operations.sources).watch();
    Master master = new Master(context, fleet);
    for (int i = 0; i < scenario.cluster().servers(); i++) {
      fleet.add(new RegionServer(context, i, tables, demand, master));
    }
    tables.forEach(table -> new NewTable(context, table).create(fleet));
    fleet.placeSystemRegions();
    operator =
        new Operator(
            context,
            fleet,
            master,
            tables,
            () ->
                new RegionServer(context.startingNow(), fleet.all.size(), tables, demand, master));
    replication = new Replication(context, fleet.running);
    reads = new ReadSurvey(context, operations.queries(), fleet, timeline.window());
    gauges = new Gauges(context, fleet, tables);
    servers = new ServerGauges(context, fleet, tables, timeline.rows());
    objectives = new ObjectiveGauges(context, fleet, operations.objectives);
  }

  /** {@code progress} is told the share of the run that is done, at each row of the timeline. */
  public Result run(DoubleConsumer progress) {
    return run(progress, false);
  }

  /**
   * Ends with the first row after which an objective is beyond saving, if there is one. The result
   * then covers only the rows of its timeline.
   */
  public Result runUntilMissed(DoubleConsumer progress) {
    return run(progress, true);
  }

  private Result run(DoubleConsumer progress, boolean untilMissed) {
    double duration = context.scenario().duration();
    double warmUp = context.scenario().warmUp();
    operator.start();
    for (long window = 1; window <= timeline.windows(); window++) {
      double from = context.now();
      double to = window == timeline.windows() ? duration : (double) window * timeline.window();
      operations.objectives.closeWindow(from);
      reads.repeatIfDue();
      demand.requestReview();

      context.clock().runUntil(to);
      fleet.all.forEach(server -> server.intake.closeWindow());
      servers.closeWindow();
      replication.spread();
      context.clock().spend(WINDOW_STEPS + fleet.all.size());
      if (timeline.addWindow(from, to, servers.history)) {
        closeRow();
        progress.accept(to / duration);
        if (untilMissed && from >= warmUp && objectives.anyLost()) {
          break;
        }
      }
      if (from < warmUp && warmUp <= to && to < duration) {
        endWarmUp();
      }
    }
    return result();
  }

  private void closeRow() {
    double offered = demand.offered(operations.puts);
    Timeline.Peaks peaks = servers.closeRow();
    gauges.closeRow();
    Timeline.Sizes sizes = gauges.sizes();
    timeline.addRow(offered, peaks, sizes);
    objectives.closeRow(sizes);
  }

  private void endWarmUp() {
    context.journal().endWarmUp();
    operations.endWarmUp();
    gauges.endWarmUp();
    objectives.restart();
  }

  private Result result() {
    Scenario scenario = context.scenario();
    Journal journal = context.journal();
    List<Event> events = journal.finish();
    operations.reportWaiting(demand);
    List<FinalRegion> regions =
        tables.stream()
            .flatMap(table -> table.regions.values().stream())
            .map(Region::result)
            .toList();
    ServerMemory memory = fleet.all.get(0).memory;
    Timeline rows = timeline.build(memory.low, memory.high, servers.traffic());
    WorkTotals totals = journal.totals();
    Upkeep upkeep =
        new Upkeep(
            context.space().result(rows, context.now()),
            totals.merges(),
            totals.bulkLoadedFiles(),
            totals.bulkLoadedBytes(),
            totals.expiredFiles(),
            totals.flushedBytes(),
            operator.crashes(),
            operator.rollingMajors(),
            operations.loads());
    return new Result(
        scenario,
        summary(totals),
        rows,
        context.requests().spikes(),
        operations.results(demand),
        gauges.spread(servers.map(rows.step())),
        upkeep,
        regions,
        events,
        journal.eventCount());
  }

  private Summary summary(WorkTotals totals) {
    RequestOutcomes writes = context.requests();
    Timeline.Sizes sizes = gauges.sizes();
    return new Summary(
        demand.count(operations.puts, writes),
        writes.latency(),
        totals.flushes(),
        totals.compactions(),
        totals.splits(),
        totals.moves(),
        totals.stalls(),
        sizes.regions(),
        sizes.storeFiles(),
        sizes.storeBytes(),
        gauges.hottestServerShare(),
        objectives.finish());
  }
}
