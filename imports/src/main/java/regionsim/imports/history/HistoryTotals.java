package regionsim.imports.history;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import regionsim.result.Event;
import regionsim.result.FlushCause;
import regionsim.result.Summary;

/** A history's totals, counted as a run's are. Sizes that the logs do not give add nothing. */
public record HistoryTotals(
    Summary.Flushes flushes,
    Summary.Compactions compactions,
    Summary.Splits splits,
    Summary.Stalls stalls) {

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
    return new HistoryTotals(
        new Summary.Flushes(flushes.size(), sum(flushes, Event::bytesOut), byCause),
        new Summary.Compactions(
            compactions.size(),
            history.all(Event.Kind.MAJOR_COMPACTION).size(),
            sum(compactions, Event::bytesIn),
            sum(compactions, Event::bytesOut)),
        new Summary.Splits(splits.size(), first(splits)),
        new Summary.Stalls(stalls.size(), covered(stalls), first(stalls)));
  }

  /** The bytes that flushes and compactions wrote for each byte flushed; NaN without a flush. */
  public double writeAmplification() {
    return flushes.bytes() > 0 ? 1 + compactions.bytesWritten() / flushes.bytes() : Double.NaN;
  }

  /** The seconds in which at least one of the events, given by start time, was under way. */
  public static double covered(List<Event> events) {
    double total = 0;
    double reached = 0;
    for (Event event : events) {
      double end = event.time() + event.duration();
      total += Math.max(0, end - Math.max(event.time(), reached));
      reached = Math.max(reached, end);
    }
    return total;
  }

  private static double sum(List<Event> events, ToDoubleFunction<Event> bytes) {
    return events.stream().mapToDouble(bytes).filter(value -> value > 0).sum();
  }

  private static OptionalDouble first(List<Event> events) {
    return events.stream().mapToDouble(Event::time).findFirst();
  }
}
