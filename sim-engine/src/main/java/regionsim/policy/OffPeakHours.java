package regionsim.policy;

import regionsim.settings.CompactionSettings;
import regionsim.settings.Settings;

/** HBase's {@code OffPeakHours}: from {@code start} up to {@code end}, perhaps over midnight. */
public record OffPeakHours(int start, int end) {
  public static OffPeakHours of(Settings settings) {
    return new OffPeakHours(
        settings.get(CompactionSettings.OFF_PEAK_START),
        settings.get(CompactionSettings.OFF_PEAK_END));
  }

  public boolean exist() {
    return start != end && Math.min(start, end) >= 0 && Math.max(start, end) < 24;
  }

  public boolean include(int hour) {
    return exist() && Math.floorMod(hour - start, 24) < Math.floorMod(end - start, 24);
  }
}
