package regionsim.settings;

import static regionsim.settings.Level.SITE;

/** The keys of HBase's {@code BalancerChore} and {@code StochasticLoadBalancer}. */
public final class BalancerSettings {
  public static final Setting<Double> PERIOD = Setting.chore("hbase.balancer.period", 300);
  public static final Setting<Double> MAX_BALANCING =
      Setting.following("hbase.balancer.max.balancing", Quantity.millis(-Quantity.NEVER), PERIOD)
          .corrected(time -> Math.max(0, time));

  /** A negative slop switches the check of region counts off. */
  public static final Setting<Double> SLOP =
      Setting.of("hbase.regions.slop", SITE, Quantity.number(-1e6, 1e6), 0.2);

  public static final Setting<Double> MIN_COST = stochastic("minCostNeedBalance", 0.025);
  public static final Setting<Double> REGION_COUNT_COST = stochastic("regionCountCost", 500);
  public static final Setting<Double> TABLE_SKEW_COST = stochastic("tableSkewCost", 35);
  public static final Setting<Double> LOCALITY_COST = stochastic("localityCost", 25);
  public static final Setting<Double> RACK_LOCALITY_COST = stochastic("rackLocalityCost", 15);
  public static final Setting<Double> MOVE_COST = stochastic("moveCost", 7);
  public static final Setting<Double> READ_COST = stochastic("readRequestCost", 5);
  public static final Setting<Double> WRITE_COST = stochastic("writeRequestCost", 5);
  public static final Setting<Double> MEMSTORE_COST = stochastic("memstoreSizeCost", 5);
  public static final Setting<Double> FILE_SIZE_COST = stochastic("storefileSizeCost", 5);

  private BalancerSettings() {}

  private static Setting<Double> stochastic(String name, double fallback) {
    return Setting.of(
        "hbase.master.balancer.stochastic." + name, SITE, Quantity.number(0, 1e9), fallback);
  }
}
