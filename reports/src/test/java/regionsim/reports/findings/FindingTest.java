package regionsim.reports.findings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import regionsim.keys.KeyRange;
import regionsim.keys.RowKey;
import regionsim.reports.Results;
import regionsim.result.Event;
import regionsim.result.FinalRegion;
import regionsim.result.FlushCause;
import regionsim.result.HotRegion;
import regionsim.settings.Settings;
import regionsim.studies.findings.RunFinding.Kind;

class FindingTest {
  private static final double MB = 1 << 20;

  private final Results results = new Results();

  @Test
  void aCalmRunHasNone() {
    assertThat(kinds()).isEmpty();
  }

  @Test
  void smallFlushesNameWhatForcedMostOfThem() {
    results.flushes = Map.of(FlushCause.SIZE, 10L, FlushCause.WAL, 40L, FlushCause.PERIODIC, 5L);
    results.flushedBytes =
        Map.of(FlushCause.SIZE, 1000 * MB, FlushCause.WAL, 80 * MB, FlushCause.PERIODIC, 5 * MB);

    assertThat(only(Kind.SMALL_FLUSHES).evidence())
        .contains(
            "Of 55 flushed files, 40 came from the limit on WAL files (2 MB on average)", "100 MB");
    assertThat(only(Kind.SMALL_FLUSHES).related())
        .contains(new Fact("hbase.regionserver.maxlogs", "32"));

    results.flushedBytes = Map.of(FlushCause.SIZE, 1000 * MB, FlushCause.WAL, 3600 * MB);
    assertThat(kinds()).isEmpty();
  }

  @Test
  void onlyRegionsThatTakeWritesCrowdTheHeap() {
    results.regions.addAll(Collections.nCopies(300, region()));
    assertThat(only(Kind.TOO_MANY_REGIONS).evidence())
        .contains("100 regions on each server", "15.6 MB each", "holds 12 at", "did not reach");

    results.writtenShare = 0.01;
    assertThat(kinds()).isEmpty();
  }

  @Test
  void filesOverTheBlockingCountAreBlamedOnCompactionOnlyIfItQueued() {
    results.files = row -> row < 30 ? 3 : 20;
    assertThat(only(Kind.COMPACTION_BEHIND).title()).isEqualTo("Compaction cannot keep up");
    assertThat(only(Kind.COMPACTION_BEHIND).evidence()).contains("20 files", "16 in 50%");

    results.queue = row -> 0;
    assertThat(only(Kind.COMPACTION_BEHIND).title()).isEqualTo("Store files pile up");
  }

  @Test
  void aQueueThatGrowsIsBehindAndOneThatDrainsIsNot() {
    results.queue = row -> row;
    assertThat(only(Kind.COMPACTION_BEHIND).evidence()).contains("59 compactions waiting", "grew");

    results.queue = row -> 60 - row;
    assertThat(kinds()).isEmpty();
  }

  @Test
  void theWarmUpIsNoEvidence() {
    results.files = row -> row < 30 ? 20 : 3;
    results.warmUp = 30;
    assertThat(kinds()).isEmpty();
  }

  @Test
  void majorsAreAtThePeakOnlyWhereThereIsAQuieterHour() {
    results.duration = 86_400;
    results.rows = 24;
    results.majorTraffic = hour -> hour == 20 ? 50 * MB : 0;
    assertThat(kinds()).isEmpty();

    results.load = hour -> hour >= 18 ? 1 : hour == 3 ? 0.1 : 0.4;
    assertThat(only(Kind.MAJORS_AT_PEAK).evidence())
        .contains(
            "100% of their bytes",
            "50 MB/s at 20:00", "1,000 requests/s", "At 03:00 the load is 100/s");

    results.majorTraffic = hour -> hour == 3 ? 50 * MB : 0;
    assertThat(kinds()).isEmpty();
  }

  @Test
  void disksThatFillWithinYearsHaveTheirDay() {
    results.disk(Double.NaN, 10 * 86_400);
    assertThat(only(Kind.DISK_FILLS).title()).contains("2027-01-14");

    results.disk(Double.NaN, 20 * 365 * 86_400);
    assertThat(kinds()).isEmpty();
  }

  @Test
  void aHotServerIsARegionsFaultIfThatAloneIsTooMuch() {
    results.hottest = 0.8;
    results.hotRegions.add(new HotRegion(region(), 30, 200));
    assertThat(only(Kind.HOT_SERVER).evidence())
        .contains("80% of the writes", "even share is 33.3%");

    results.hotRegions.set(0, new HotRegion(region(), 30, 700));
    assertThat(only(Kind.HOT_REGION).evidence()).contains("rs1, t, first region", "70% of all");
    assertThat(only(Kind.HOT_REGION).related()).contains(new Fact("rowkey", "{time}"));
  }

  @Test
  void onlyAColdTablePinsTheWal() {
    results.tables.add(Results.table("audit", Settings.DEFAULTS));
    results.events.addAll(
        List.of(flush("t", "size", 100), flush("t", "wal", 80), flush("audit", "wal", 60)));
    assertThat(kinds()).isEmpty();

    results.events.set(2, flush("audit", "wal", 1));
    assertThat(only(Kind.WAL_PINNED).title()).isEqualTo("Table audit pins the WAL");
    assertThat(only(Kind.WAL_PINNED).evidence()).contains("1 file of 1 MB", "90 MB");
  }

  private static Event flush(String table, String cause, double megabytes) {
    return new Event(
        1, Event.Kind.FLUSH, "rs1", table, RowKey.EMPTY, "cf", cause, 1, -1, 0, megabytes * MB);
  }

  private static FinalRegion region() {
    return new FinalRegion("t", new KeyRange(RowKey.EMPTY, RowKey.EMPTY), "rs1", 1, 1, MB, 1);
  }

  private List<Kind> kinds() {
    return RunFindingText.of(results.build()).stream().map(RunFindingText::kind).toList();
  }

  private RunFindingText only(Kind kind) {
    assertThat(kinds()).containsExactly(kind);
    return RunFindingText.of(results.build()).get(0);
  }
}
