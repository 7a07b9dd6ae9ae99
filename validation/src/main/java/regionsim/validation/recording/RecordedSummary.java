package regionsim.validation.recording;

import static regionsim.validation.recording.FinishedRequests.rounded;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import regionsim.result.Event;
import regionsim.result.Event.Kind;
import regionsim.result.FinalRegion;
import regionsim.result.FlushCause;
import regionsim.scenario.Read;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.studies.runs.Episodes;
import regionsim.studies.text.Words;
import regionsim.validation.accuracy.OwnFigures;
import regionsim.validation.load.Driver;
import regionsim.validation.load.Outcomes.Outcome;
import regionsim.validation.probe.Probe;
import regionsim.validation.probe.RecordedEvents;

/** The totals of a real run, under the keys that a simulated run's summary.json has. */
record RecordedSummary(
    Scenario scenario,
    List<Outcome> puts,
    List<Event> events,
    List<FinalRegion> regions,
    Map<String, Long> putsByServer,
    OwnFigures own) {
  /** A put counts towards {@code slow_share} if it takes more than so many seconds. */
  private static final double SLOW = 1;

  static RecordedSummary of(Scenario scenario, Driver driver, Probe probe) {
    List<Outcome> puts = driver.outcomes(workload -> workload.reads().isEmpty());
    Map<String, Double> filesPerRead = new HashMap<>();
    for (Workload workload : scenario.workloads()) {
      for (Read read : workload.reads()) {
        long done = new FinishedRequests(driver.outcomes(workload::equals)).done;
        filesPerRead.put(read.name(), (double) probe.filesRead(read.name()) / Math.max(1, done));
      }
    }
    List<Event> events = probe.recorded.events();
    OwnFigures own =
        new OwnFigures(
            events,
            probe.regions(),
            (double) new FinishedRequests(puts).failed,
            probe.recorded.counted(RecordedEvents.Count.EXPIRED_FILES),
            filesPerRead);
    return new RecordedSummary(scenario, puts, events, probe.regions(), probe.putsByServer(), own);
  }

  ObjectNode json() {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    requests(json);
    work(json);
    json.putObject("splits").put("count", all(Kind.SPLIT).size()).put("first_s", first(Kind.SPLIT));
    json.put("moves", all(Kind.MOVE).size());
    json.putObject("stalls")
        .put("count", all(Kind.STALL).size())
        .put("seconds", rounded(Episodes.covered(all(Kind.STALL))))
        .put("first_s", first(Kind.STALL));
    json.put("regions", regions.size())
        .put("store_files", regions.stream().mapToInt(FinalRegion::files).sum())
        .put("store_bytes", (long) regions.stream().mapToDouble(FinalRegion::bytes).sum());
    var served = putsByServer.values().stream().mapToLong(Long::longValue).summaryStatistics();
    json.put("hottest_server_share", ratio(served.getMax(), served.getSum()));
    ObjectNode figures = json.putObject("own");
    own.in(scenario).forEach((name, value) -> figures.put(name, rounded(value)));
    return json;
  }

  private void requests(ObjectNode json) {
    FinishedRequests ended = new FinishedRequests(puts);
    long slow =
        puts.stream()
            .filter(put -> Math.min(put.end(), scenario.duration()) - put.due() > SLOW)
            .count();
    json.putObject("puts")
        .put("offered", puts.size())
        .put("done", ended.done)
        .put("failed", ended.failed)
        .put("slow_share", ratio(slow, puts.size()));
    json.putObject("put_latency_ms")
        .put("p50", ended.millis(0.5))
        .put("p99", ended.millis(0.99))
        .put("p999", ended.millis(0.999))
        .put("max", ended.millis(1));
  }

  private void work(ObjectNode json) {
    List<Event> flushes = all(Kind.FLUSH);
    List<Event> compactions = all(Kind.MINOR_COMPACTION, Kind.MAJOR_COMPACTION);
    long flushed = sum(flushes, Event::bytesOut);
    long rewritten = sum(compactions, Event::bytesOut);
    ObjectNode byCause =
        json.putObject("flushes")
            .put("count", flushes.size())
            .put("bytes", flushed)
            .putObject("by_cause");
    for (FlushCause cause : FlushCause.values()) {
      byCause.put(Words.of(cause), 0);
    }
    flushes.forEach(flush -> byCause.put(flush.cause(), byCause.path(flush.cause()).asInt() + 1));
    json.putObject("compactions")
        .put("count", compactions.size())
        .put("major", all(Kind.MAJOR_COMPACTION).size())
        .put("bytes_read", sum(compactions, Event::bytesIn))
        .put("bytes_written", rewritten);
    json.put("write_amplification", ratio(flushed + rewritten, flushed));
  }

  private List<Event> all(Kind... kinds) {
    return events.stream().filter(event -> List.of(kinds).contains(event.kind())).toList();
  }

  private @Nullable BigDecimal first(Kind kind) {
    return all(kind).stream().map(event -> rounded(event.time())).findFirst().orElse(null);
  }

  private static long sum(List<Event> some, ToDoubleFunction<Event> bytes) {
    return (long) some.stream().mapToDouble(bytes).sum();
  }

  private static BigDecimal ratio(long part, long whole) {
    return rounded(whole == 0 ? 0 : (double) part / whole);
  }
}
