package regionsim.admin;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import regionsim.env.Environment;
import regionsim.master.AssignmentManager;
import regionsim.master.Master;
import regionsim.master.ServerCrashProcedure;
import regionsim.master.ServerManager;
import regionsim.master.Table;
import regionsim.region.Region;
import regionsim.regionserver.RegionServer;
import regionsim.result.Upkeep;
import regionsim.scenario.Action;
import regionsim.scenario.Command;

/** Carries out the scenario's actions, as an operator would through HBase's Admin. */
public final class Admin {
  private static final int CRASHES_KEPT = 100;

  /** The master's first pause before it asks again for a region that was already flushing. */
  private static final double FLUSH_RETRY_PAUSE = 1;

  private final Environment env;
  private final Master master;
  private final ServerManager servers;
  private final AssignmentManager assignments;
  private final List<ServerCrashProcedure> crashes = new ArrayList<>();
  private final List<RollingMajorCompaction> rollingMajors = new ArrayList<>();

  private double lastAction;

  public Admin(Environment env, Master master) {
    this.env = env;
    this.master = master;
    servers = master.servers;
    assignments = master.assignments;
    for (Action action : env.scenario().actions()) {
      schedule(action, prepare(action.command()), 0);
    }
  }

  /** When it last did something; 0 if it has not. */
  public double lastAction() {
    return lastAction;
  }

  public List<Upkeep.Crash> crashes() {
    return crashes.stream()
        .map(ServerCrashProcedure::result)
        .filter(crash -> crash.time() >= env.scenario().warmUp())
        .toList();
  }

  public List<Upkeep.RollingMajors> rollingMajors() {
    return rollingMajors.stream().map(RollingMajorCompaction::result).toList();
  }

  private void schedule(Action action, Runnable command, long repeat) {
    Runnable runAndRepeat =
        () -> {
          command.run();
          lastAction = env.now();
          schedule(action, command, repeat + 1);
        };
    env.clock()
        .timer(runAndRepeat)
        .set(action.at() + (repeat == 0 ? 0 : (double) repeat * action.every()));
  }

  private Runnable prepare(Command command) {
    if (command instanceof Command.RollingMajor rolling) {
      RollingMajorCompaction major =
          new RollingMajorCompaction(
              env.clock(), servers, master.table(rolling.table()), rolling.window());
      rollingMajors.add(major);
      return major::openWindow;
    }
    return () -> {
      performOnTable(command);
      performOnCluster(command);
    };
  }

  private void performOnTable(Command command) {
    if (command instanceof Command.Flush flush) {
      env.clock()
          .after(
              assignments.dispatchDelay,
              () -> regions(flush.table()).forEach(each -> flush(each, servers.hostOf(each))));
    } else if (command instanceof Command.MajorCompact major) {
      regions(major.table()).stream().filter(Region::acceptsWork).forEach(this::majorCompact);
    } else if (command instanceof Command.Split split) {
      split
          .point()
          .ifPresentOrElse(
              point -> assignments.splitAt(master.table(split.table()).regionAt(point), point),
              () -> regions(split.table()).forEach(assignments::splitAtMidpoint));
    } else if (command instanceof Command.Merge merge) {
      Table table = master.table(merge.table());
      Region region = table.regionAt(merge.key());
      if (!region.range.end().isEmpty()) {
        assignments.merge(List.of(region, table.regionAt(region.range.end())));
      }
    } else if (command instanceof Command.Move move) {
      Region region = master.table(move.table()).regionAt(move.key());
      Optional<RegionServer> destination =
          move.server().isPresent()
              ? running(move.server().getAsInt())
              : Optional.of(servers.after(servers.hostOf(region), 1));
      destination.ifPresent(server -> assignments.move(region, server));
    }
  }

  private void performOnCluster(Command command) {
    if (command instanceof Command.AddServers add) {
      master.addServers(add.count());
    } else if (command instanceof Command.Drain drain) {
      running(drain.server())
          .filter(servers::withdraw)
          .ifPresent(server -> new RegionMover(env.clock(), master, server).step());
    } else if (command instanceof Command.Crash crash) {
      double detection = crash.detection().orElse(env.scenario().sessionTimeout());
      running(crash.server())
          .filter(servers::withdraw)
          .ifPresent(server -> crash(server, detection));
    } else if (command instanceof Command.Balance balance) {
      master.balancer.set(balance.on(), balance.byTable());
    } else if (command instanceof Command.Reconfigure change) {
      master.reconfigure(change.site(), change.tables());
    }
  }

  /** The retries stay with the server, which may by then run apart from the master. */
  private void flush(Region region, RegionServer host) {
    host.manualFlusher.request(
        region, () -> host.env().clock().after(FLUSH_RETRY_PAUSE, () -> flush(region, host)));
  }

  private void majorCompact(Region region) {
    region.stores.forEach(
        store -> servers.hostOf(region).compactionRequester().requestMajor(region, store, true));
  }

  private void crash(RegionServer server, double detection) {
    ServerCrashProcedure crash = assignments.crash(server, detection);
    if (crashes.size() < CRASHES_KEPT) {
      crashes.add(crash);
    }
  }

  private Optional<RegionServer> running(int index) {
    return servers.running().stream().filter(server -> server.index() == index).findFirst();
  }

  private List<Region> regions(String table) {
    List<Region> regions = List.copyOf(master.table(table).regions());
    env.clock().spend(regions.size());
    return regions;
  }
}
