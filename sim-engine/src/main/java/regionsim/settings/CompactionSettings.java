package regionsim.settings;

/** The keys that govern store files and compaction. */
public final class CompactionSettings {
  public static final Setting<Integer> BLOCKING_FILES =
      new Setting<>("hbase.hstore.blockingStoreFiles", 16);
  public static final Setting<Integer> MIN_FILES = new Setting<>("hbase.hstore.compaction.min", 3);
  public static final Setting<Integer> MAX_FILES = new Setting<>("hbase.hstore.compaction.max", 10);
  public static final Setting<Long> MIN_SIZE =
      new Setting<>("hbase.hstore.compaction.min.size", 128L << 20);
  public static final Setting<Long> MAX_SIZE =
      new Setting<>("hbase.hstore.compaction.max.size", Long.MAX_VALUE);
  public static final Setting<Double> RATIO =
      new Setting<>("hbase.hstore.compaction.ratio", (double) 1.2f);
  public static final Setting<String> POLICY =
      new Setting<>(
          "hbase.hstore.defaultengine.compactionpolicy.class", "ExploringCompactionPolicy");
  public static final Setting<Double> MAJOR_PERIOD =
      new Setting<>("hbase.hregion.majorcompaction", 604_800.0);
  public static final Setting<Double> MAJOR_JITTER =
      new Setting<>("hbase.hregion.majorcompaction.jitter", 0.5);
  public static final Setting<Boolean> ENABLED =
      new Setting<>("hbase.regionserver.compaction.enabled", true);
  public static final Setting<Integer> SMALL_THREADS =
      new Setting<>("hbase.regionserver.thread.compaction.small", 1);
  public static final Setting<Integer> LARGE_THREADS =
      new Setting<>("hbase.regionserver.thread.compaction.large", 1);
  public static final Setting<Long> THROTTLE_POINT =
      new Setting<>("hbase.regionserver.thread.compaction.throttle", 2560L << 20);
  public static final Setting<Double> CHECK_PERIOD =
      new Setting<>("hbase.regionserver.compaction.check.period", 10.0);
  public static final Setting<Integer> CHECK_MULTIPLIER =
      new Setting<>("hbase.server.compactchecker.interval.multiplier", 1000);
  public static final Setting<Boolean> DELETE_EXPIRED =
      new Setting<>("hbase.store.delete.expired.storefile", true);
  public static final Setting<Boolean> THROTTLED =
      new Setting<>("hbase.regionserver.throughput.controller", true);
  public static final Setting<Long> THROUGHPUT_LOWER =
      new Setting<>("hbase.hstore.compaction.throughput.lower.bound", 50L << 20);
  public static final Setting<Long> THROUGHPUT_HIGHER =
      new Setting<>("hbase.hstore.compaction.throughput.higher.bound", 100L << 20);
  public static final Setting<Double> TUNE_PERIOD =
      new Setting<>("hbase.hstore.compaction.throughput.tune.period", 60.0);
  public static final Setting<Long> CONTROL_INTERVAL =
      new Setting<>("hbase.hstore.compaction.throughput.control.check.interval", 50L << 20);
  public static final Setting<Long> CLOSE_CHECK_SIZE =
      new Setting<>("hbase.hstore.close.check.interval", 10_000_000L);
  public static final Setting<Double> CLOSE_CHECK_TIME =
      new Setting<>("hbase.hstore.close.check.time.interval", 10.0);
  public static final Setting<Double> DISCHARGER_PERIOD =
      new Setting<>("hbase.hfile.compaction.discharger.interval", 120.0);
  public static final Setting<Double> BLOOM_ERROR_RATE =
      new Setting<>("io.storefile.bloom.error.rate", 0.01);

  private CompactionSettings() {}
}
