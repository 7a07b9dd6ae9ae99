package regionsim.policy;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import regionsim.settings.BalancerSettings;
import regionsim.settings.Behaviour;
import regionsim.settings.Settings;

/**
 * Models HBase's {@code StochasticLoadBalancer}: decides when to balance, and keeps random moves
 * and swaps that lower the cost. It departs from HBase in taking fewer steps and in knowing no
 * server that has more of a region's data than chance gives it, other than the one that the region
 * is on.
 */
public final class StochasticLoadBalancer {
  // HBase takes up to a million steps. Counts are even within a few steps a region, since half of
  // the steps go from the fullest server to the emptiest; the rest only trims the small costs.
  private static final int BASE_STEPS = 5_000;
  private static final int STEPS_PER_REGION = 30;

  private static final int LEAST_MOVE_LIMIT = 600;

  private final BalancerClusterState.Weights weights;
  private final double moveCost;
  private final double localityCost;
  private final double sumOfWeights;
  private final double slop;
  private final double minCost;
  private final boolean fillsIdleServer;
  private final boolean limitsMoves;

  public StochasticLoadBalancer(Settings settings) {
    weights =
        new BalancerClusterState.Weights(
            settings.get(BalancerSettings.REGION_COUNT_COST),
            settings.get(BalancerSettings.TABLE_SKEW_COST),
            settings.get(BalancerSettings.READ_COST),
            settings.get(BalancerSettings.WRITE_COST),
            settings.get(BalancerSettings.MEMSTORE_COST),
            settings.get(BalancerSettings.FILE_SIZE_COST),
            settings.has(Behaviour.LINEAR_SKEW),
            settings.has(Behaviour.TABLE_SKEW_BY_FULLEST_SERVER));
    moveCost = settings.get(BalancerSettings.MOVE_COST);
    localityCost = settings.get(BalancerSettings.LOCALITY_COST);
    sumOfWeights =
        weights.regionCount()
            + weights.tableSkew()
            + weights.reads()
            + weights.writes()
            + weights.memStore()
            + weights.fileSize()
            + moveCost
            + localityCost
            + settings.get(BalancerSettings.RACK_LOCALITY_COST);
    slop = settings.has(Behaviour.SLOP_STARTS_BALANCER) ? settings.get(BalancerSettings.SLOP) : -1;
    minCost =
        settings.has(Behaviour.COST_STARTS_BALANCER)
            ? settings.get(BalancerSettings.MIN_COST)
            : Double.POSITIVE_INFINITY;
    fillsIdleServer = settings.has(Behaviour.IDLE_SERVER_STARTS_BALANCER);
    limitsMoves = settings.has(Behaviour.LIMITED_MOVES);
  }

  public boolean needsBalance(BalancerClusterState layout) {
    return needsBalance(layout, 1);
  }

  /** The same, if the cost and the differences in count were so many times as high. */
  public boolean needsBalance(BalancerClusterState layout, double factor) {
    double fewest = Double.POSITIVE_INFINITY;
    double most = 0;
    double total = 0;
    for (int server = 0; server < layout.servers(); server++) {
      fewest = Math.min(fewest, layout.regionsOn(server));
      most = Math.max(most, layout.regionsOn(server));
      total += layout.regionsOn(server);
    }
    float mean = (float) total / layout.servers();
    boolean sloppy =
        slop >= 0
            && (fewest < Math.floor(mean * (1 - (float) (slop / factor)))
                || most > Math.ceil(mean * (1 + (float) (slop / factor))));
    return (fillsIdleServer && fewest == 0 && most > 1)
        || sloppy
        || factor * cost(layout) >= minCost;
  }

  /** The weighted mean of the costs, from 0 to 1. */
  public double cost(BalancerClusterState layout) {
    return layout.cost(weights) / sumOfWeights;
  }

  /**
   * The server that each region should be on.
   *
   * @param byChance the share of a moved region's data that its new server has
   */
  public int[] plan(
      List<RegionLoad> regions, int servers, int tables, double byChance, SplittableRandom random) {
    Placement placement = new Placement(regions, servers, tables);
    // HBase scales locality by the best that there is: a region's own server, or its last one.
    double best =
        regions.stream()
            .mapToDouble(
                each ->
                    each.storeFileMb() * Math.max(each.locality(), 1 + byChance - each.locality()))
            .sum();
    int mostMoves =
        limitsMoves
            ? Math.min(regions.size(), Math.max(regions.size() / 4, LEAST_MOVE_LIMIT))
            : regions.size();
    ToDoubleFunction<Placement> costOf =
        tried ->
            tried.layout().cost(weights)
                + (tried.moved() > mostMoves
                    ? Double.POSITIVE_INFINITY
                    : moveCost * ((double) tried.moved() / mostMoves))
                + (best > 0 ? localityCost * tried.localDataLost(byChance) / best : 0);
    double cost = costOf.applyAsDouble(placement);
    for (int step = steps(regions.size()); step > 0; step--) {
      boolean byCount = random.nextBoolean();
      int from = byCount ? placement.extreme(1, random) : random.nextInt(servers);
      int to = byCount ? placement.extreme(-1, random) : random.nextInt(servers);
      if (from == to || placement.isEmpty(from)) {
        continue;
      }
      int region = byCount ? placement.leastLocalOn(from, random) : placement.anyOn(from, random);
      int swapped =
          placement.isEmpty(to) || random.nextBoolean() ? -1 : placement.anyOn(to, random);
      placement.exchange(region, to, swapped, from);
      double changed = costOf.applyAsDouble(placement);
      // The margin keeps rounding in the running sums from passing as a gain.
      if (changed < cost - 1e-4 * moveCost / regions.size() - 1e-9) {
        cost = changed;
      } else {
        placement.exchange(region, from, swapped, to);
      }
    }
    return placement.servers();
  }

  public static int steps(int regions) {
    return BASE_STEPS + STEPS_PER_REGION * regions;
  }
}
