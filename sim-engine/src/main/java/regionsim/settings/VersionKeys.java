package regionsim.settings;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one version's keys differ from those of 2.6: by their defaults, by being absent, or by the
 * levels at which they are read. An absent key has the value that gives what the version does.
 */
final class VersionKeys {
  private static final long MB = 1 << 20;

  private final HBaseVersion version;
  private final Map<Setting<?>, Function<Settings, ?>> defaults = new HashMap<>();
  private final Map<Setting<?>, Set<Level>> levels = new HashMap<>();

  VersionKeys(HBaseVersion version) {
    this.version = version;
    // The default version needs no setting's class, which may itself be loading.
    if (version != HBaseVersion.DEFAULT) {
      flushes();
      compactions();
      splits();
      balancer();
      master();
      requests();
    }
  }

  /** Null where the default is that of 2.6. */
  @SuppressWarnings("unchecked")
  <T> @Nullable T fallback(Setting<T> setting, Settings settings) {
    Function<Settings, ?> rule = defaults.get(setting);
    return rule == null ? null : (T) rule.apply(settings);
  }

  boolean reads(Setting<?> setting, Level level) {
    Set<Level> own = levels.get(setting);
    return own == null ? setting.isReadAt(level) : own.contains(level);
  }

  private void flushes() {
    absent("1.2-2.5", FlushSettings.MANUAL_FLUSHERS);
    absent("1.2-1.3 2.0", FlushSettings.CHECK_PERIOD, CompactionSettings.CHECK_PERIOD);
    absent("1.2 2.0", FlushSettings.PERIODIC_DELAY_RANGE);
    absent("1.2-1.7", FlushSettings.FAMILY_LOWER_BOUND_MIN);
    value("1.2-1.7", FlushSettings.FAMILY_LOWER_BOUND, 16 * MB);
    readAt("1.2-1.7", Set.of(Level.SITE, Level.TABLE), FlushSettings.FAMILY_LOWER_BOUND);
    absent(
        "1.2",
        FlushSettings.THROTTLED,
        FlushSettings.THROUGHPUT_LOWER,
        FlushSettings.THROUGHPUT_UPPER,
        FlushSettings.TUNE_PERIOD,
        FlushSettings.CONTROL_INTERVAL);
    value("1.2-1.4", WalSettings.BLOCK_SIZE, 128 * MB);
    value("1.2-1.7", WalSettings.ROLL_MULTIPLIER, 0.95);
    absent("1.2-1.4 2.0", WalSettings.HSYNC);
  }

  private void compactions() {
    value("1.2-1.7", CompactionSettings.BLOCKING_FILES, 10);
    // Their hbase-default.xml sets the new name, so the old one never counts.
    absent("2.0-2.2.3", CompactionSettings.THRESHOLD);
    derived("1.2-1.7", CompactionSettings.MIN_SIZE, all -> all.get(FlushSettings.FLUSH_SIZE));
    derived(
        "1.2-1.7",
        CompactionSettings.THROTTLE_POINT,
        all ->
            (long)
                (2.0 * all.get(CompactionSettings.MAX_FILES) * all.get(FlushSettings.FLUSH_SIZE)));
    absent("1.2-1.4 2.0-2.1", CompactionSettings.ENABLED);
    value("1.2-1.4", CompactionSettings.THROTTLED, false);
    value("1.2-1.4 2.0-2.2.3", CompactionSettings.THROUGHPUT_LOWER, 10 * MB);
    value("1.2-1.4 2.0-2.2.3", CompactionSettings.THROUGHPUT_HIGHER, 20 * MB);
    absent("1.2", CompactionSettings.CONTROL_INTERVAL);
    absentAs("1.2-2.4", CompactionSettings.CLOSE_CHECK_TIME, 0.0);
    // A compaction archives its inputs itself.
    absentAs("1.2", CompactionSettings.DISCHARGER_PERIOD, 0.001);
    absent("1.2-1.3", CompactionSettings.ENCODED_BLOCK_RATIO);
    value("1.4-2.5", CompactionSettings.ENCODED_BLOCK_RATIO, 1.0);
    absent(
        "1.2",
        DateTieredSettings.BASE_WINDOW,
        DateTieredSettings.WINDOWS_PER_TIER,
        DateTieredSettings.INCOMING_MIN_FILES,
        DateTieredSettings.MAX_AGE,
        DateTieredSettings.MAX_TIER_AGE,
        DateTieredSettings.WINDOW_POLICY,
        DateTieredSettings.SINGLE_OUTPUT);
  }

