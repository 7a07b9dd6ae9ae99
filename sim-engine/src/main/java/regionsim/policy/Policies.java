package regionsim.policy;

import regionsim.settings.CompactionSettings;
import regionsim.settings.Settings;
import regionsim.settings.SplitSettings;

/** The modelled policies, by the simple names of HBase's classes. */
public final class Policies {
  private Policies() {}

  public static SplitPolicy split(Settings settings) {
    double initial = settings.get(SplitSettings.INITIAL_SIZE);
    String name = settings.get(SplitSettings.POLICY);
    return switch (name) {
      case "SteppingSplitPolicy" -> (max, regions) -> regions == 1 ? initial : max;
      case "IncreasingToUpperBoundRegionSplitPolicy" ->
          (max, regions) ->
              regions == 0 || regions > 100
                  ? max
                  : Math.min(max, initial * regions * regions * regions);
      case "ConstantSizeRegionSplitPolicy" -> (max, regions) -> max;
      case "DisabledRegionSplitPolicy" -> (max, regions) -> Double.POSITIVE_INFINITY;
      default -> throw new IllegalArgumentException(name + " is not modelled");
    };
  }

  static CompactionPolicy compaction(Settings settings) {
    String name = settings.get(CompactionSettings.POLICY);
    return switch (name) {
      case "ExploringCompactionPolicy" -> new ExploringCompactionPolicy(settings);
      default -> throw new IllegalArgumentException(name + " is not modelled");
    };
  }
}
