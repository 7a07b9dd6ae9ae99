package regionsim.regionserver;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import regionsim.clock.Chore;
import regionsim.clock.Timer;
import regionsim.env.Environment;
import regionsim.region.FlushRequester;
import regionsim.region.Region;
import regionsim.region.TableDescriptor;
import regionsim.region.UnflushedEdits;
import regionsim.settings.FlushSettings;
import regionsim.wal.Wal;

/**
 * A server's chore that flushes old edits, as HRegionServer.PeriodicMemStoreFlusher. The WAL knows
 * them oldest first, so it looks only at those that are due, and only on ticks when there are some.
 */
final class PeriodicMemStoreFlusher implements FlushRequester.Periodic {
  private final Environment env;
  private final int serverIndex;
  private final Wal<UnflushedEdits> wal;
  private final MemStoreFlusher flusher;
  private final Chore chore;
  private final Timer timer;
  private final List<TableDescriptor> tables;
  private final double delayRange;
  private final SplittableRandom delays;

  /** Regions that are due by their changes, or still due after a flush. */
  private final Set<Region> flagged = new LinkedHashSet<>();

  PeriodicMemStoreFlusher(
      Environment env,
      int serverIndex,
      String server,
      List<TableDescriptor> tables,
      Wal<UnflushedEdits> wal,
      MemStoreFlusher flusher) {
    this.env = env;
    this.serverIndex = serverIndex;
    this.wal = wal;
    this.flusher = flusher;
    chore = env.chore(env.get(FlushSettings.CHECK_PERIOD));
    this.tables = tables;
    delayRange = env.get(FlushSettings.PERIODIC_DELAY_RANGE);
    delays = env.random().of("periodic flush", server);
    timer = env.clock().timer(this::check);
  }

  @Override
  public void checkAtNextTick(Region region) {
    flagged.add(region);
    checkAfter(env.now());
  }

  @Override
  public void checkAfter(double time) {
    if (time < Double.POSITIVE_INFINITY && !(timer.isSet() && timer.mark() <= time)) {
      timer.setNoLaterThan(chore.tickAfter(time));
    }
  }

  private void check() {
    for (Region region : flagged) {
      if (region.server().index() == serverIndex && region.memory.hasOverdueEdits()) {
        request(region);
      }
    }
    flagged.clear();
    double shortestInterval = Double.POSITIVE_INFINITY;
    for (TableDescriptor table : tables) {
      shortestInterval = Math.min(shortestInterval, table.flush().interval());
    }
    for (UnflushedEdits edits : wal.pins()) {
      if (edits.time + shortestInterval > env.now()) {
        checkAfter(edits.time + shortestInterval);
        return;
      }
      if (edits.dueAt > env.now()) {
        checkAfter(edits.dueAt);
      } else if (!edits.isFlushing()) {
        request(edits.region);
      }
    }
  }

  /** If the region is flushing or queued already, the end of that flush flags it again. */
  private void request(Region region) {
    if (!flusher.isQueued(region)) {
      flusher.requestDelayedFlush(region, delays.nextDouble() * delayRange);
    }
  }
}
