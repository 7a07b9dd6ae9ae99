package regionsim.imports.logs;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import regionsim.result.FlushCause;

/** Why a region flushed. The flush's own lines do not say, but its thread and earlier lines do. */
final class FlushAttribution {
  /** The line of a request may be stamped just after the flush that it causes has begun. */
  private static final long SLACK = 20;

  /** A request that meets a flush under way is dropped, unless it is served as that one ends. */
  private static final long FOLLOW_ON = 1000;

  /** The threads that close or open a region. In HBase 1, so do those of splits and merges. */
  private static final Pattern CLOSER = Pattern.compile("^RS_(?:CLOSE|OPEN)|-(?:splits|merges)-");

  private record Request(FlushCause cause, long due, long expires) {}

  private final Map<LoggedRegion, Request> requests = new HashMap<>();

  /** Records a flush that does not wait in the MemStoreFlusher's queue. */
  void forced(LoggedRegion region, FlushCause cause, long time) {
    requests.put(region, new Request(cause, time, Long.MAX_VALUE));
  }

  /** A region is in the queue once, but an urgent request takes the place of a delayed one. */
  void queued(LoggedRegion region, FlushCause cause, long due) {
    Request earlier = requests.get(region);
    if (earlier == null
        || earlier.expires() < due
        || (earlier.cause() == FlushCause.PERIODIC && cause != FlushCause.PERIODIC)) {
      forced(region, cause, due);
    }
  }

  void forget(LoggedRegion region) {
    requests.remove(region);
  }

  FlushCause of(LoggedRegion region, String thread, long start, long end) {
    Request request = requests.remove(region);
    if (request != null && request.due() > start + SLACK) {
      if (request.due() <= end) {
        requests.put(region, new Request(request.cause(), request.due(), end + FOLLOW_ON));
      }
      request = null;
    }
    if (thread.isEmpty() && region.closeAsked != LoggedRegion.NEVER && region.closeAsked <= start) {
      return FlushCause.CLOSE;
    }
    if (!thread.isEmpty() && !thread.startsWith("MemStoreFlusher")) {
      return CLOSER.matcher(thread).find() ? FlushCause.CLOSE : FlushCause.MANUAL;
    }
    // A MemStore that reaches its flush size leaves no line at INFO.
    return request == null || request.expires() < start ? FlushCause.SIZE : request.cause();
  }
}
