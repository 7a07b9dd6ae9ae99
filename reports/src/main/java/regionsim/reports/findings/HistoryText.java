package regionsim.reports.findings;

import java.time.Duration;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import regionsim.imports.history.History;
import regionsim.imports.history.HistoryTotals;
import regionsim.result.Event;
import regionsim.result.Summary;
import regionsim.studies.runs.Episodes;
import regionsim.studies.text.Units;

/** What logs showed, in words. */
public final class HistoryText {
  private static final DateTimeFormatter CLOCK =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

  private HistoryText() {}

  public static String outline(History history) {
    return "%s on %s from %s"
        .formatted(
            Units.duration(history.duration()),
            Units.count(history.servers().size(), "server"),
            clock(history, 0));
  }

  /** A second of the history on the logs' own clock. */
  static String clock(History history, double time) {
    return history.start().plus(Duration.ofMillis(Math.round(time * 1000))).format(CLOCK);
  }

  public static String headline(HistoryTotals tally) {
    return tally.stalls().count() == 0 ? "No stall was logged" : "Writes stalled";
  }

  public static String outcome(History history, HistoryTotals tally) {
    Summary.Stalls stalls = tally.stalls();
    String stalled =
        stalls.count() == 0
            ? ""
            : "MemStore limits refused or held writes for %s in %s, first at %s. "
                .formatted(
                    Units.duration(stalls.seconds()),
                    Units.count((double) stalls.count(), "stall"),
                    Units.moment(stalls.first().orElseThrow()));
    String unreadable =
        history.unreadable() == 0
            ? ""
            : " " + Units.count((double) history.unreadable(), "line") + " could not be read.";
    return stalled + "Logs do not tell the load, or how long requests took." + unreadable;
  }

  private static Optional<Fact> waits(String name, History.Waits waits) {
    return waits.lengths().stream()
        .max(Comparator.comparingDouble(History.Reading::value))
        .map(
            longest ->
                new Fact(
                    name,
                    "%s; the longest took %s, at %s"
                        .formatted(
                            Units.count((double) waits.count()),
                            Units.duration(longest.value()),
                            Units.moment(longest.time()))));
  }

  public static List<Fact> totals(History history, HistoryTotals tally) {
    List<Fact> facts = new ArrayList<>();
    facts.add(new Fact("Flushes", TotalsText.flushes(tally.flushes())));
    facts.add(
        new Fact(
            "Compactions",
            TotalsText.compactions(tally.compactions(), tally.writeAmplification())));
    List<Event> delays = history.all(Event.Kind.FLUSH_DELAY);
    if (!delays.isEmpty()) {
      facts.add(
          new Fact(
              "Flush delays",
              Units.count(delays.size()) + ", for " + Units.duration(Episodes.covered(delays))));
    }
    waits("Slow syncs", history.latencies().slowSyncs()).ifPresent(facts::add);
    waits("JVM pauses", history.latencies().pauses()).ifPresent(facts::add);
    int loaded = history.all(Event.Kind.BULK_LOAD).size();
    if (loaded > 0) {
      facts.add(new Fact("Bulk loads", Units.count(loaded, "file")));
    }
    String changes =
        TotalsText.changes(
            tally.splits().count(),
            history.all(Event.Kind.MERGE).size(),
            history.all(Event.Kind.MOVE).size());
    facts.add(
        new Fact(
            "Regions", Units.count(history.regions().size()) + " seen open, after " + changes));
    return facts;
  }
}
