package regionsim.imports.logs;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import regionsim.imports.history.HardwareFit;
import regionsim.imports.history.History;
import regionsim.imports.logs.EventCollector.Gauge;
import regionsim.keys.RowKey;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;

/** Reads log files, of any servers and in any order, into a {@link History}. */
public final class RegionServerLogs {
  private final LogNotes notes = new LogNotes();
  private final EventCollector collector;
  private final LineDispatcher dispatcher;

  private RegionServerLogs(Window asked) {
    collector = new EventCollector(asked);
    dispatcher = new LineDispatcher(collector, notes);
  }

  /**
   * Throws {@link BadInputException} for a file that is no such log.
   *
   * @param from time zero; null for the first line's time
   * @param to the end; null for the last line's time
   */
  public static History read(
      List<Path> files, @Nullable LocalDateTime from, @Nullable LocalDateTime to)
      throws IOException {
    Window asked =
        new Window(
            from == null ? LoggedRegion.NEVER + 1 : LogEntry.millis(from),
            to == null ? Long.MAX_VALUE : LogEntry.millis(to));
    return new RegionServerLogs(asked).read(files, from != null);
  }

  /** What logs add to a scenario: the version, and the regions' start keys by encoded name. */
  public record Survey(History.Version version, Map<String, RowKey> startKeys) {}

  /** Whether a file of any size begins as a log does. */
  public static boolean isLog(Path file) {
    try {
      return LogFile.survey(file).isPresent();
    } catch (BadInputException e) {
      return false;
    }
  }

  /** Reads logs without keeping their events. */
  public static Survey survey(List<Path> files) throws IOException {
    RegionServerLogs logs = new RegionServerLogs(new Window(Long.MAX_VALUE, Long.MAX_VALUE));
    LogMerger merge = new LogMerger(files, logs.notes);
    merge.read(logs.dispatcher::read);
    return new Survey(merge.version.conclude(logs.notes), logs.dispatcher.regions.startKeys());
  }

  private History read(List<Path> files, boolean fromGiven) throws IOException {
    LogMerger merge = new LogMerger(files, notes);
    merge.read(dispatcher::read);
    Map<String, Window> coverage = new TreeMap<>();
    for (Map.Entry<String, Window> log : merge.coverage().entrySet()) {
      for (String server : dispatcher.sharedLogs.of(log.getKey())) {
        coverage.merge(server, log.getValue(), Window::join);
      }
    }
    List<LoggedRegion> regions = dispatcher.regions.ofUsers();
    if (regions.isEmpty() && notes.unreadableCount() == 0) {
      throw new BadInputException(
          new FilePosition(files.get(0) + (files.size() > 1 ? " and the other files" : ""), 0),
          "no line names a region of a user table; "
              + LogFile.ACCEPTED
              + ", at level INFO or DEBUG");
    }
    Window covered =
        coverage.values().stream()
            .reduce(Window::join)
            .orElseThrow(() -> new BadInputException(files.get(0), LogFile.ACCEPTED));
    Window asked = collector.asked;
    if (asked.from() > covered.to() || asked.to() < covered.from() || asked.from() >= asked.to()) {
      throw new BadInputException(
          new FilePosition("--from and --to", 0),
          "choose a span that meets the logs, which go from %s to %s"
              .formatted(LogEntry.clock(covered.from()), LogEntry.clock(covered.to())));
    }
    conclude(coverage, regions);
    long start = fromGiven ? asked.from() : Math.min(covered.from(), collector.earliest());
    if (start < covered.from() - 1000) {
      notes.add("the logs begin only at " + LogEntry.clock(covered.from()) + ", after time zero");
    }
    // An excerpt of one moment still needs a time axis.
    long end = Math.max(start + 1000, Math.min(asked.to(), covered.to()));
    return history(
        new Window(start, end),
        covered,
        merge.version.conclude(notes),
        List.copyOf(coverage.keySet()),
        regions);
  }

  /** Adds what shows only once all lines are read. */
  private void conclude(Map<String, Window> coverage, List<LoggedRegion> regions) {
    for (Map.Entry<String, Window> log : coverage.entrySet()) {
      long end = log.getValue().to();
      if (dispatcher.stalls.stopped(log.getKey(), end) && collector.asked.holds(end)) {
        notes.add(
            "the log of %s ends during a stall or a flush delay, which counts until then"
                .formatted(log.getKey()));
      }
    }
    int gone = 0;
    for (LoggedRegion region : SplitMergeFinder.trace(regions, collector)) {
      if (region.moving) {
        dispatcher.transitions.moved(region, region.server, LoggedRegion.NEVER);
      } else if (collector.asked.holds(region.closed)) {
        gone++;
      }
    }
    if (gone > 0) {
      notes.add(
          "regions that closed and did not open again in these logs: "
              + gone
              + ". A move shows only with the logs of both servers");
    }
    long unclosed = dispatcher.transitions.openedWithoutClosing();
    if (unclosed > 0) {
      notes.add(
          "regions that opened on another server without having closed, as after a crash: "
              + unclosed
              + ". They do not count as moves");
    }
  }

  private History history(
      Window window,
      Window covered,
      History.Version version,
      List<String> servers,
      List<LoggedRegion> regions) {
    long earliest = collector.earliest();
    return new History(
        LogEntry.clock(window.from()),
        window.seconds(window.to()),
        version,
        servers,
        collector.takeEvents(window),
        dispatcher.counts.openAtEnd(regions, window),
        new History.Gauges(
            collector.readings(Gauge.MEMSTORE, window),
            dispatcher.stalls.blockLimit(),
            collector.readings(Gauge.DELAYED_FILES, window),
            dispatcher.counts.storeFiles(window),
            CountTracker.regions(regions, window),
            collector.readings(Gauge.THROTTLED, window)),
        dispatcher.latencies.of(servers, window),
        collector.cells(window),
        new History.Coverage(
            Math.max(0, window.seconds(Math.min(covered.from(), earliest))),
            dispatcher.zone,
            showsRefusals(version)),
        HardwareFit.of(
            collector.flushes,
            collector.compactions,
            values(Gauge.CLOSE_TIME, window),
            values(Gauge.OPEN_TIME, window),
            values(Gauge.THROTTLED, window).size()),
        notes.unreadableCount(),
        notes.all());
  }

  /** Before 1.7, and in early 2, only a log at DEBUG has them. */
  private boolean showsRefusals(History.Version version) {
    boolean atInfo =
        version.versionOne()
            ? version.release().filter(release -> release.startsWith("1.7")).isPresent()
            : dispatcher.showsRefusals;
    return atInfo || dispatcher.stalls.blockLimit() > 0;
  }

  private List<Double> values(Gauge gauge, Window window) {
    return collector.readings(gauge, window).stream().map(History.Reading::value).toList();
  }
}
