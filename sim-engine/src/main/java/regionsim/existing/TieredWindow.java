package regionsim.existing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import regionsim.settings.DateTieredSettings;
import regionsim.settings.Settings;
import regionsim.store.ColumnFamily;

/**
 * A window of date-tiered compaction, in seconds of the run. Windows follow the wall clock, so all
 * stores of a family merge one at the same moment.
 *
 * @param merged when its files become one: once a window of each lower tier has followed it
 */
record TieredWindow(double start, double end, double merged) {
  /** A merge may take more room than the next few, which the servers happen to spread out. */
  private static final int LAST = 4;

  /** Of each tier, the last windows that were merged by a time. */
  static List<TieredWindow> lastMerged(ColumnFamily family, double created, double time) {
    return IntStream.rangeClosed(1, LAST)
        .mapToObj(back -> ofTiers(family, time - created, time, wait -> time - wait, back))
        .flatMap(List::stream)
        .toList();
  }

  /**
   * Of each tier, the window that holds an instant, if it was merged by a time. The widest is last.
   */
  static List<TieredWindow> around(ColumnFamily family, double instant, double time) {
    return ofTiers(family, time - instant, time, wait -> instant, 0);
  }

  /** {@code back} counts the windows before the one that holds the {@code instant} of a wait. */
  private static List<TieredWindow> ofTiers(
      ColumnFamily family, double longestWait, double time, DoubleUnaryOperator instant, int back) {
    Settings settings = family.spec().settings();
    int perTier = settings.get(DateTieredSettings.WINDOWS_PER_TIER);
    double base = settings.get(DateTieredSettings.BASE_WINDOW);
    double epoch = family.wallClock.time(0);
    List<TieredWindow> windows = new ArrayList<>();
    double wait = 0;
    for (double width = base; wait <= longestWait; width *= perTier) {
      boolean tooOld =
          wait > settings.get(DateTieredSettings.MAX_AGE)
              || wait + width > settings.get(DateTieredSettings.MAX_TIER_AGE);
      if (width > base && tooOld) {
        break;
      }
      double start =
          epoch + width * (Math.floor((instant.applyAsDouble(wait) - epoch) / width) - back);
      if (start + width + wait <= time) {
        windows.add(new TieredWindow(start, start + width, start + width + wait));
      }
      if (perTier == 1) {
        break;
      }
      wait += width > base ? width : 0;
    }
    return windows;
  }
}
