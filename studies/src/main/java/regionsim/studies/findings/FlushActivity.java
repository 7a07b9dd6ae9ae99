package regionsim.studies.findings;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import regionsim.result.Event;
import regionsim.result.FlushCause;
import regionsim.result.Result;
import regionsim.scenario.Scenario;
import regionsim.settings.FlushSettings;

/**
 * The flushes of a run or of a real cluster's logs, as the findings on flushes need them.
 *
 * @param events one for each file; empty for a run that kept none
 * @param files by cause
 * @param bytes the files' lengths by cause
 * @param flushSize the lowest of any table; infinite where it is not known
 */
record FlushActivity(
    List<Event> events,
    double seconds,
    Map<FlushCause, Long> files,
    Map<FlushCause, Double> bytes,
    double flushSize) {

  static FlushActivity of(Result result) {
    Scenario scenario = result.scenario();
    return new FlushActivity(
        flushes(result.events(), scenario.warmUp()),
        scenario.duration() - scenario.warmUp(),
        result.summary().flushes().byCause(),
        result.upkeep().flushedBytes(),
        scenario.tables().stream()
            .mapToDouble(table -> table.settings().get(FlushSettings.FLUSH_SIZE).doubleValue())
            .min()
            .orElseThrow());
  }

  static FlushActivity logged(List<Event> events, double seconds) {
    List<Event> flushes =
        flushes(events, 0).stream().filter(flush -> flush.bytesOut() >= 0).toList();
    Map<FlushCause, Long> files = new EnumMap<>(FlushCause.class);
    Map<FlushCause, Double> bytes = new EnumMap<>(FlushCause.class);
    for (Event flush : flushes) {
      FlushCause cause = FlushCause.valueOf(flush.cause().toUpperCase(Locale.ROOT));
      files.merge(cause, 1L, Long::sum);
      bytes.merge(cause, flush.bytesOut(), Double::sum);
    }
    return new FlushActivity(flushes, seconds, files, bytes, Double.POSITIVE_INFINITY);
  }

  long files(FlushCause cause) {
    return files.getOrDefault(cause, 0L);
  }

  long allFiles() {
    return files.values().stream().mapToLong(Long::longValue).sum();
  }

  private static List<Event> flushes(List<Event> events, double from) {
    return events.stream()
        .filter(event -> event.kind() == Event.Kind.FLUSH && event.time() >= from)
        .toList();
  }
}
