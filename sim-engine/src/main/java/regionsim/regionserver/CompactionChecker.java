package regionsim.regionserver;

import java.util.List;
import regionsim.clock.Chore;
import regionsim.clock.Timer;
import regionsim.env.Environment;
import regionsim.region.OnlineRegions;
import regionsim.region.Region;
import regionsim.settings.CompactionSettings;
import regionsim.settings.Settings;
import regionsim.store.ColumnFamily;
import regionsim.store.Store;

/**
 * A server's chore that looks for stores to compact, as HRegionServer.CompactionChecker. Each
 * family says at which of its ticks.
 */
final class CompactionChecker {
  private final Environment env;
  private final List<ColumnFamily> families;
  private final OnlineRegions regions;
  private final CompactionScheduler compactions;
  private final Timer next;
  private Chore chore;

  /** The number of the next tick. Tick 1 is at the server's start. */
  private long tick;

  CompactionChecker(
      Environment env,
      List<ColumnFamily> families,
      OnlineRegions regions,
      CompactionScheduler compactions) {
    this.env = env;
    this.families = families;
    this.regions = regions;
    this.compactions = compactions;
    next = env.clock().timer(this::check);
    chore = env.chore(env.get(CompactionSettings.CHECK_PERIOD));
    resume();
  }

  void reconfigure(Settings site) {
    chore = new Chore(chore.start(), site.get(CompactionSettings.CHECK_PERIOD));
    resume();
  }

  private void resume() {
    tick = Math.round((chore.tickAfter(env.now()) - chore.start()) / chore.period());
    schedule();
  }

  private void schedule() {
    long due = Long.MAX_VALUE;
    for (ColumnFamily family : families) {
      int multiplier = family.config().checkMultiplier();
      due = Math.min(due, (tick / multiplier + 1) * multiplier);
    }
    tick = due;
    next.set(chore.start() + (double) (tick - 1) * chore.period());
  }

  private void check() {
    env.clock().spend(regions.count());
    for (Region region : regions.all()) {
      for (Store store : region.stores) {
        if (tick % store.family.config().checkMultiplier() != 0) {
          continue;
        }
        if (store.needsCompaction()) {
          compactions.requestCompaction(region, store);
        } else if (store.isMajorDue()) {
          compactions.requestMajor(region, store, false);
        }
      }
    }
    schedule();
  }
}
