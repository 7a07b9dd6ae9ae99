package regionsim.settings;

/** The keys that govern the write-ahead log. */
public final class WalSettings {
  public static final Setting<Long> BLOCK_SIZE =
      new Setting<>("hbase.regionserver.hlog.blocksize", 256L << 20);
  public static final Setting<Double> ROLL_MULTIPLIER =
      new Setting<>("hbase.regionserver.logroll.multiplier", 0.5);
  public static final Setting<Double> ROLL_PERIOD =
      new Setting<>("hbase.regionserver.logroll.period", 3600.0);
  public static final Setting<Integer> MAX_LOGS = new Setting<>("hbase.regionserver.maxlogs", 32);

  private WalSettings() {}
}
