package regionsim.settings;

/** The keys that govern MemStores and flushes. */
public final class FlushSettings {
  public static final Setting<Long> FLUSH_SIZE =
      new Setting<>("hbase.hregion.memstore.flush.size", 128L << 20);
  public static final Setting<Integer> BLOCK_MULTIPLIER =
      new Setting<>("hbase.hregion.memstore.block.multiplier", 4);
  public static final Setting<Double> GLOBAL_SIZE =
      new Setting<>("hbase.regionserver.global.memstore.size", 0.4);
  public static final Setting<Double> GLOBAL_LOWER_LIMIT =
      new Setting<>("hbase.regionserver.global.memstore.size.lower.limit", 0.95);
  public static final Setting<Boolean> MSLAB =
      new Setting<>("hbase.hregion.memstore.mslab.enabled", true);
  public static final Setting<Long> MSLAB_MAX_ALLOCATION =
      new Setting<>("hbase.hregion.memstore.mslab.max.allocation", 256L << 10);
  public static final Setting<Integer> FLUSHERS = new Setting<>("hbase.hstore.flusher.count", 2);
  public static final Setting<Double> WAKE_FREQUENCY =
      new Setting<>("hbase.server.thread.wakefrequency", 10.0);
  public static final Setting<Double> CHECK_PERIOD =
      new Setting<>("hbase.regionserver.flush.check.period", 10.0);
  public static final Setting<Double> PERIODIC_INTERVAL =
      new Setting<>("hbase.regionserver.optionalcacheflushinterval", 3600.0);
  public static final Setting<Double> PERIODIC_DELAY_RANGE =
      new Setting<>("hbase.regionserver.periodicmemstoreflusher.rangeofdelayseconds", 300.0);
  public static final Setting<Long> PER_CHANGES =
      new Setting<>("hbase.regionserver.flush.per.changes", 30_000_000L);
  public static final Setting<Long> PRECLOSE_SIZE =
      new Setting<>("hbase.hregion.preclose.flush.size", 5L << 20);
  public static final Setting<FlushPolicy> POLICY =
      new Setting<>("hbase.regionserver.flush.policy", FlushPolicy.ALL_LARGE_STORES);
  public static final Setting<Long> FAMILY_LOWER_BOUND_MIN =
      new Setting<>("hbase.hregion.percolumnfamilyflush.size.lower.bound.min", 16L << 20);
  public static final Setting<Long> FAMILY_LOWER_BOUND =
      new Setting<>("hbase.hregion.percolumnfamilyflush.size.lower.bound", 0L);
  public static final Setting<Double> BLOCKING_WAIT =
      new Setting<>("hbase.hstore.blockingWaitTime", 90.0);
  public static final Setting<Boolean> THROTTLED =
      new Setting<>("hbase.regionserver.flush.throughput.controller", false);
  public static final Setting<Long> THROUGHPUT_LOWER =
      new Setting<>("hbase.hstore.flush.throughput.lower.bound", 100L << 20);
  public static final Setting<Long> THROUGHPUT_UPPER =
      new Setting<>("hbase.hstore.flush.throughput.upper.bound", 200L << 20);
  public static final Setting<Double> TUNE_PERIOD =
      new Setting<>("hbase.hstore.flush.throughput.tune.period", 20.0);
  public static final Setting<Long> CONTROL_INTERVAL =
      new Setting<>("hbase.hstore.flush.throughput.control.check.interval", 10L << 20);

  /** Which stores a flush takes. */
  public enum FlushPolicy {
    ALL_LARGE_STORES,
    ALL_STORES
  }

  private FlushSettings() {}
}
