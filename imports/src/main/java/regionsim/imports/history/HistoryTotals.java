package regionsim.imports.history;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import regionsim.result.Cause;
import regionsim.result.Event;
import regionsim.result.FlushCause;
import regionsim.result.Summary;
import regionsim.studies.findings.RunFinding;
import regionsim.studies.runs.Episodes;

/**
 * A history's totals, counted as a run's are. Sizes that the logs do not give add nothing. Its
 * stalls come with their chains, and its findings are those of a run.
 */
public record HistoryTotals(
    Summary.Flushes flushes,
    Summary.Compactions compactions,
    Summary.Splits splits,
    Summary.Stalls stalls,
    List<LoggedStall> explained,
    List<RunFinding> findings) {

  public static HistoryTotals of(History history) {
    List<Event> flushes = history.all(Event.Kind.FLUSH);
    Map<FlushCause, Long> byCause = new EnumMap<>(FlushCause.class);
    for (FlushCause cause : FlushCause.values()) {
      byCause.put(
          cause,
          flushes.stream().filter(flush -> flush.cause().equalsIgnoreCase(cause.name())).count());
    }
    List<Event> compactions = history.all(Event.Kind.MINOR_COMPACTION, Event.Kind.MAJOR_COMPACTION);
    List<Event> splits = history.all(Event.Kind.SPLIT);
    List<Event> stalls = history.all(Event.Kind.STALL);
    List<LoggedStall> explained = LoggedStall.in(history);
    return new HistoryTotals(
        new Summary.Flushes(flushes.size(), sum(flushes, Event::bytesOut), byCause),
        new Summary.Compactions(
            compactions.size(),
            history.all(Event.Kind.MAJOR_COMPACTION).size(),
            sum(compactions, Event::bytesIn),
            sum(compactions, Event::bytesOut)),
        new Summary.Splits(splits.size(), first(splits)),
        new Summary.Stalls(stalls.size(), Episodes.covered(stalls), first(stalls)),
        explained,
        findings(history, explained));
  }

  private static List<RunFinding> findings(History history, List<LoggedStall> stalls) {
    // A delay's count is of all the region's stores, so it only serves where nothing else does.
    double mostFiles =
        Math.max(
            highest(history.gauges().storeFiles()),
            history.gauges().storeFiles().isEmpty() ? highest(history.gauges().delayedFiles()) : 0);
    return RunFinding.logged(
        history.events(),
        history.duration(),
        history.servers().size(),
        (int) mostFiles,
        stalls.stream().filter(stall -> stall.blame().cause() == Cause.STORE_FILES).count());
  }

  private static double highest(List<History.Reading> readings) {
    return readings.stream().mapToDouble(History.Reading::value).max().orElse(0);
  }

  /** The bytes that flushes and compactions wrote for each byte flushed; NaN without a flush. */
  public double writeAmplification() {
    return flushes.bytes() > 0 ? 1 + compactions.bytesWritten() / flushes.bytes() : Double.NaN;
  }

  private static double sum(List<Event> events, ToDoubleFunction<Event> bytes) {
    return events.stream().mapToDouble(bytes).filter(value -> value > 0).sum();
  }

  private static OptionalDouble first(List<Event> events) {
    return events.stream().mapToDouble(Event::time).findFirst();
  }
}
