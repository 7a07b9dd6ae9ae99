package regionsim.imports.logs;

import static org.assertj.core.api.Assertions.assertThat;
import static regionsim.imports.logs.Log.FLUSHER;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import regionsim.imports.history.History;
import regionsim.imports.history.HistoryTotals;
import regionsim.imports.history.LoggedStall;
import regionsim.imports.logs.Log.Name;
import regionsim.imports.observed.LogFigures;
import regionsim.result.Cause;
import regionsim.result.Link;
import regionsim.result.Link.Kind;
import regionsim.scenario.Scenario;
import regionsim.scenarios.ScenarioFile;
import regionsim.studies.findings.RunFinding;

/** The chains, findings and latencies that follow from a log. */
class ExplanationTest {
  private static final Name A = new Name("", 1);
  private static final Name B = new Name("m", 1);
  private static final String PAUSE =
      "Detected pause in JVM or host machine (eg GC): pause of approximately 2500ms";

  private final Log log = new Log("rs1");
  @TempDir private Path folder;

  private History read(Path... others) throws IOException {
    History history =
        RegionServerLogs.read(
            Stream.concat(Stream.of(log.save(folder)), Stream.of(others)).toList(), Log.ZERO, null);
    assertThat(history.unreadable()).isZero();
    return history;
  }

  @Test
  void aStallBehindStoreFilesGoesBackToItsThrottledCompaction() throws IOException {
    log.startCompaction(0, "c", A, "100 M")
        .line(
            1,
            FLUSHER,
            "MemStoreFlusher",
            A.encoded() + " has too many store files(17); delaying flush up to 90000 ms")
        .refuse(5, A)
        .line(
            10,
            "c",
            "PressureAwareThroughputController",
            A.encoded() + "#d#compaction#3 average throughput is 10 MB/second, slept 4 time(s)")
        .endCompaction(10, "c", A, "compaction of 9", "100 M", "10sec")
        .flush(10, 12, FLUSHER, A, "d");
    HistoryTotals totals = HistoryTotals.of(read());

    LoggedStall stall = totals.explained().get(0);
    assertThat(stall.blame().cause()).isEqualTo(Cause.STORE_FILES);
    assertThat(stall.chain())
        .extracting(Link::kind)
        .containsExactly(
            Kind.THROTTLED,
            Kind.REGION_COMPACTING,
            Kind.STORE_FILES,
            Kind.FLUSH_DELAYED,
            Kind.REGION_MEMSTORE,
            Kind.REFUSED);
    assertThat(stall.chain())
        .extracting(Link::value)
        .startsWith(10.0 * (1 << 20), 100.0 * (1 << 20), 17.0);
    assertThat(totals.findings())
        .extracting(RunFinding::kind)
        .containsExactly(RunFinding.Kind.COMPACTION_BEHIND);
  }

  @Test
  void aStallBehindASlowFlushBlamesNoEarlierDelay() throws IOException {
    log.line(
            1,
            FLUSHER,
            "MemStoreFlusher",
            A.encoded() + " has too many store files(17); delaying flush up to 90000 ms")
        .flush(2, 3, FLUSHER, A, "d");
    Log slow = new Log("rs1").flush(20, 30, FLUSHER, A, "d");
    log.lines.add(slow.lines.get(0));
    log.refuse(25, A).lines.addAll(slow.lines.subList(1, slow.lines.size()));

    LoggedStall stall = LoggedStall.in(read()).get(0);
    assertThat(stall.blame().cause()).isEqualTo(Cause.REGION_MEMSTORE);
    assertThat(stall.chain())
        .extracting(Link::kind)
        .containsExactly(Kind.FLUSH_RUNNING, Kind.REGION_MEMSTORE, Kind.REFUSED);
  }

  @Test
  void forcedFlushesAndAHotServerAreFound() throws IOException {
    for (int i = 0; i < 20; i++) {
      log.line(
              2 * i,
              FLUSHER,
              "MemStoreFlusher",
              "Flush of region " + A.full() + " due to global heap pressure.")
          .flush(2 * i, 2 * i + 1, FLUSHER, A, "d");
    }
    Path idle = new Log("rs2").open(1, B).save(folder);
    assertThat(HistoryTotals.of(read(idle)).findings())
        .extracting(RunFinding::kind)
        .containsExactly(RunFinding.Kind.HOT_SERVER, RunFinding.Kind.SMALL_FLUSHES);
  }

  @Test
  void overwrittenCellsAreCountedByTheirHeap() throws IOException {
    log.flush(1, 2, FLUSHER, A, "d");
    Scenario scenario =
        new ScenarioFile(
                Path.of("s.yaml"),
                "{duration: 1h, tables: {t: {}}, workloads: {w: {put: t, rate: 1/s}}}")
            .read(List.of())
            .scenario();
    // The file kept 7 cells, and the MemStore took 1 MB beyond their data.
    double cells = LogFigures.logs(read(), scenario).cells().get(0).cells();
    assertThat(cells).isBetween((1 << 20) / 100.0, (1 << 20) / 72.0);
  }

  @Test
  void slowSyncsAndPausesAreDatedByTheirStartAndOnlyARegionServersCount() throws IOException {
    log.flush(1, 2, FLUSHER, A, "d")
        .line(5, "sync.0", "FSHLog", "Slow sync cost: 250 ms, current pipeline: []")
        .line(9, "JvmPauseMonitor", "JvmPauseMonitor", PAUSE);
    Path master =
        Files.write(
            folder.resolve("hbase-hbase-master-rs1.log"),
            new Log("rs1").line(7, "regionserver/rs1:16020", "JvmPauseMonitor", PAUSE).lines);

    History.Latencies latencies = read(master).latencies();
    assertThat(latencies.slowSyncs().lengths()).containsExactly(new History.Reading(4.75, 0.25));
    assertThat(latencies.pauses().lengths()).containsExactly(new History.Reading(6.5, 2.5));
  }
}
