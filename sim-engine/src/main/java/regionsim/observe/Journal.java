package regionsim.observe;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import regionsim.clock.Clock;
import regionsim.result.Event;
import regionsim.result.FlushCause;

/** Records each flush, compaction or other work of HBase's when it ends, and keeps totals. */
public final class Journal {

  private static final List<String> FLUSH_NAMES =
      Stream.of(FlushCause.values()).map(cause -> cause.name().toLowerCase(Locale.ROOT)).toList();

  private final Clock clock;
  private final EventList events;
  private final Set<Episode> open = new LinkedHashSet<>();
  private WorkTotals totals;
  private int openStalls;

  public Journal(Clock clock, EventList events) {
    this.clock = clock;
    this.events = events;
    totals = new WorkTotals(clock);
  }

  public void flushed(
      double start,
      Location place,
      String family,
      FlushCause cause,
      double dataSize,
      double length) {
    totals.flushes[cause.ordinal()]++;
    totals.flushedBytes += length;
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
    openStalls++;
    totals.stalled(clock.now());
    return new Episode(Event.Kind.STALL, place, place.table().isEmpty() ? "global" : "memstore");
  }

  public Episode flushDelayed(Location place) {
    return new Episode(Event.Kind.FLUSH_DELAY, place, "");
  }

  /** Ends the run: stalls and delays that are in progress are cut off here and counted. */
  public List<Event> finish() {
    List.copyOf(open).forEach(Episode::end);
    return events.sorted();
  }

  public int eventsKept() {
    return events.size();
  }

  public long eventCount() {
    return events.count();
  }

  public WorkTotals totals() {
    return totals;
  }

  /** Starts the totals anew. A stall in progress counts as one that begins now. */
  public void endWarmUp() {
    totals = new WorkTotals(clock);
    for (int i = 0; i < openStalls; i++) {
      totals.stalled(clock.now());
    }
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
    if (events.countOne()) {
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
      if (kind == Event.Kind.STALL && --openStalls == 0) {
        totals.stalledSeconds.setRate(0);
      }
      add(start, kind, place, "", cause, -1, -1, -1);
    }
  }
}
