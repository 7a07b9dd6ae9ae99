package regionsim.master;

import java.util.List;
import java.util.function.DoubleConsumer;
import regionsim.clock.Clock;
import regionsim.env.Environment;
import regionsim.keys.KeyRange;
import regionsim.keys.RowKey;
import regionsim.region.Region;
import regionsim.regionserver.RegionServer;
import regionsim.regionserver.RegionServerStatusService;
import regionsim.result.Cause;
import regionsim.settings.SplitSettings;
import regionsim.store.ReferenceFiles;
import regionsim.store.Store;

/**
 * Splits, merges, moves and recovers regions, as HBase's AssignmentManager. A request for a region
 * that is in transition or gone is dropped.
 */
public final class AssignmentManager implements RegionServerStatusService {
  /** How long the master gathers orders before it sends them to a server. */
  public final double dispatchDelay;

  /** The median time in which a server opens a region that needs no other work. */
  final double openTime;

  final RegionsInTransition inTransition = new RegionsInTransition();

  private final Environment env;

  private final ServerManager servers;
  private final List<Table> tables;

  AssignmentManager(Environment env, ServerManager servers, List<Table> tables) {
    this.env = env;

    this.servers = servers;
    this.tables = tables;
    dispatchDelay = env.get(SplitSettings.DISPATCH_DELAY);
    openTime = env.hardware().moveOpen();
  }

  @Override
  public void requestSplit(Region parent, RowKey point) {
    transit(
        List.of(parent),
        Cause.SPLIT,
        offlineSince -> {
          Table table = tables.get(parent.table.index);
          Region lower = table.addHeir(parent, parent.range.below(point));
          Region upper = table.addHeir(parent, parent.range.from(point));
          for (int i = 0; i < parent.stores.size(); i++) {
            ReferenceFiles.split(parent.stores.get(i), lower.stores.get(i), upper.stores.get(i));
          }
          parent.traffic.divide(lower.traffic, upper.traffic);
          lower.open(parent.server());
          upper.open(parent.server());
          parent.journal().split(offlineSince, parent.location());
        });
  }

  /** Whether regions are on their way between servers, which must then go in lockstep. */
  public boolean tiesServers() {
    return inTransition.tiesServers();
  }

  public void splitAtMidpoint(Region region) {
    RowKey point = region.splitCheck.forcedPoint();
    if (point != null) {
      requestSplit(region, point);
    }
  }

  public void splitAt(Region region, RowKey key) {
    RowKey point = region.table.split().restriction().cut(key);
    if (region.range.isDividedBy(point) && region.splitCheck.canSplit()) {
      requestSplit(region, point);
    }
  }

  /** Joins neighbours, given in key order. HBase refuses while any of them has references. */
  public void merge(List<Region> parents) {
    if (parents.stream().flatMap(parent -> parent.stores.stream()).anyMatch(Store::hasReferences)) {
      return;
    }
    Region first = parents.get(0);
    transit(
        parents,
        Cause.MERGE,
        offlineSince -> {
          Table table = tables.get(first.table.index);
          parents.forEach(table::remove);
          Region merged =
              table.addHeir(
                  first,
                  new KeyRange(first.range.start(), parents.get(parents.size() - 1).range.end()));
          for (Store store : merged.stores) {
            int family = merged.stores.indexOf(store);
            ReferenceFiles.merge(
                parents.stream().map(parent -> parent.stores.get(family)).toList(), store);
          }
          parents.forEach(parent -> parent.traffic.mergeInto(merged.traffic));
          merged.open(first.server());
          first.journal().merged(offlineSince, first.location());
        });
  }

  public void move(Region region, RegionServer destination) {
    if (region.server().index() != destination.index()) {
      transit(
          List.of(region),
          Cause.MOVE,
          offlineSince -> {
            region.journal().moved(offlineSince, region.location());
            region.open(servers.assignable().contains(destination) ? destination : servers.any());
          });
    }
  }

  /** Kills a server that has been withdrawn. The master learns of it after the detection time. */
  public ServerCrashProcedure crash(RegionServer server, double detection) {
    ServerCrashProcedure procedure = new ServerCrashProcedure(env, servers, this, server);
    procedure.begin(detection);
    return procedure;
  }

  private void transit(List<Region> regions, Cause cause, DoubleConsumer reopen) {
    if (regions.stream().allMatch(Region::isOpen)) {
      double time = cause == Cause.MOVE ? openTime : env.hardware().regionOpen();
      // Daughters open where their parent was, so a split needs no clock but its server's.
      Clock clock = cause == Cause.SPLIT ? regions.get(0).env().clock() : env.clock();
      new TransitRegionsProcedure(clock, inTransition, cause, regions, time, reopen)
          .begin(dispatchDelay);
    }
  }
}
