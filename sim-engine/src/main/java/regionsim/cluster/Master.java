package regionsim.cluster;

import java.util.List;
import java.util.function.DoubleConsumer;
import regionsim.keys.KeyRange;
import regionsim.keys.RowKey;
import regionsim.result.Cause;
import regionsim.scenario.Action;
import regionsim.scenario.Command;
import regionsim.settings.SplitSettings;

/** Creates tables, and carries out splits, moves and operators' actions. */
final class Master {
  /** A move opens one region and writes no references: 320 ms on record against a split's 450. */
  private static final double MOVE_OPEN_SHARE = 320.0 / 450;

  private final Context context;
  private final double dispatchDelay;
  private int inTransition;
  private long layoutVersion;

  Master(Context context) {
    this.context = context;
    dispatchDelay = context.get(SplitSettings.DISPATCH_DELAY);
  }

  boolean hasRegionsInTransition() {
    return inTransition > 0;
  }

  /** Rises with every split and move. */
  long layoutVersion() {
    return layoutVersion;
  }

  /** Deals the regions round the servers, from a random one. */
  void create(Table table, List<RowKey> splits, List<RegionServer> servers) {
    int first = context.random().of("assignment", table.name).nextInt(servers.size());
    for (int i = 0; i <= splits.size(); i++) {
      KeyRange range =
          new KeyRange(
              i == 0 ? RowKey.EMPTY : splits.get(i - 1),
              i == splits.size() ? RowKey.EMPTY : splits.get(i));
      RegionServer server = servers.get((first + i) % servers.size());
      Region region = new Region(context, table, range, server, 0);
      table.regions.put(range.start(), region);
      region.open(server);
    }
  }

  void schedule(Action action, List<Table> table) {
    schedule(action, table, 0);
  }

  private void schedule(Action action, List<Table> table, long repeat) {
    double time = action.at() + (repeat == 0 ? 0 : (double) repeat * action.every());
    context
        .clock()
        .timer(
            () -> {
              perform(action.command(), table);
              schedule(action, table, repeat + 1);
            })
        .set(time);
  }

  private void perform(Command command, List<Table> tables) {
    for (Table table : tables) {
      if (command instanceof Command.Flush flush && flush.table().equals(table.name)) {
        context
            .clock()
            .after(
                dispatchDelay,
                () ->
                    table
                        .regions
                        .values()
                        .forEach(region -> region.server.manualFlusher.request(region)));
      } else if (command instanceof Command.MajorCompact major
          && major.table().equals(table.name)) {
        table.regions.values().stream()
            .filter(Region::acceptsWork)
            .forEach(
                region ->
                    region.stores.forEach(
                        store -> region.server.compactor.requestMajor(store, true)));
      }
    }
  }

  void split(Region parent, RowKey point) {
    transit(
        parent,
        Cause.SPLIT,
        context.hardware().regionOpen(),
        offlineSince -> {
          double sequenceId = parent.memory.sequenceId();
          Region lower =
              new Region(
                  context, parent.table, parent.range.below(point), parent.server, sequenceId);
          Region upper =
              new Region(
                  context, parent.table, parent.range.from(point), parent.server, sequenceId);
          for (int i = 0; i < parent.stores.size(); i++) {
            parent.stores.get(i).divide(lower.stores.get(i), upper.stores.get(i));
          }
          for (Query query : parent.table.reads) {
            lower.inflow(query.source).setShare(query.shareOf(lower));
            upper.inflow(query.source).setShare(query.shareOf(upper));
          }
          for (int i = 0; i < parent.allInflows.size(); i++) {
            parent.allInflows.get(i).bequeath(lower.allInflows.get(i), upper.allInflows.get(i));
          }

          lower.boundarySince = parent.boundarySince;
          upper.boundarySince = context.now();
          for (Region daughter : List.of(lower, upper)) {
            parent.table.regions.put(daughter.range.start(), daughter);
            daughter.open(parent.server);
          }
          context.journal().split(offlineSince, parent.place);
        });
  }

  void move(Region region, RegionServer destination) {
    transit(
        region,
        Cause.MOVE,
        context.hardware().regionOpen() * MOVE_OPEN_SHARE,
        offlineSince -> {
          context.journal().moved(offlineSince, region.place);
          region.open(destination);
        });
  }

  /** Does nothing to a region that is already in transition or gone. */
  private void transit(Region region, Cause cause, double openTime, DoubleConsumer reopen) {
    if (region.state != Region.State.OPEN) {
      return;
    }
    region.state = Region.State.IN_TRANSITION;
    inTransition++;
    Close close =
        new Close(
            region,
            cause,
            offlineSince ->
                context
                    .clock()
                    .after(
                        Variation.REGION_OPEN.draw(
                            openTime, region.random("open at " + region.opened)),
                        () -> {
                          region.leave();
                          reopen.accept(offlineSince);
                          inTransition--;
                          layoutVersion++;
                        }));
    context.clock().after(dispatchDelay, close::begin);
  }
}
