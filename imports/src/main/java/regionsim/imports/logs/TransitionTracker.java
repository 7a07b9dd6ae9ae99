package regionsim.imports.logs;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import regionsim.imports.logs.EventCollector.Details;
import regionsim.imports.logs.EventCollector.Gauge;
import regionsim.result.Event;

/** Follows regions as they close and open. One that opens on another server has moved. */
final class TransitionTracker {
  /** A region that stays closed for longer was disabled, or was on a server not seen here. */
  static final long LONGEST = 10 * 60_000;

  /** The Master turns away a server whose clock is further off than this. */
  static final long CLOCK_SKEW = 30_000;

  private final EventCollector collector;

  /** By region, the time at which it opened elsewhere without having closed. */
  private final Map<LoggedRegion, Long> unclosed = new HashMap<>();

  TransitionTracker(EventCollector collector) {
    this.collector = collector;
  }

  /** Counts the regions that opened elsewhere without having closed, as they do after a crash. */
  long openedWithoutClosing() {
    return unclosed.entrySet().stream()
        .filter(open -> open.getKey().isOfUser() && collector.asked.holds(open.getValue()))
        .count();
  }

  void closeAsked(LoggedRegion region, long time, boolean moving) {
    region.closeAsked = time;
    region.moving = moving;
    offline(region, time);
  }

  /** Older versions log no "Closing region", so the request to close calls this too. */
  void offline(LoggedRegion region, long time) {
    region.offline = time;
    region.finalFlushTime = 0;
  }

  void flushed(LoggedRegion region, long start, long end) {
    if (region.offline != LoggedRegion.NEVER) {
      region.finalFlushTime += Math.max(0, end - Math.max(start, region.offline));
    }
  }

  void closed(LoggedRegion region, EventLine line) {
    long time = line.time();
    if (region.offline == LoggedRegion.NEVER) {
      offline(region, time);
    } else if (region.closeAsked != LoggedRegion.NEVER) {
      long closing = Math.max(0, time - region.offline - region.finalFlushTime);
      collector.measure(Gauge.CLOSE_TIME, region, time, closing / 1000.0);
    }
    if (!region.server.equals(line.server()) && region.opened + CLOCK_SKEW >= time) {
      // The new server's clock is behind, so the time offline cannot be told.
      unclosed.remove(region);
      region.firstOpen = region.firstOpen == region.opened ? LoggedRegion.NEVER : region.firstOpen;
      moved(region, line.server(), LoggedRegion.NEVER);
      serve(region);
    } else {
      region.server = line.server();
      region.closed = time;
    }
  }

  void opened(LoggedRegion region, EventLine line) {
    boolean elsewhere = !region.server.equals(line.server());
    if (region.server.isEmpty()) {
      region.firstOpen = line.time();
    } else if (region.closed == LoggedRegion.NEVER && elsewhere) {
      unclosed.put(region, line.time());
    } else if (elsewhere && line.time() - region.closed <= LONGEST) {
      moved(region, region.server, line.time());
    } else if (region.moving) {
      moved(region, region.server, LoggedRegion.NEVER);
    }
    region.server = line.server();
    region.opened = line.time();
    serve(region);
  }

  /** In HBase 1 a RegionServer runs a split or a merge itself, and logs it when it is done. */
  void replaced(
      EventLine line,
      Event.Kind kind,
      List<LoggedRegion> parents,
      List<LoggedRegion> heirs,
      long took) {
    long end = line.time();
    LoggedRegion first = Collections.min(parents, Comparator.comparing(LoggedRegion::key));
    if (kind == Event.Kind.SPLIT && first.closed != LoggedRegion.NEVER) {
      collector.measure(Gauge.OPEN_TIME, first, end, (end - first.closed) / 1000.0);
    }
    for (LoggedRegion parent : parents) {
      parent.replaced = true;
      parent.closed = end;
    }
    heirs.forEach(heir -> heir.firstOpen = end);
    long start =
        LongStream.of(first.splitAsked, first.offline, end - took)
            .filter(time -> time != LoggedRegion.NEVER)
            .min()
            .orElse(end);
    collector.add(start, end, kind, line.server(), first, Details.NONE);
  }

  void moved(LoggedRegion region, String from, long end) {
    collector.add(region.offline, end, Event.Kind.MOVE, from, region, Details.NONE);
  }

  private static void serve(LoggedRegion region) {
    region.closeAsked = LoggedRegion.NEVER;
    region.moving = false;
    region.offline = LoggedRegion.NEVER;
    region.closed = LoggedRegion.NEVER;
  }
}
