package regionsim.settings;

import static regionsim.settings.Level.FAMILY;
import static regionsim.settings.Quantity.NEVER;
import static regionsim.settings.Quantity.count;
import static regionsim.settings.Quantity.longMillis;
import static regionsim.settings.Quantity.time;

/** The keys of date-tiered compaction, which HBase reads in {@code CompactionConfiguration}. */
public final class DateTieredSettings {
  private static final String PREFIX = "hbase.hstore.compaction.date.tiered.";

  public static final Setting<Double> BASE_WINDOW =
      Setting.of(PREFIX + "base.window.millis", FAMILY, time("ms", 0.001, 1e10), 21_600.0);
  public static final Setting<Integer> WINDOWS_PER_TIER =
      Setting.of(PREFIX + "windows.per.tier", FAMILY, count(1, 1000), 4);
  public static final Setting<Integer> INCOMING_MIN_FILES =
      Setting.of(PREFIX + "incoming.window.min", FAMILY, count(1), 6);
  public static final Setting<Double> MAX_AGE =
      Setting.of(PREFIX + "max.storefile.age.millis", FAMILY, longMillis(0), NEVER)
          .corrected(age -> Math.min(age, NEVER));
  public static final Setting<Double> MAX_TIER_AGE =
      Setting.following(PREFIX + "max.tier.age.millis", longMillis(0), MAX_AGE)
          .corrected(age -> Math.min(age, NEVER));
  public static final Setting<String> WINDOW_POLICY =
      Setting.of(
          PREFIX + "window.policy.class",
          FAMILY,
          Choice.ofNames(CompactionSettings.EXPLORING, CompactionSettings.RATIO_BASED),
          CompactionSettings.EXPLORING);
  public static final Setting<Boolean> SINGLE_OUTPUT =
      Setting.of(PREFIX + "single.output.for.minor.compaction", FAMILY, Choice.BOOLEAN, true);

  private DateTieredSettings() {}
}
