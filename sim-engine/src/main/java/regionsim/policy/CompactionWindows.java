package regionsim.policy;

import static regionsim.policy.SortedCompactionPolicy.millis;

import regionsim.settings.DateTieredSettings;
import regionsim.settings.Settings;

/** HBase's {@code ExponentialCompactionWindowFactory}: windows that widen into the past. */
final class CompactionWindows {
  private final long base;
  private final int perTier;
  private final long maxTierAge;

  /** A window of time, in epoch milliseconds. */
  record Window(long start, long width) {
    long end() {
      return start + width;
    }
  }

  CompactionWindows(Settings settings) {
    base = millis(settings.get(DateTieredSettings.BASE_WINDOW));
    perTier = settings.get(DateTieredSettings.WINDOWS_PER_TIER);
    maxTierAge = millis(settings.get(DateTieredSettings.MAX_TIER_AGE));
  }

  Window incoming(long now) {
    return new Window(now - Math.floorMod(now, base), base);
  }

  /** A tier ends where a window of the next would end, unless that one would be too old. */
  Window before(Window window, long now) {
    long wider = window.width() * perTier;
    boolean nextTier = window.start() % wider == 0 && window.start() - wider >= now - maxTierAge;
    long width = nextTier ? wider : window.width();
    return new Window(window.start() - width, width);
  }
}
