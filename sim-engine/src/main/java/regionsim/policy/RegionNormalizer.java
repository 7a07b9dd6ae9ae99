package regionsim.policy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import regionsim.settings.MasterSettings;
import regionsim.settings.Settings;

/**
 * Models HBase's {@code SimpleRegionNormalizer}, which splits large regions and merges small ones.
 * It has no target region size or count, and no limit on the size of a round's plans.
 */
public final class RegionNormalizer {
  private static final double DAY = 86_400;

  private final Settings settings;

  /** {@code age} is in seconds; a region in transition is not open. */
  public record RegionSize(long megabytes, double age, boolean open) {}

  /** The regions from index {@code from} up to but not including {@code to}. */
  public record Run(int from, int to) {}

  public RegionNormalizer(Settings table) {
    settings = table;
  }

  /** The indexes of the regions to split. */
  public List<Integer> splits(List<RegionSize> regions) {
    double limit =
        settings.get(MasterSettings.NORMALIZER_SPLITS)
            ? 2 * mean(regions)
            : Double.POSITIVE_INFINITY;
    return IntStream.range(0, regions.size())
        .filter(i -> regions.get(i).open() && (double) regions.get(i).megabytes() > limit)
        .boxed()
        .toList();
  }

  public List<Run> merges(List<RegionSize> regions) {
    long mean = (long) mean(regions);
    List<Run> runs = new ArrayList<>();
    if (!settings.get(MasterSettings.NORMALIZER_MERGES)
        || regions.size() < settings.get(MasterSettings.MERGE_MIN_REGIONS)
        || mean < settings.get(MasterSettings.MERGE_MIN_SIZE_MB)) {
      return runs;
    }
    for (int from = 0; from < regions.size(); ) {
      int to = endOfRun(regions, from, mean);
      if (to - from > 1) {
        runs.add(new Run(from, to));
      }
      from = Math.max(to, from + 1);
    }
    return runs;
  }

  private int endOfRun(List<RegionSize> regions, int from, long mean) {
    long sum = 0;
    int to = from;
    for (; to < regions.size() && mayMerge(regions.get(to)); to++) {
      long size = regions.get(to).megabytes();
      int members = to - from;
      boolean fits =
          (size == 0 || sum + size <= mean)
              && members < settings.get(MasterSettings.MERGE_MAX_REGIONS);
      if (!(members == 0 || (members == 1 && sum == 0) || fits)) {
        break;
      }
      sum += size;
    }
    return to;
  }

  private boolean mayMerge(RegionSize region) {
    return region.open()
        && region.age() > settings.get(MasterSettings.MERGE_MIN_AGE_DAYS) * DAY
        && region.megabytes() >= settings.get(MasterSettings.MERGE_MIN_SIZE_MB);
  }

  private static double mean(List<RegionSize> regions) {
    return regions.stream().mapToLong(RegionSize::megabytes).average().orElse(0);
  }
}
