package regionsim.policy;

import regionsim.settings.CompactionSettings;
import regionsim.settings.Settings;

/** The limits on a minor compaction's files, from HBase's {@code CompactionConfiguration}. */
final class SizeLimits {
  final int maxFiles;

  /** Below this size the ratio is not tested. */
  final long minSize;

  private final long maxSize;
  private final long offPeakMaxSize;
  private final double ratio;
  private final double offPeakRatio;

  SizeLimits(Settings settings) {
    maxFiles = settings.get(CompactionSettings.MAX_FILES);
    minSize = settings.get(CompactionSettings.MIN_SIZE);
    maxSize = settings.get(CompactionSettings.MAX_SIZE);
    offPeakMaxSize = settings.get(CompactionSettings.OFF_PEAK_MAX_SIZE);
    ratio = settings.get(CompactionSettings.RATIO);
    offPeakRatio = settings.get(CompactionSettings.OFF_PEAK_RATIO);
  }

  long maxSize(boolean offPeak) {
    return offPeak ? offPeakMaxSize : maxSize;
  }

  double ratio(boolean offPeak) {
    return offPeak ? offPeakRatio : ratio;
  }
}
