package regionsim.cluster;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import regionsim.clock.Chore;
import regionsim.clock.Timer;
import regionsim.policy.BalancerClusterState;
import regionsim.policy.RegionLoad;
import regionsim.policy.StochasticLoadBalancer;
import regionsim.settings.BalancerSettings;
import regionsim.settings.MasterSettings;

/** The master's chore that asks for a plan and moves regions, about one at a time. */
final class Balancer {
  /** How often the master looks whether the last move is over. */
  private static final double POLL = 0.1;

  private static final double MB = 1 << 20;

  private final Context context;
  private final Master master;
  private final Fleet fleet;
  private final List<Table> tables;
  private final StochasticLoadBalancer policy;
  private final SplittableRandom random;
  private final Chore chore;
  private final Timer nextRun;
  private final double maxBalancing;
  private final Deque<Move> moves = new ArrayDeque<>();
  private boolean on = true;
  private boolean byTable;

  /** A layout that the search could not improve is not searched again. */
  private long searchedLayout = -1;

  private record Move(Region region, RegionServer destination) {}

  Balancer(Context context, Master master, Fleet fleet, List<Table> tables) {
    this.context = context;
    this.master = master;
    this.fleet = fleet;
    this.tables = tables;
    policy = new StochasticLoadBalancer(context.scenario().settings());
    random = context.random().of("balancer", "");
    chore = context.masterChore(context.get(BalancerSettings.PERIOD));
    maxBalancing = context.get(BalancerSettings.MAX_BALANCING);
    byTable = context.get(MasterSettings.BALANCE_BY_TABLE);
    nextRun = context.clock().timer(this::run);
  }

  void set(boolean isOn, boolean eachTable) {
    on = isOn;
    byTable = eachTable;
    searchedLayout = -1;
    arm();
  }

  /** Schedules the next run, if there can be anything to do. */
  void arm() {
    boolean runs = on && fleet.assignable.size() > 1 && moves.isEmpty();
    nextRun.set(runs ? chore.tickAfter(context.now()) : Double.POSITIVE_INFINITY);
  }

  private void run() {
    context.clock().spend((long) fleet.assignable.size() * tables.size());
    if (!master.hasRegionsInTransition() && master.layoutVersion() != searchedLayout) {
      if (byTable) {
        // The load of one table is known only region by region, so it is read once for each layout.
        searchedLayout = master.layoutVersion();
        tables.forEach(table -> plan(List.copyOf(table.regions.values()), false));
      } else if (policy.needsBalance(layout())) {
        searchedLayout = master.layoutVersion();
        plan(tables.stream().flatMap(table -> table.regions.values().stream()).toList(), true);
      }
    }
    execute(context.now(), context.now(), maxBalancing / moves.size());
  }

  private BalancerClusterState layout() {
    BalancerClusterState layout = new BalancerClusterState(fleet.assignable.size(), tables.size());
    for (int i = 0; i < fleet.assignable.size(); i++) {
      RegionServer server = fleet.assignable.get(i);
      layout.addRegions(i, RegionLoad.SYSTEM, server.systemRegions);
      for (Table table : tables) {
        layout.addRegions(i, table.index, server.regionsOf(table));
      }
      layout.addLoad(
          i,
          server.intake.puts.rate() * chore.period(),
          server.memory.heap() / MB,
          server.files.bytes() / MB);
    }
    return layout;
  }

  private void plan(List<Region> all, boolean wholeCluster) {
    List<RegionServer> servers = fleet.assignable;
    int[] placeOf = fleet.all.stream().mapToInt(servers::indexOf).toArray();
    List<Region> regions =
        all.stream().filter(region -> placeOf[region.server.index] >= 0).toList();
    List<RegionLoad> loads =
        new ArrayList<>(
            regions.stream().map(region -> loadOf(region, placeOf[region.server.index])).toList());
    for (int i = 0; wholeCluster && i < servers.size(); i++) {
      loads.addAll(
          Collections.nCopies(
              servers.get(i).systemRegions, new RegionLoad(i, RegionLoad.SYSTEM, 0, 0, 0)));
    }
    if (!wholeCluster
        && !policy.needsBalance(BalancerClusterState.of(loads, servers.size(), tables.size()))) {
      return;
    }
    context.clock().spend(StochasticLoadBalancer.steps(loads.size()));
    int[] plan = policy.plan(loads, servers.size(), tables.size(), fleet.localityLoss(), random);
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

  private RegionLoad loadOf(Region region, int server) {
    // A rate takes two reports, so a young region has none.
    double writes =
        context.now() - region.created > chore.period()
            ? region.memory.putRate() * chore.period()
            : 0;
    return new RegionLoad(
        server,
        region.table.index,
        writes,
        Math.floor(region.memory.heap() / MB),
        Math.floor(region.storedBytes() / MB));
  }

  /** The next move starts when no region is in transition, or when its turn has come anyway. */
  private void execute(double began, double turn, double interval) {
    double now = context.now();
    if (moves.isEmpty() || !on || (maxBalancing > 0 && now > began + maxBalancing)) {
      moves.clear();
      arm();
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
            () -> execute(began, starts ? now + interval : turn, interval));
  }
}
