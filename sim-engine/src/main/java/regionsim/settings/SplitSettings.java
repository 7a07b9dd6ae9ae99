package regionsim.settings;

/** The keys that govern region splits. */
public final class SplitSettings {
  public static final Setting<String> POLICY =
      new Setting<>("hbase.regionserver.region.split.policy", "SteppingSplitPolicy");
  public static final Setting<Long> MAX_FILE_SIZE =
      new Setting<>("hbase.hregion.max.filesize", 10L << 30);
  public static final Setting<Double> JITTER =
      new Setting<>("hbase.hregion.max.filesize.jitter", 0.25);
  public static final Setting<Long> INITIAL_SIZE =
      new Setting<>("hbase.increasing.policy.initial.size", 256L << 20);
  public static final Setting<Boolean> OVERALL_FILES =
      new Setting<>("hbase.hregion.split.overallfiles", false);
  public static final Setting<Boolean> IGNORE_BLOCKING =
      new Setting<>("hbase.hregion.split.ignore.blocking.enabled", false);
  public static final Setting<Integer> REGION_LIMIT =
      new Setting<>("hbase.regionserver.regionSplitLimit", 1000);
  public static final Setting<Double> DISPATCH_DELAY =
      new Setting<>("hbase.procedure.remote.dispatcher.delay.msec", 0.15);

  private SplitSettings() {}
}
