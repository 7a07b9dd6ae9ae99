package regionsim.master;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import regionsim.clock.Chore;
import regionsim.clock.Samples;
import regionsim.clock.Timer;
import regionsim.clock.TurnTooLongException;
import regionsim.env.Environment;
import regionsim.policy.BalancerClusterState;
import regionsim.policy.RegionLoad;
import regionsim.policy.StochasticLoadBalancer;
import regionsim.region.Region;
import regionsim.regionserver.RegionServer;
import regionsim.settings.BalancerSettings;
import regionsim.settings.MasterSettings;

/**
 * The master's chore that asks for a plan and moves regions, about one at a time. It models
 * BalancerChore and HMaster.balance. While servers take a long turn, it only checks that it would
 * have had nothing to do.
 */
public final class BalancerChore implements ServerSampler {
  /** How often the master looks whether the last move is over. */
  private static final double POLL = 0.1;

  /** The factor by which a shift of the load must raise the cost to be worth a new search. */
  private static final double WORSE = 1.25;

  /** A forecast allows for a cost that is this many times as high. */
  private static final double MARGIN = 1.3;

  private final Environment env;
  private final AssignmentManager assignments;
  private final ServerManager servers;
  private final List<Table> tables;
  private final StochasticLoadBalancer policy;
  private final SplittableRandom random;
  private final Chore chore;
  private final Timer nextRun;
  private final double maxBalancing;
  private final ServerLoads serverLoads;
  private final Deque<Move> moves = new ArrayDeque<>();
  private boolean on = true;
  private boolean byTable;
  private boolean checksOnly;

  // A layout that the search could not improve is not searched again, until its cost has risen.
  private long searchedLayout = -1;
  private double searchedCost;

  private record Move(Region region, RegionServer destination) {}

  BalancerChore(
      Environment env, AssignmentManager assignments, ServerManager servers, List<Table> tables) {
    this.env = env;
    this.assignments = assignments;
    this.servers = servers;
    this.tables = tables;
    policy = new StochasticLoadBalancer(env.scenario().settings());
    random = env.random().of("balancer", "");
    chore = env.chore(env.get(BalancerSettings.PERIOD));
    serverLoads = new ServerLoads(servers, tables, chore.period());
    maxBalancing = env.get(BalancerSettings.MAX_BALANCING);
    byTable = env.get(MasterSettings.BALANCE_BY_TABLE);
    nextRun = env.clock().timer(this::run);
  }

  public void set(boolean isOn, boolean eachTable) {
    on = isOn;
    byTable = eachTable;
    searchedLayout = -1;
    schedule();
  }

  /** Schedules the next run, if there can be anything to do. */
  void schedule() {
    boolean runs = on && servers.assignable().size() > 1 && moves.isEmpty();
    nextRun.set(runs ? chore.tickAfter(env.now()) : Double.POSITIVE_INFINITY);
  }

  /** Whether it would stay idle for so long, even if all regions split that are near their size. */
  public boolean isLikelyIdleFor(double seconds) {
    if (!nextRun.isSet()) {
      return moves.isEmpty();
    }
    BalancerClusterState present = serverLoads.now();
    return !wantsSearch(present)
        && !policy.needsBalance(present, MARGIN)
        && serverLoads.afterSplitsWithin(seconds).stream()
            .noneMatch(layout -> byTable || policy.needsBalance(layout, MARGIN));
  }

  /** Lets a turn pass its ticks. */
  public void beginLongTurn() {
    checksOnly = nextRun.isSet();
    nextRun.cancel();
  }

  /** A turn that was {@code taken} may have ended on a tick, which is then still to come. */
  public void endLongTurn(boolean taken) {
    if (checksOnly) {
      checksOnly = false;
      nextRun.set(chore.tickAfter(taken ? Math.nextDown(env.now()) : env.now()));
    }
  }

