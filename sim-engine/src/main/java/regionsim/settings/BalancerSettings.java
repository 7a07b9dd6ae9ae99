package regionsim.settings;

/** The keys that govern the balancer. */
public final class BalancerSettings {
  public static final Setting<Double> PERIOD = new Setting<>("hbase.balancer.period", 300.0);
  public static final Setting<Double> MAX_BALANCING =
      new Setting<>("hbase.balancer.max.balancing", 300.0);
  public static final Setting<Double> SLOP = new Setting<>("hbase.regions.slop", 0.2);
  public static final Setting<Double> MIN_COST =
      new Setting<>("hbase.master.balancer.stochastic.minCostNeedBalance", 0.025);
  public static final Setting<Double> REGION_COUNT_COST =
      new Setting<>("hbase.master.balancer.stochastic.regionCountCost", 500.0);
  public static final Setting<Double> TABLE_SKEW_COST =
      new Setting<>("hbase.master.balancer.stochastic.tableSkewCost", 35.0);
  public static final Setting<Double> LOCALITY_COST =
      new Setting<>("hbase.master.balancer.stochastic.localityCost", 25.0);
  public static final Setting<Double> RACK_LOCALITY_COST =
      new Setting<>("hbase.master.balancer.stochastic.rackLocalityCost", 15.0);
  public static final Setting<Double> MOVE_COST =
      new Setting<>("hbase.master.balancer.stochastic.moveCost", 7.0);
  public static final Setting<Double> READ_COST =
      new Setting<>("hbase.master.balancer.stochastic.readRequestCost", 5.0);
  public static final Setting<Double> WRITE_COST =
      new Setting<>("hbase.master.balancer.stochastic.writeRequestCost", 5.0);
  public static final Setting<Double> MEMSTORE_COST =
      new Setting<>("hbase.master.balancer.stochastic.memstoreSizeCost", 5.0);
  public static final Setting<Double> FILE_SIZE_COST =
      new Setting<>("hbase.master.balancer.stochastic.storefileSizeCost", 5.0);

  private BalancerSettings() {}
}
