package regionsim.observe;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import regionsim.clock.Clock;
import regionsim.result.Event;
import regionsim.result.FlushCause;

/** Records each flush, compaction or other work of one server when it ends, and keeps totals. */
public final class Journal {

  private static final List<String> FLUSH_NAMES =
      Stream.of(FlushCause.values()).map(cause -> cause.name().toLowerCase(Locale.ROOT)).toList();

  private final Clock clock;
  private final StallTotals stalls;
  private final List<Event> events = new ArrayList<>();
  private final Set<Episode> open = new LinkedHashSet<>();
  private WorkTotals totals = new WorkTotals();
  private boolean makesEvents;
  private long count;

  Journal(Clock clock, StallTotals stalls) {
    this.clock = clock;
    this.stalls = stalls;
  }

  /** A journal that nobody reads. */
  public static Journal unread() {
    Clock clock = new Clock();
    return new Journal(clock, new StallTotals(clock));
  }

  public void flushed(
      double start,
      Location place,
      String family,
      FlushCause cause,
      double dataSize,
      double length) {
    totals.flushes[cause.ordinal()]++;

    totals.bytesByCause[cause.ordinal()] += length;
    String name = FLUSH_NAMES.get(cause.ordinal());
    add(start, Event.Kind.FLUSH, place, family, name, -1, dataSize, length);
  }

  public void compacted(
      double start,
      Location place,
      String family,
      boolean major,
      int files,
      double read,
      double written) {
    totals.compactions++;
    totals.majors += major ? 1 : 0;
    totals.bytesRead += read;
    totals.bytesWritten += written;
    Event.Kind kind = major ? Event.Kind.MAJOR_COMPACTION : Event.Kind.MINOR_COMPACTION;
    add(start, kind, place, family, "", files, read, written);
  }

  public void expired() {
    totals.expiredFiles++;
  }

  public void split(double offlineSince, Location place) {
    totals.splits++;
    totals.firstSplit = Math.min(totals.firstSplit, offlineSince);
    add(offlineSince, Event.Kind.SPLIT, place, "", "", -1, -1, -1);
  }

  public void moved(double offlineSince, Location place) {
    totals.moves++;
    add(offlineSince, Event.Kind.MOVE, place, "", "", -1, -1, -1);
  }

  public void merged(double offlineSince, Location place) {
    totals.merges++;
    add(offlineSince, Event.Kind.MERGE, place, "", "", -1, -1, -1);
  }

  /** The last of a dead server's regions serves again. */
  public void crashed(double time, Location place) {
    add(time, Event.Kind.CRASH, place, "", "", -1, -1, -1);
  }

  public void bulkLoaded(Location place, String family, double length) {
    totals.bulkLoadedFiles++;
    totals.bulkLoadedBytes += length;
    add(clock.now(), Event.Kind.BULK_LOAD, place, family, "", -1, -1, length);
  }

  /** A stall of a region, or of the whole server if the place names no table. */
  public Episode stalled(Location place) {
    clock.send(stalls::began);
    return new Episode(Event.Kind.STALL, place, place.table().isEmpty() ? "global" : "memstore");
  }

  public Episode flushDelayed(Location place) {
    return new Episode(Event.Kind.FLUSH_DELAY, place, "");
  }

  /** Stalls and delays that are in progress are cut off here and counted. */
  void finish() {
    List.copyOf(open).forEach(Episode::end);
  }

  /** Hands over its events since the last call. */
  void drainInto(EventList all) {
    all.add(events, count);
    events.clear();
    count = 0;
  }

  void setMakesEvents(boolean value) {
    makesEvents = value;
  }

  WorkTotals totals() {
    return totals;
  }

  void endWarmUp() {
    totals = new WorkTotals();
  }

  private void add(
      double start,
      Event.Kind kind,
      Location place,
      String family,
      String cause,
      int files,
      double in,
      double out) {
    count++;
    if (makesEvents) {
      events.add(
          new Event(
              start,
              kind,
              place.server(),
              place.table(),
              place.region(),
              family,
              cause,
              clock.now() - start,
              files,
              in,
              out));
    }
  }

  /** A stall or a flush delay that has begun. */
  public final class Episode {
    private final double start = clock.now();
    private final Event.Kind kind;
    private final Location place;
    private final String cause;

    private Episode(Event.Kind kind, Location place, String cause) {
      this.kind = kind;
      this.place = place;
      this.cause = cause;
      open.add(this);
    }

    public void end() {
      open.remove(this);
      if (kind == Event.Kind.STALL) {
        clock.send(stalls::ended);
      }
      add(start, kind, place, "", cause, -1, -1, -1);
    }
  }
}
