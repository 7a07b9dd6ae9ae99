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
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;

/** The way in: log files, of any servers and in any order, to a history. */
public final class RegionServerLogs {
  private final Notes notes = new Notes();
  private final Ledger ledger;
  private final Interpreter interpreter;

  private RegionServerLogs(Window asked) {
    ledger = new Ledger(asked);
    interpreter = new Interpreter(ledger, notes);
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
            from == null ? Region.NEVER + 1 : Entry.millis(from),
            to == null ? Long.MAX_VALUE : Entry.millis(to));
    return new RegionServerLogs(asked).read(files, from != null);
  }

  private History read(List<Path> files, boolean fromGiven) throws IOException {
    Merge merge = new Merge(files, notes);
    merge.read(interpreter::read);
    Map<String, Window> coverage = new TreeMap<>();
    merge
        .coverage()
        .forEach(
            (log, window) ->
                interpreter
                    .housemates
                    .of(log)
                    .forEach(server -> coverage.merge(server, window, Window::join)));
    List<Region> regions = interpreter.regions.ofUsers();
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
            .orElseThrow(
                () ->
                    new BadInputException(
                        new FilePosition(files.get(0).toString(), 0), LogFile.ACCEPTED));
    Window asked = ledger.asked;
    if (asked.from() > covered.to() || asked.to() < covered.from() || asked.from() >= asked.to()) {
      throw new BadInputException(
          new FilePosition("--from and --to", 0),
          "choose a span that meets the logs, which go from %s to %s"
              .formatted(Entry.clock(covered.from()), Entry.clock(covered.to())));
    }
    conclude(coverage, regions);
    long start = fromGiven ? asked.from() : Math.min(covered.from(), ledger.earliest());
    if (start < covered.from() - 1000) {
      notes.add("the logs begin only at " + Entry.clock(covered.from()) + ", after time zero");
    }
    // An excerpt of one moment still needs a time axis.
    long end = Math.max(start + 1000, Math.min(asked.to(), covered.to()));
    return history(new Window(start, end), List.copyOf(coverage.keySet()), regions);
  }

  /** Adds what shows only once all lines are read. */
  private void conclude(Map<String, Window> coverage, List<Region> regions) {
    coverage.forEach(
        (server, window) -> {
          if (interpreter.stalls.stopped(server, window.to()) && ledger.asked.holds(window.to())) {
            notes.add(
                "the log of "
                    + server
                    + " ends during a stall or a flush delay, which counts until then");
          }
        });
    int gone = 0;
    for (Region region : Lineage.trace(regions, ledger)) {
      if (region.moving) {
        interpreter.transitions.moved(region, region.server, Region.NEVER);
      } else if (ledger.asked.holds(region.closed)) {
        gone++;
      }
    }
    if (gone > 0) {
      notes.add(
          "regions that closed and did not open again in these logs: "
              + gone
              + ". A move shows only with the logs of both servers");
    }
    long unclosed = interpreter.transitions.openedWithoutClosing();
    if (unclosed > 0) {
      notes.add(
          "regions that opened on another server without having closed, as after a crash: "
              + unclosed
              + ". They do not count as moves");
    }
  }

  private History history(Window window, List<String> servers, List<Region> regions) {
    return new History(
        Entry.clock(window.from()),
        window.seconds(window.to()),
        servers,
        ledger.takeEvents(window),
        interpreter.census.openAtEnd(regions, window),
        new History.Gauges(
            ledger.readings(Ledger.Gauge.MEMSTORE, window),
            interpreter.stalls.blockLimit(),
            ledger.readings(Ledger.Gauge.DELAYED_FILES, window),
            interpreter.census.storeFiles(window),
            Census.regions(regions, window)),
        HardwareFit.of(
            ledger.flushes,
            ledger.compactions,
            values(Ledger.Gauge.CLOSE_TIME, window),
            values(Ledger.Gauge.OPEN_TIME, window),
            values(Ledger.Gauge.THROTTLED, window).size()),
        notes.unreadableCount(),
        notes.all());
  }

  private List<Double> values(Ledger.Gauge gauge, Window window) {
    return ledger.readings(gauge, window).stream().map(History.Reading::value).toList();
  }
}
