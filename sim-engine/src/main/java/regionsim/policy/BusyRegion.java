package regionsim.policy;

import regionsim.settings.Settings;
import regionsim.settings.SplitSettings;

/** Models the load test of HBase's {@code BusyRegionSplitPolicy} for one region since it opened. */
public final class BusyRegion {
  private final double threshold;
  private final double minAge;
  private final double window;
  private final double opened;
  private Counts windowStart;
  private double lastRate;

  /**
   * A region's counters at a time.
   *
   * @param refused calls that a full MemStore turned away; a batch counts once
   * @param written mutations accepted
   */
  public record Counts(double time, double refused, double written) {}

  public BusyRegion(Settings settings, Counts atOpen) {
    threshold = settings.get(SplitSettings.BUSY_BLOCKED);
    minAge = settings.get(SplitSettings.BUSY_MIN_AGE);
    window = settings.get(SplitSettings.BUSY_WINDOW);
    opened = atOpen.time();
    windowStart = atOpen;
  }

  /** Whether the region should split. As in HBase, a window ends only when this is asked. */
  public boolean check(Counts now) {
    double elapsed = now.time() - windowStart.time();
    double rate =
        (now.refused() - windowStart.refused()) / (now.written() - windowStart.written() + 1e-5);
    if (elapsed >= window) {
      lastRate = rate;
      windowStart = now;
    } else {
      rate = lastRate + (rate - lastRate) * elapsed / window;
    }
    return now.time() - opened >= Math.max(minAge, window) && rate >= threshold;
  }
}
