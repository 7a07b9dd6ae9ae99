package regionsim.settings;

import static regionsim.settings.Level.SITE;
import static regionsim.settings.Level.TABLE;
import static regionsim.settings.Quantity.count;
import static regionsim.settings.Quantity.millis;
import static regionsim.settings.Quantity.number;
import static regionsim.settings.Quantity.size;

/** The keys that govern region splits. */
public final class SplitSettings {
  private static final String STEPPING = "SteppingSplitPolicy";
  private static final String INCREASING = "IncreasingToUpperBoundRegionSplitPolicy";

  public static final Setting<String> POLICY =
      Setting.of(
          "hbase.regionserver.region.split.policy",
          TABLE,
          Choice.ofNames(
                  STEPPING,
                  INCREASING,
                  "ConstantSizeRegionSplitPolicy",
                  "DisabledRegionSplitPolicy")
              .orNotModelled("KeyPrefixRegionSplitPolicy", INCREASING)
              .orNotModelled("DelimitedKeyPrefixRegionSplitPolicy", INCREASING)
              .orNotModelled("BusyRegionSplitPolicy", INCREASING),
          STEPPING);
  public static final Setting<Long> MAX_FILE_SIZE =
      Setting.of("hbase.hregion.max.filesize", TABLE, size(1L << 10), 10L << 30);
  public static final Setting<Double> JITTER =
      Setting.of("hbase.hregion.max.filesize.jitter", TABLE, number(0, 1), 0.25);
  public static final Setting<Long> INITIAL_SIZE =
      Setting.derived(
          "hbase.increasing.policy.initial.size",
          size(1),
          FlushSettings.FLUSH_SIZE,
          (flushSize, settings) -> 2 * flushSize);
  public static final Setting<Boolean> OVERALL_FILES =
      Setting.of("hbase.hregion.split.overallfiles", TABLE, Choice.BOOLEAN, false);
  public static final Setting<Boolean> IGNORE_BLOCKING =
      Setting.of("hbase.hregion.split.ignore.blocking.enabled", TABLE, Choice.BOOLEAN, false);
  public static final Setting<Integer> REGION_LIMIT =
      Setting.of("hbase.regionserver.regionSplitLimit", SITE, count(0), 1000);
  public static final Setting<Double> DISPATCH_DELAY =
      Setting.of("hbase.procedure.remote.dispatcher.delay.msec", SITE, millis(0), 0.15);

  private SplitSettings() {}
}
