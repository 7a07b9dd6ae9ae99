package regionsim.cluster;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import regionsim.clock.Chore;
import regionsim.clock.Timer;
import regionsim.policy.Layout;
import regionsim.policy.RegionLoad;
import regionsim.policy.StochasticLoadBalancer;
import regionsim.settings.BalancerSettings;

/** The master's chore that asks for a plan and moves regions, about one at a time. */
final class Balancer {
  /** The master starts its chores once it has assigned the system tables, as in the recordings. */
  private static final double MASTER_START = 4;

  /** How often the master looks whether the last move is over. */
  private static final double POLL = 0.1;

  private static final double MB = 1 << 20;
  private static final int SYSTEM_REGIONS = 2;

  private final Context context;
  private final Master master;
  private final List<RegionServer> servers;
  private final List<Table> tables;
  private final StochasticLoadBalancer policy;
  private final SplittableRandom random;
  private final Chore chore;
  private final Timer nextRun;
  private final double maxBalancing;

  /** A layout that the search could not improve is not searched again. */
  private long fruitlessLayout = -1;

  private record Move(Region region, RegionServer destination) {}

  Balancer(Context context, Master master, List<RegionServer> servers, List<Table> tables) {
    this.context = context;
    this.master = master;
    this.servers = servers;
    this.tables = tables;
    // One copy of each block stands for a plain file system, which has no locality.
    int copies = context.copies();
    policy =
        new StochasticLoadBalancer(
            context.scenario().settings(),
            copies == 1 ? 0 : 1 - (copies - 1.0) / (servers.size() - 1));
    random = context.random().of("balancer", "");
    chore =
        new Chore(
            MASTER_START - context.scenario().cluster().uptime(),
            context.get(BalancerSettings.PERIOD));
    maxBalancing = context.get(BalancerSettings.MAX_BALANCING);
    nextRun = context.clock().timer(this::run);
  }

  void start() {
    SplittableRandom placement = context.random().of("assignment", "hbase:");
    for (int i = 0; i < SYSTEM_REGIONS; i++) {
      servers.get(placement.nextInt(servers.size())).systemRegions++;
    }
    if (servers.size() > 1) {
      nextRun.set(chore.tickAfter(0));
    }
  }

  private void run() {
    Deque<Move> moves = new ArrayDeque<>();
    if (!master.hasRegionsInTransition()
        && master.layoutVersion() != fruitlessLayout
        && policy.needsBalance(layout())) {
      plan(moves);
    }
    execute(moves, context.now(), context.now(), maxBalancing / moves.size());
  }

  private Layout layout() {
    Layout layout = new Layout(servers.size(), tables.size());
    for (RegionServer server : servers) {
      layout.addRegions(server.index, RegionLoad.SYSTEM, server.systemRegions);
      for (Table table : tables) {
        layout.addRegions(server.index, table.index, server.regionsOf(table));
      }
      layout.addLoad(
          server.index,
          server.intake.puts.rate() * chore.period(),
          server.memory.heap() / MB,
          server.files.bytes() / MB);
    }
    return layout;
  }

  private void plan(Deque<Move> moves) {
    List<Region> regions =
        tables.stream().flatMap(table -> table.regions.values().stream()).toList();
    List<RegionLoad> loads = new ArrayList<>(regions.stream().map(this::loadOf).toList());
    for (RegionServer server : servers) {
      loads.addAll(
          Collections.nCopies(
              server.systemRegions, new RegionLoad(server.index, RegionLoad.SYSTEM, 0, 0, 0)));
    }
    int[] plan = policy.plan(loads, servers.size(), tables.size(), random);
    fruitlessLayout = master.layoutVersion();
    for (int i = 0; i < plan.length; i++) {
      RegionServer from = servers.get(loads.get(i).server());
      RegionServer to = servers.get(plan[i]);
      if (i >= regions.size()) {
        from.systemRegions--;
        to.systemRegions++;
      } else if (from.index != to.index) {
        moves.add(new Move(regions.get(i), to));
      }
    }
  }

  private RegionLoad loadOf(Region region) {
    // A rate takes two reports, so a young region has none.
    double writes =
        context.now() - region.created > chore.period()
            ? region.memory.putRate() * chore.period()
            : 0;
    return new RegionLoad(
        region.server.index,
        region.table.index,
        writes,
        Math.floor(region.memory.heap() / MB),
        Math.floor(region.storedBytes() / MB));
  }

  /** The next move starts when no region is in transition, or when its turn has come anyway. */
  private void execute(Deque<Move> moves, double began, double turn, double interval) {
    double now = context.now();
    if (moves.isEmpty() || (maxBalancing > 0 && now > began + maxBalancing)) {
      nextRun.set(chore.tickAfter(now));
      return;
    }
    boolean starts = now >= turn || !master.hasRegionsInTransition();
    if (starts) {
      Move move = moves.removeFirst();
      master.move(move.region(), move.destination());
    }
    context
        .clock()
        .after(
            interval > 0 ? Math.min(POLL, interval) : 0,
            () -> execute(moves, began, starts ? now + interval : turn, interval));
  }
}
