package regionsim.cluster;

import java.util.SplittableRandom;
import regionsim.clock.Chore;
import regionsim.clock.Timer;
import regionsim.settings.FlushSettings;

/** The chore that flushes old edits, for one region. It runs only on ticks when it may act. */
final class PeriodicFlush {
  private final Region region;
  private final Chore chore;
  private final Timer timer;
  private final double delayRange;
  private final SplittableRandom delays;

  PeriodicFlush(Region region) {
    this.region = region;
    chore = region.context.chore(region.context.get(FlushSettings.CHECK_PERIOD));
    delayRange = region.context.get(FlushSettings.PERIODIC_DELAY_RANGE);
    delays = region.random("periodic flush");
    timer = region.context.clock().timer(this::check);
  }

  void checkAfter(double time) {
    if (time < Double.POSITIVE_INFINITY && !(timer.isSet() && timer.mark() <= time)) {
      timer.setNoLaterThan(chore.tickAfter(time));
    }
  }

  /** Arranges the next check for the edits that are in the MemStores now. */
  void rearm() {
    for (Store store : region.stores) {
      WalPin pin = store.memStore.pin();
      if (pin != null) {
        checkAfter(
            store.memStore.isOverdue()
                ? region.context.now()
                : pin.time + region.table.flushInterval);
      }
    }
  }

  private void check() {
    for (Store store : region.stores) {
      if (store.memStore.isOverdue()) {
        // The end of the flush that this leads to, or of one that is under way, rearms the timer.
        region.server.flusher.requestPeriodic(region, delays.nextDouble() * delayRange);
        return;
      }
    }
    rearm();
  }
}