  @Override
  public double nextAfter(double time) {
    return checksOnly ? chore.tickAfter(time) : Double.POSITIVE_INFINITY;
  }

  @Override
  public void sample(RegionServer server, double time, Samples out) {
    serverLoads.report(server, out);
  }

  @Override
  public void combine(double time, List<Samples> in, boolean current) {
    BalancerClusterState layout = serverLoads.layout(in);
    if (!current && assignments.inTransition.isEmpty() && wantsSearch(layout)) {
      throw new TurnTooLongException(time);
    }
  }

  private boolean wantsSearch(BalancerClusterState layout) {
    return (byTable || policy.needsBalance(layout))
        && (layoutVersion() != searchedLayout || policy.cost(layout) > WORSE * searchedCost);
  }

  private void run() {
    env.clock().spend((long) servers.assignable().size() * tables.size());
    BalancerClusterState layout = serverLoads.now();
    if (assignments.inTransition.isEmpty() && wantsSearch(layout)) {
      searchedLayout = layoutVersion();
      searchedCost = policy.cost(layout);
      if (byTable) {
        // The load of one table is known only region by region, so it is read only now.
        tables.forEach(table -> plan(List.copyOf(table.regions()), false));
      } else {
        plan(tables.stream().flatMap(table -> table.regions().stream()).toList(), true);
      }
    }
    execute(env.now(), env.now(), maxBalancing / moves.size());
  }

  /** Rises whenever regions or servers change. */
  private long layoutVersion() {
    return assignments.inTransition.finished() + servers.all().size();
  }

  private void plan(List<Region> all, boolean wholeCluster) {
    List<RegionServer> targets = servers.assignable();
    int[] placeOf = servers.all().stream().mapToInt(targets::indexOf).toArray();
    List<Region> regions =
        all.stream().filter(region -> placeOf[region.server().index()] >= 0).toList();
    List<RegionLoad> loads =
        new ArrayList<>(
            regions.stream()
                .map(region -> serverLoads.of(region, placeOf[region.server().index()]))
                .toList());
    for (int i = 0; wholeCluster && i < targets.size(); i++) {
      loads.addAll(
          Collections.nCopies(
              targets.get(i).regions().systemRegions(),
              new RegionLoad(i, RegionLoad.SYSTEM, 0, 0, 0, 0, 1)));
    }
    if (!wholeCluster
        && !policy.needsBalance(BalancerClusterState.of(loads, targets.size(), tables.size()))) {
      return;
    }
    if (wholeCluster) {
      // Young regions have no rates yet, so the search sees less than the servers report.
      searchedCost =
          Math.min(
              searchedCost,
              policy.cost(BalancerClusterState.of(loads, targets.size(), tables.size())));
    }
    env.clock().spend(StochasticLoadBalancer.steps(loads.size()));
    int[] plan =
        policy.plan(loads, targets.size(), tables.size(), 1 - servers.localityLoss(), random);
    for (int i = 0; i < plan.length; i++) {
      RegionServer from = targets.get(loads.get(i).server());
      RegionServer to = targets.get(plan[i]);
      if (i >= regions.size()) {
        from.regions().addSystemRegions(-1);
        to.regions().addSystemRegions(1);
      } else if (from.index() != to.index()) {
        moves.add(new Move(regions.get(i), to));
      }
    }
  }

  /** The next move starts when no region is in transition, or when its turn has come anyway. */
  private void execute(double began, double turn, double interval) {
    double now = env.now();
    if (moves.isEmpty() || !on || (maxBalancing > 0 && now > began + maxBalancing)) {
      moves.clear();
      schedule();
      return;
    }
    boolean starts = now >= turn || assignments.inTransition.isEmpty();
    if (starts) {
      Move move = moves.removeFirst();
      assignments.move(move.region(), move.destination());
    }
    env.clock()
        .after(
            interval > 0 ? Math.min(POLL, interval) : 0,
            () -> execute(began, starts ? now + interval : turn, interval));
  }
}
