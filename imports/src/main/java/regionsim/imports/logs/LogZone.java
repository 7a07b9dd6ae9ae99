package regionsim.imports.logs;

import java.time.ZoneOffset;
import java.util.Optional;

/** Logs name no zone, but a line that holds a time since the epoch tells theirs. */
final class LogZone {
  private static final long QUARTER_HOUR = 15 * 60_000;
  private static final long FURTHEST = 14 * 3_600_000;

  /** A roll is logged within this many milliseconds of its new file's name. */
  private static final long SOON = 60_000;

  private LogZone() {}

  /** Empty if there is no such time, or if it is no zone's. */
  static Optional<ZoneOffset> of(long logged, String epochMillis) {
    if (epochMillis.isEmpty()) {
      return Optional.empty();
    }
    long ahead = logged - Long.parseLong(epochMillis);
    long zone = Math.round((double) ahead / QUARTER_HOUR) * QUARTER_HOUR;
    return Math.abs(zone) <= FURTHEST && Math.abs(ahead - zone) <= SOON
        ? Optional.of(ZoneOffset.ofTotalSeconds((int) (zone / 1000)))
        : Optional.empty();
  }
}
