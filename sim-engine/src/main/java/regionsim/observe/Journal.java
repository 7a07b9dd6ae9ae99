package regionsim.observe;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import regionsim.clock.Clock;
import regionsim.clock.Ramp;
import regionsim.result.Event;
import regionsim.result.FlushCause;
import regionsim.result.Summary;

/** Takes what HBase does, each piece of work when it ends, and keeps the totals. */
public final class Journal {
  private static final FlushCause[] FLUSH_CAUSES = FlushCause.values();
  private static final List<String> FLUSH_NAMES =
      Stream.of(FLUSH_CAUSES).map(cause -> cause.name().toLowerCase(Locale.ROOT)).toList();

  private final Clock clock;
  private final EventList events;
  private final Set<Episode> open = new LinkedHashSet<>();
  private final long[] flushes = new long[FLUSH_CAUSES.length];
  private final Ramp stalledSeconds;
  private double flushedBytes;
  private long compactions;
  private long majors;
  private double bytesRead;
  private double bytesWritten;
  private long splits;
  private double firstSplit = Double.POSITIVE_INFINITY;
  private long moves;
  private long expiredFiles;
  private long stalls;
  private int openStalls;
  private double firstStall = Double.POSITIVE_INFINITY;

  public Journal(Clock clock, @Nullable Consumer<List<Event>> overflow) {
    this.clock = clock;
    events = new EventList(overflow);
    stalledSeconds = new Ramp(clock);
  }

  public void flushed(
      double start, Place place, String family, FlushCause cause, double dataSize, double length) {
    flushes[cause.ordinal()]++;
    flushedBytes += length;
    add(
        start,
        Event.Kind.FLUSH,
        place,
        family,
        FLUSH_NAMES.get(cause.ordinal()),
        -1,
        dataSize,
        length);
  }

  public void compacted(
      double start,
      Place place,
      String family,
      boolean major,
      int files,
      double read,
      double written) {
    compactions++;
    majors += major ? 1 : 0;
    bytesRead += read;
    bytesWritten += written;
    add(
        start,
        major ? Event.Kind.MAJOR_COMPACTION : Event.Kind.MINOR_COMPACTION,
        place,
        family,
        "",
        files,
        read,
        written);
  }

  public void expired() {
    expiredFiles++;
  }

  public void split(double offlineSince, Place place) {
    splits++;
    firstSplit = Math.min(firstSplit, offlineSince);
    add(offlineSince, Event.Kind.SPLIT, place, "", "", -1, -1, -1);
  }

  public void moved(double offlineSince, Place place) {
    moves++;
    add(offlineSince, Event.Kind.MOVE, place, "", "", -1, -1, -1);
  }

  /** A stall of a region, or of the whole server if the place names no table. */
  public Episode stalled(Place place) {
    stalls++;
    openStalls++;
    stalledSeconds.setRate(1);
    firstStall = Math.min(firstStall, clock.now());
    return new Episode(Event.Kind.STALL, place, place.table().isEmpty() ? "global" : "memstore");
  }

  public Episode flushDelayed(Place place) {
    return new Episode(Event.Kind.FLUSH_DELAY, place, "");
  }

  /** Ends the run: stalls and delays that are in progress are cut off here and counted. */
  public List<Event> finish() {
    List.copyOf(open).forEach(Episode::end);
    return events.sorted();
  }

  public long eventCount() {
    return events.count();
  }

  public Summary.Flushes flushes() {
    Map<FlushCause, Long> byCause = new EnumMap<>(FlushCause.class);
    for (FlushCause cause : FLUSH_CAUSES) {
      byCause.put(cause, flushes[cause.ordinal()]);
    }
    return new Summary.Flushes(
        Arrays.stream(flushes).sum(), flushedBytes, Collections.unmodifiableMap(byCause));
  }

  public Summary.Compactions compactions() {
    return new Summary.Compactions(compactions, majors, bytesRead, bytesWritten);
  }

  public Summary.Splits splits() {
    return new Summary.Splits(splits, ifFinite(firstSplit));
  }

  public long expiredFiles() {
    return expiredFiles;
  }

  public long moves() {
    return moves;
  }

  public Summary.Stalls stalls() {
    return new Summary.Stalls(stalls, stalledSeconds.value(), ifFinite(firstStall));
  }

  private static OptionalDouble ifFinite(double time) {
    return Double.isFinite(time) ? OptionalDouble.of(time) : OptionalDouble.empty();
  }

  private void add(
      double start,
      Event.Kind kind,
      Place place,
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
    private final Place place;
    private final String cause;

    private Episode(Event.Kind kind, Place place, String cause) {
      this.kind = kind;
      this.place = place;
      this.cause = cause;
      open.add(this);
    }

    public void end() {
      open.remove(this);
      if (kind == Event.Kind.STALL && --openStalls == 0) {
        stalledSeconds.setRate(0);
      }
      add(start, kind, place, "", cause, -1, -1, -1);
    }
  }
}
