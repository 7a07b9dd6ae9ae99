package regionsim.settings;

import static regionsim.settings.Level.SITE;
import static regionsim.settings.Level.TABLE;
import static regionsim.settings.Quantity.NEVER;
import static regionsim.settings.Quantity.count;
import static regionsim.settings.Quantity.longMillis;
import static regionsim.settings.Quantity.millis;
import static regionsim.settings.Quantity.number;
import static regionsim.settings.Quantity.size;

/** The keys that govern region splits. */
public final class SplitSettings {
  public static final String STEPPING = "SteppingSplitPolicy";
  public static final String INCREASING = "IncreasingToUpperBoundRegionSplitPolicy";
  public static final String CONSTANT = "ConstantSizeRegionSplitPolicy";
  public static final String DISABLED = "DisabledRegionSplitPolicy";
  public static final String KEY_PREFIX = "KeyPrefixRegionSplitPolicy";
  public static final String DELIMITED = "DelimitedKeyPrefixRegionSplitPolicy";
  public static final String BUSY = "BusyRegionSplitPolicy";

  public static final Setting<String> POLICY =
      Setting.of(
          "hbase.regionserver.region.split.policy",
          TABLE,
          Choice.ofNames(STEPPING, INCREASING, CONSTANT, DISABLED, KEY_PREFIX, DELIMITED, BUSY),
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

  /** The old name of {@link #POLICY_PREFIX_LENGTH}. */
  public static final Setting<Integer> OLD_PREFIX_LENGTH =
      Setting.of("prefix_split_key_policy.prefix_length", TABLE, count(0), 0);

  public static final Setting<Integer> POLICY_PREFIX_LENGTH =
      Setting.following(KEY_PREFIX + ".prefix_length", count(0), OLD_PREFIX_LENGTH);
  public static final Setting<String> POLICY_DELIMITER =
      Setting.of(DELIMITED + ".delimiter", TABLE, text -> text, "");
  public static final Setting<Restriction> RESTRICTION =
      Setting.of(
          "hbase.regionserver.region.split_restriction.type",
          TABLE,
          Choice.of("None", Restriction.NONE)
              .or("KeyPrefix", Restriction.KEY_PREFIX)
              .or("DelimitedKeyPrefix", Restriction.DELIMITED_KEY_PREFIX),
          Restriction.NONE);
  public static final Setting<Integer> PREFIX_LENGTH =
      Setting.of("hbase.regionserver.region.split_restriction.prefix_length", TABLE, count(0), 0);
  public static final Setting<String> DELIMITER =
      Setting.of("hbase.regionserver.region.split_restriction.delimiter", TABLE, text -> text, "");
  public static final Setting<Double> BUSY_BLOCKED =
      Setting.of("hbase.busy.policy.blockedRequests", TABLE, number(-1e6, 1e6), 0.2)
          .corrected(share -> share < 0.00001 || share > 0.99999 ? 0.2 : share);
  public static final Setting<Double> BUSY_MIN_AGE =
      Setting.of("hbase.busy.policy.minAge", TABLE, longMillis(0), 600.0);
  public static final Setting<Double> BUSY_WINDOW =
      Setting.of("hbase.busy.policy.aggWindow", TABLE, longMillis(-NEVER), 300.0)
          .corrected(window -> window > 0 ? window : 300);

  /** How a split point is shortened. */
  public enum Restriction {
    NONE,
    KEY_PREFIX,
    DELIMITED_KEY_PREFIX
  }

  private SplitSettings() {}
}