  private void splits() {
    value("1.2-1.7", SplitSettings.POLICY, SplitSettings.INCREASING);
    value("3.0", SplitSettings.OVERALL_FILES, true);
    absent(
        "1.2-2.3",
        SplitSettings.OVERALL_FILES,
        SplitSettings.IGNORE_BLOCKING,
        SplitSettings.RESTRICTION,
        SplitSettings.PREFIX_LENGTH,
        SplitSettings.DELIMITER);
    absent(
        "1.2", SplitSettings.BUSY_BLOCKED, SplitSettings.BUSY_MIN_AGE, SplitSettings.BUSY_WINDOW);
    // The RegionServer runs a split itself.
    absentAs("1.2-1.7", SplitSettings.DISPATCH_DELAY, 0.0);
  }

  private void balancer() {
    value("1.3-2.4", BalancerSettings.SLOP, 0.001);
    absent("1.2-1.3", BalancerSettings.MIN_COST);
    value("1.4-2.2", BalancerSettings.MIN_COST, 0.05);
    absentAs("1.2-1.3", BalancerSettings.RACK_LOCALITY_COST, 0.0);
    value("1.2", BalancerSettings.MOVE_COST, 100.0);
  }

  private void master() {
    value("1.2-1.3", MasterSettings.CLEANER_PERIOD, 60.0);
    absentAs("1.2-2.4", MasterSettings.COMPACT_AFTER_BULK_LOAD, false);
    value("3.0", MasterSettings.COMPACT_AFTER_BULK_LOAD, false);
    value("1.2-1.7", MasterSettings.NORMALIZER_PERIOD, 1800.0);
    // On a table these stand for attributes.
    readAt("1.2-1.6 2.0-2.3", Set.of(Level.TABLE), MasterSettings.NORMALIZE);
    readAt(
        "1.2-1.6 2.0-2.2",
        Set.of(Level.TABLE),
        MasterSettings.NORMALIZER_SPLITS,
        MasterSettings.NORMALIZER_MERGES);
    absent("1.2-2.4", MasterSettings.MERGE_MIN_REGIONS);
    absentAs("1.2-1.6 2.0-2.2", MasterSettings.MERGE_MIN_AGE_DAYS, 0);
    absentAs("1.2-1.6 2.0-2.2", MasterSettings.MERGE_MIN_SIZE_MB, 0);
    absentAs("1.2-2.3", MasterSettings.MERGE_MAX_REGIONS, 2);
  }

  private void requests() {
    value("1.2-1.7", RpcSettings.RETRIES, 35);
    absentAs("1.2-1.3", RpcSettings.SERVER_MAX_CELL, 0L);
    absent("1.2-1.6 2.0-2.2", ReadSettings.CACHE_COMPACTED, ReadSettings.CACHE_COMPACTED_LIMIT);
  }

  private <T> void value(String lines, Setting<T> setting, T value) {
    derived(lines, setting, settings -> value);
  }

  private <T> void derived(String lines, Setting<T> setting, Function<Settings, T> rule) {
    if (HBaseVersion.lines(lines).contains(version)) {
      defaults.put(setting, rule);
    }
  }

  private void absent(String lines, Setting<?>... settings) {
    readAt(lines, Set.of(), settings);
  }

  private <T> void absentAs(String lines, Setting<T> setting, T value) {
    absent(lines, setting);
    value(lines, setting, value);
  }

  private void readAt(String lines, Set<Level> where, Setting<?>... settings) {
    if (HBaseVersion.lines(lines).contains(version)) {
      Stream.of(settings).forEach(setting -> levels.put(setting, where));
    }
  }
}
