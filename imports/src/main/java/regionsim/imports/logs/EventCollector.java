package regionsim.imports.logs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import regionsim.imports.history.History;
import regionsim.imports.history.History.Reading;
import regionsim.imports.history.WriteTimings.TimedWrite;
import regionsim.keys.RowKey;
import regionsim.result.Event;
import regionsim.scenario.LimitExceededException;

/**
 * Collects events and timings. Events stay drafts to the end, as a region's start key may come only
 * with a later line.
 */
final class EventCollector {
  private static final int MOST_EVENTS = 2_000_000;

  /** The parts of an {@link Event} that depend on its kind; -1 where the logs do not give one. */
  record Details(String family, String cause, int filesIn, double bytesIn, double bytesOut) {
    static final Details NONE = because("");

    static Details because(String cause) {
      return new Details("", cause, -1, -1, -1);
    }
  }

  /** What is measured beside the events. */
  enum Gauge {
    MEMSTORE,
    DELAYED_FILES,
    CLOSE_TIME,
    OPEN_TIME,
    THROTTLED
  }

  private record Draft(
      long start,
      long end,
      Event.Kind kind,
      String server,
      @Nullable LoggedRegion region,
      Details details) {}

  private record Cells(long time, LoggedStore store, long count, double data, double overhead) {}

  private record Measured(long time, double value) {}

  /** The part of the clock that the user asked for. */
  final Window asked;

  /** By table and family: the raw bytes for each byte of its latest flushed file. */
  private final Map<List<String>, Double> expansions = new HashMap<>();

  final List<TimedWrite> flushes = new ArrayList<>();
  final List<TimedWrite> compactions = new ArrayList<>();
  private final List<Cells> cells = new ArrayList<>();
  private final List<Draft> drafts = new ArrayList<>();
  private final Map<Gauge, List<Measured>> gauges = new EnumMap<>(Gauge.class);

  EventCollector(Window asked) {
    this.asked = asked;
  }

  /**
   * Keeps an event that lies wholly in the window, and says whether it did.
   *
   * @param end {@link LoggedRegion#NEVER} if the logs do not give it
   * @param region null for a whole server
   */
  boolean add(
      long start,
      long end,
      Event.Kind kind,
      String server,
      @Nullable LoggedRegion region,
      Details details) {
    if (!asked.holds(start) || end > asked.to() || (region != null && !region.isOfUser())) {
      return false;
    }
    if (drafts.size() == MOST_EVENTS) {
      throw new LimitExceededException(
          "the logs hold more than the limit of 2 million events; choose a part with --from and --to");
    }
    drafts.add(new Draft(start, end, kind, server, region, details));
    return true;
  }

  /** Keeps as much of a stall or a delay as lies in the window. */
  void addEpisode(
      long start,
      long end,
      Event.Kind kind,
      String server,
      @Nullable LoggedRegion region,
      String cause) {
    if (end >= asked.from()) {
      long from = Math.max(start, asked.from());
      add(from, Math.min(end, asked.to()), kind, server, region, Details.because(cause));
    }
  }

  void measure(Gauge gauge, LoggedRegion region, long time, double value) {
    if (asked.holds(time) && region.isOfUser()) {
      gauges.computeIfAbsent(gauge, unused -> new ArrayList<>()).add(new Measured(time, value));
    }
  }

  void countCells(long time, LoggedStore store, long count, double data, double overhead) {
    cells.add(new Cells(time, store, count, data, overhead));
  }

  List<History.FileCells> cells(Window window) {
    return cells.stream()
        .map(
            file ->
                new History.FileCells(
                    window.seconds(file.time()),
                    file.store().region.table,
                    file.store().family,
                    file.count(),
                    file.data(),
                    file.overhead()))
        .toList();
  }

  /** The start of the earliest event, which may be before the first line. */
  long earliest() {
    return drafts.stream().mapToLong(Draft::start).min().orElse(Long.MAX_VALUE);
  }

  List<Reading> readings(Gauge gauge, Window window) {
    return gauges.getOrDefault(gauge, List.of()).stream()
        .sorted(Comparator.comparingLong(Measured::time))
        .map(measured -> new Reading(window.seconds(measured.time()), measured.value()))
        .toList();
  }

  /** Hands the events over, each in place of its draft, so that both are never held at once. */
  List<Event> takeEvents(Window window) {
    drafts.sort(Comparator.comparingLong(Draft::start));
    List<Event> events = new ArrayList<>();
    while (!drafts.isEmpty()) {
      Draft draft = drafts.remove(drafts.size() - 1);
      LoggedRegion region = draft.region();
      Details details = draft.details();
      if (region == null || region.isOfUser()) {
        events.add(
            new Event(
                window.seconds(draft.start()),
                draft.kind(),
                draft.server(),
                region == null ? "" : region.table,
                region == null ? RowKey.EMPTY : region.key(),
                details.family(),
                details.cause(),
                draft.end() < draft.start() ? -1 : (draft.end() - draft.start()) / 1000.0,
                details.filesIn(),
                details.bytesIn(),
                details.bytesOut()));
      }
    }
    Collections.reverse(events);
    return events;
  }

  /** Notes how far a flush compressed a store's cells. A file that grew counts as it is. */
  void noteCompression(LoggedStore store, double data, double fileBytes) {
    if (data > 0 && fileBytes > 0) {
      // A log rounds a file's size by up to 5%, so a smaller difference is no compression.
      double expansion = data > 1.06 * fileBytes ? data / fileBytes : 1;
      expansions.put(List.of(store.region.table, store.family), expansion);
    }
  }

  /** The bytes of a store's file before compression, by which the model counts a thread's speed. */
  double rawBytes(LoggedStore store, double fileBytes) {
    return fileBytes * expansions.getOrDefault(List.of(store.region.table, store.family), 1.0);
  }
}
