package regionsim.imports.logs;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import regionsim.result.Event;

/** Follows what lasts from one line to another: flush delays, and stalls of regions and servers. */
final class StallTracker {
  /** A handler may log its refusal just after the flush that ended the stall has logged its end. */
  private static final long LATE_REFUSAL = 20;

  private record Open(long since, String server) {}

  private final EventCollector collector;
  private final Map<LoggedRegion, Open> delayed = new LinkedHashMap<>();
  private final Map<LoggedRegion, Open> refusing = new LinkedHashMap<>();
  private final Map<LoggedRegion, Long> flushedAt = new HashMap<>();
  private final Map<String, Long> blocking = new TreeMap<>();
  private final Set<String> everBlocked = new HashSet<>();
  private double blockLimit = -1;

  StallTracker(EventCollector collector) {
    this.collector = collector;
  }

  /** The lowest MemStore limit at which a region refused a write; -1 if none did. */
  double blockLimit() {
    return blockLimit;
  }

  boolean isDelayed(LoggedRegion region) {
    return delayed.containsKey(region);
  }

  void delayed(LoggedRegion region, String server, long since) {
    delayed.putIfAbsent(region, new Open(since, server));
  }

  void refused(EventLine line, LoggedRegion region, double limit) {
    if (region.isOfUser()
        && line.time() > flushedAt.getOrDefault(region, LoggedRegion.NEVER) + LATE_REFUSAL) {
      refusing.putIfAbsent(region, new Open(line.time(), line.server()));
      blockLimit = blockLimit < 0 ? limit : Math.min(blockLimit, limit);
    }
  }

  void flushStarted(LoggedRegion region, long time) {
    end(delayed, region, time, Event.Kind.FLUSH_DELAY, "");
  }

  /** Only the end of a flush frees its memory. */
  void flushFinished(LoggedRegion region, long time) {
    flushedAt.put(region, time);
    end(refusing, region, time, Event.Kind.STALL, "memstore");
  }

  void offline(LoggedRegion region, long time) {
    flushStarted(region, time);
    flushFinished(region, time);
  }

  /** Each handler that is held logs its own start and end. */
  void blocking(String server, long since) {
    everBlocked.add(server);
    blocking.putIfAbsent(server, since);
  }

  /** This tells something new only where the log begins in the middle of a stall. */
  void stillBlocking(String server, long since) {
    if (!everBlocked.contains(server)) {
      blocking(server, since);
    }
  }

  void unblocking(String server, long time) {
    Long since = blocking.remove(server);
    if (since != null) {
      collector.addEpisode(since, time, Event.Kind.STALL, server, null, "global");
    }
  }

  /** Ends the stalls and delays of a server that stops, and returns whether there were any. */
  boolean stopped(String server, long time) {
    List<LoggedRegion> regions =
        Stream.concat(delayed.entrySet().stream(), refusing.entrySet().stream())
            .filter(open -> open.getValue().server().equals(server))
            .map(Map.Entry::getKey)
            .toList();
    boolean any = !regions.isEmpty() || blocking.containsKey(server);
    regions.forEach(region -> offline(region, time));
    unblocking(server, time);
    return any;
  }

  private void end(
      Map<LoggedRegion, Open> all, LoggedRegion region, long time, Event.Kind kind, String cause) {
    Open open = all.get(region);
    if (open != null && open.since() <= time) {
      all.remove(region);
      collector.addEpisode(open.since(), time, kind, open.server(), region, cause);
    }
  }
}
