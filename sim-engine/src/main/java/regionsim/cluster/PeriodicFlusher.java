package regionsim.cluster;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import regionsim.clock.Chore;
import regionsim.clock.Timer;
import regionsim.settings.FlushSettings;

/**
 * A server's chore that flushes old edits. The WAL knows them oldest first, so it looks only at
 * those that are due, and only on ticks when there are some.
 */
final class PeriodicFlusher {
  private final Context context;
  private final RegionServer server;
  private final Chore chore;
  private final Timer timer;
  private final List<Table> tables;
  private final double delayRange;
  private final SplittableRandom delays;

  /** Regions that are due by their changes, or still due after a flush. */
  private final Set<Region> flagged = new LinkedHashSet<>();

  PeriodicFlusher(Context context, RegionServer server, List<Table> tables) {
    this.context = context;
    this.server = server;
    chore = context.chore(context.get(FlushSettings.CHECK_PERIOD));
    this.tables = tables;
    delayRange = context.get(FlushSettings.PERIODIC_DELAY_RANGE);
    delays = context.random().of("periodic flush", server.name);
    timer = context.clock().timer(this::check);
  }

  /** A MemStore has had its first edit. */
  void edited(Table table) {
    checkAfter(context.now() + table.flushInterval);
  }

  void checkAtNextTick(Region region) {
    flagged.add(region);
    checkAfter(context.now());
  }

  private void checkAfter(double time) {
    if (time < Double.POSITIVE_INFINITY && !(timer.isSet() && timer.mark() <= time)) {
      timer.setNoLaterThan(chore.tickAfter(time));
    }
  }

  private void check() {
    for (Region region : flagged) {
      if (region.server.index == server.index && region.hasOverdueEdits()) {
        request(region);
      }
    }
    flagged.clear();
    double shortestInterval = Double.POSITIVE_INFINITY;
    for (Table table : tables) {
      shortestInterval = Math.min(shortestInterval, table.flushInterval);
    }
    for (WalPin pin : server.wal.pins()) {
      if (pin.time + shortestInterval > context.now()) {
        checkAfter(pin.time + shortestInterval);
        return;
      }
      if (pin.dueAt > context.now()) {
        checkAfter(pin.dueAt);
      } else if (!pin.isTaken()) {
        request(pin.store.region);
      }
    }
  }

  /** If the region is flushing or queued already, the end of that flush flags it again. */
  private void request(Region region) {
    if (region.queuedFlush == null) {
      server.flusher.requestPeriodic(region, delays.nextDouble() * delayRange);
    }
  }
}
