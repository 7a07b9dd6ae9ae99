package regionsim.policy;

import regionsim.settings.CompactionSettings;
import regionsim.settings.DateTieredSettings;
import regionsim.settings.Settings;
import regionsim.settings.SplitSettings;

/**
 * Makes the policies that the settings name. The split thresholds are those of HBase's {@code
 * SteppingSplitPolicy}, {@code IncreasingToUpperBoundRegionSplitPolicy} and their kin.
 */
public final class Policies {
  private Policies() {}

  public static SplitPolicy split(Settings settings) {
    double initial = settings.get(SplitSettings.INITIAL_SIZE);
    String name = settings.get(SplitSettings.POLICY);
    return switch (name) {
      case SplitSettings.STEPPING -> (max, regions) -> regions == 1 ? initial : max;
      case SplitSettings.INCREASING,
          SplitSettings.KEY_PREFIX,
          SplitSettings.DELIMITED,
          SplitSettings.BUSY ->
          (max, regions) ->
              regions == 0 || regions > 100
                  ? max
                  : Math.min(max, initial * regions * regions * regions);
      case SplitSettings.CONSTANT -> (max, regions) -> max;
      case SplitSettings.DISABLED -> (max, regions) -> Double.POSITIVE_INFINITY;
      default -> throw new IllegalArgumentException(name + " is not modelled");
    };
  }

  /** How the split policy shortens a split point that HBase has chosen. */
  public static SplitRestriction policyRestriction(Settings settings) {
    return switch (settings.get(SplitSettings.POLICY)) {
      case SplitSettings.KEY_PREFIX ->
          SplitRestriction.toLength(settings.get(SplitSettings.POLICY_PREFIX_LENGTH));
      case SplitSettings.DELIMITED ->
          SplitRestriction.before(settings.get(SplitSettings.POLICY_DELIMITER));
      default -> SplitRestriction.NONE;
    };
  }

  /** How the table's restriction then shortens any split point, also one that a user gives. */
  public static SplitRestriction restriction(Settings settings) {
    return switch (settings.get(SplitSettings.RESTRICTION)) {
      case NONE -> SplitRestriction.NONE;
      case KEY_PREFIX -> SplitRestriction.toLength(settings.get(SplitSettings.PREFIX_LENGTH));
      case DELIMITED_KEY_PREFIX -> SplitRestriction.before(settings.get(SplitSettings.DELIMITER));
    };
  }

  /** The TTL is in seconds, and infinite if cells never expire. */
  public static CompactionPolicy compaction(Settings settings, double ttl) {
    String name = settings.get(CompactionSettings.POLICY);
    return switch (name) {
      case CompactionSettings.EXPLORING, CompactionSettings.RATIO_BASED ->
          new SizeTieredCompactionPolicy(settings, ttl, picker(name, settings));
      case CompactionSettings.FIFO ->
          new FifoCompactionPolicy(settings, ttl, picker(name, settings));
      case CompactionSettings.DATE_TIERED ->
          new DateTieredCompactionPolicy(
              settings, ttl, picker(settings.get(DateTieredSettings.WINDOW_POLICY), settings));
      default -> throw new IllegalArgumentException(name + " is not modelled");
    };
  }

  private static FilePicker picker(String policy, Settings settings) {
    SizeLimits limits = new SizeLimits(settings);
    return policy.equals(CompactionSettings.RATIO_BASED)
        ? new RatioPicker(limits)
        : new ExploringPicker(limits);
  }
}
