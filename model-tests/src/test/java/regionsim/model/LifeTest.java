package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static regionsim.model.Runs.events;
import static regionsim.model.Small.DATA;
import static regionsim.model.Small.MB;
import static regionsim.model.Small.run;
import static regionsim.model.Small.times;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.result.Cause;
import regionsim.result.Event;
import regionsim.result.FinalRegion;
import regionsim.result.Result;
import regionsim.result.Timeline;

/** Existing data, warm-up, loads, durability and disk space. */
class LifeTest {
  private static final String NO_SPLITS =
      "hbase.regionserver.region.split.policy=DisabledRegionSplitPolicy";
  private static final double GB = 1L << 30;

  @Test
  void existingDataHasSplitAsFarAsItWouldHave() {
    Result result =
        run("cluster.servers=4", "tables.t.existing={size: 100GB}", "workloads.w.rate=0/s");
    assertThat(result.regions())
        .hasSize(16)
        .allSatisfy(region -> assertThat(region.bytes()).isCloseTo(6.25 * GB, withinPercentage(1)));
    assertThat(result.summary().compactions().count()).isZero();
  }

  @Test
  void givenRegionsKeepTheirSizesFilesAndServers() {
    Result result =
        run(
            "cluster.servers=2",
            "workloads.w.rate=0/s",
            "tables.t.existing={regions: [{start: '', size: 1GB, files: 2, server: rs2}, {start: c, size: 3GB, files: 4, server: rs2}]}");
    assertThat(result.regions()).extracting(FinalRegion::files).containsExactly(2, 4);
    assertThat(result.regions()).extracting(FinalRegion::server).containsOnly("rs2");
    assertThat(result.regions().get(1).bytes()).isCloseTo(3 * GB, withinPercentage(1));
  }

  @Test
  void aSequenceGoesOnAfterTheExistingRows() {
    Result result = run("tables.t.rowkey='{id|pad(16)}'", "tables.t.existing={size: 30GB}");
    List<Long> puts = result.regions().stream().map(region -> Math.round(region.puts())).toList();
    assertThat(puts).hasSizeGreaterThan(3).containsOnly(0L, 60 * 1024L).endsWith(0L, 60 * 1024L);
  }

  @Test
  void fileAgesSpreadTheFirstWeeksMajorsOverItsDays() {
    Result result =
        run(
            "duration=7d",
            "cluster.servers=10",
            "workloads.w.rate=100/s",
            "tables.t.existing={size: 2TB, age: 200d}");
    Map<Long, Long> byDay =
        events(result, Event.Kind.MAJOR_COMPACTION).stream()
            .collect(
                Collectors.groupingBy(
                    event -> (long) (event.time() / 86_400), Collectors.counting()));
    assertThat(byDay).hasSize(7).allSatisfy((day, count) -> assertThat(count).isBetween(10L, 70L));
  }

  @Test
  void existingDataThatTheKeysCannotHoldIsRefused() {
    assertThatThrownBy(() -> run("tables.t.rowkey='{random(10)}'", "tables.t.existing={size: 1GB}"))
        .hasMessageContaining("does not fit its rowkey");
  }

  @Test
  void aWarmUpIsLeftOutOfTheFiguresAndStaysInTheTimeline() {
    Result result = run("warm_up=20s", "hbase.hregion.memstore.flush.size=4MB");
    assertThat(times(result, Event.Kind.SPLIT)).hasSize(1);
    assertThat(result.summary().splits().count()).isZero();
    assertThat(result.summary().puts().offered()).isCloseTo(40 * 1024, within(0.1));
    assertThat(result.summary().putLatency().max()).isLessThan(0.1);
    assertThat(result.timeline().rows().get(12).latency().spike()).isEqualTo(Cause.SPLIT);
  }

  @Test
  void aLoadGoesAsFastAsItsThreadsAndIsNeverLate() {
    Result result = run("workloads.w.rate=null", "workloads.w.rows=50000", "workloads.w.threads=2");
    assertThat(result.upkeep().loads().get(0).finishedAt().orElseThrow())
        .isCloseTo(50_000 * 0.00104 / 2, withinPercentage(2));
    assertThat(result.summary().puts().done()).isCloseTo(50_000, within(0.1));
    assertThat(result.summary().putLatency().p99()).isLessThan(0.005);
  }

  @Test
  void aLoadThatSkipsTheWalGoesTwiceAsFast() {
    Result result =
        run("workloads.w.rate=null", "workloads.w.rows=50000", "workloads.w.durability=SKIP_WAL");
    assertThat(result.upkeep().loads().get(0).finishedAt().orElseThrow())
        .isCloseTo(50_000 * 0.00052, withinPercentage(2));
  }

  @Test
  void bulkLoadsBypassTheMemStoreAndTheBlockingCount() {
    Result result =
        run(
            NO_SPLITS,
            "hbase.regionserver.compaction.enabled=false",
            "workloads.w=null",
            "workloads.b={bulk_load: t, every: 2s, rate: 1024/s, cells: {f: {size: 913}}}");
    assertThat(result.summary().storeFiles()).isEqualTo(30);
    assertThat(result.upkeep().bulkLoadedBytes()).isCloseTo(60 * 1024 * DATA, withinPercentage(1));
    assertThat(result.summary().flushes().count() + result.summary().stalls().count()).isZero();
  }

  @Test
  void aBulkLoadFlushesTheRegionFirstAndAsksForACompaction() {
    Result result =
        run(
            NO_SPLITS,
            "duration=25s",
            "workloads.b={bulk_load: t, every: 10s, rows: 1000, rowkey: 'b{id}', cells: {f: {size: 913}}}");
    assertThat(times(result, Event.Kind.FLUSH)).containsExactly(10.0, 20.0);
    assertThat(events(result, Event.Kind.MINOR_COMPACTION))
        .extracting(Event::filesIn)
        .containsExactly(4);
  }

  @ParameterizedTest
  @CsvSource({
    "SKIP_WAL, 0.0005, 0",
    "ASYNC_WAL, 0.0005, 3",
    "SYNC_WAL, 0.001, 3",
    "FSYNC_WAL, 0.0011, 3"
  })
  void durabilityDecidesTheWaitAndTheWal(String level, double median, int walFlushes) {
    Result result =
        run(
            NO_SPLITS,
            "workloads.w.durability=" + level,
            "cluster.hardware.iops=30000",
            "hbase.regionserver.hlog.blocksize=8MB",
            "hbase.regionserver.maxlogs=3");
    assertThat(result.summary().putLatency().p50()).isCloseTo(median, withinPercentage(2));
    assertThat(Small.flushes(result)).hasSize(walFlushes);
  }

  @Test
  void aMajorCompactionNeedsSpaceTwiceUntilTheCleanerHasRun() {
    // Committed at 100 s, archived at 120 s, old enough at 420 s, and deleted at 600 s.
    Result result =
        run(
            "duration=20m",
            "cluster.servers=3",
            NO_SPLITS,
            "workloads.w.rate=0/s",
            "tables.t.existing={size: 1GB}",
            "actions=[{at: 100s, major_compact: t}, {at: 0s, balancer: off}]");
    assertThat(
            IntStream.of(90, 110, 590, 610)
                .mapToDouble(
                    second ->
                        Math.rint(result.timeline().rows().get(second).sizes().diskSpace() / GB)))
        .containsExactly(3.0, 6.0, 6.0, 3.0);
  }

  @Test
  void aSplitsParentStaysOnDiskBesideItsDaughters() {
    Result result =
        run(
            "duration=20m",
            "workloads.w.rate=0/s",
            "tables.t.existing={regions: [{start: '', size: 1GB, files: 1}]}",
            "actions=[{at: 100s, split: t}]");
    assertThat(result.upkeep().disk().peak()).isCloseTo(2 * GB, withinPercentage(1));
    assertThat(result.upkeep().disk().atEnd()).isCloseTo(GB, withinPercentage(1));
  }

  @Test
  void theDayTheDiskFillsIsFoundOrProjected() {
    // 82GB a day in three copies on three servers of 1TB: 12.5 days, less the room for compactions.
    String[] filling = {
      "cluster.servers=3",
      "cluster.hardware.capacity=1TB",
      "tables.t.splits={algorithm: HexStringSplit, regions: 300}",
      "duration=14d"
    };
    double full = run(filling).upkeep().disk().fullAt().orElseThrow();
    assertThat(full / 86_400).isBetween(6.0, 13.0);
    filling[3] = "duration=4d";
    assertThat(run(filling).upkeep().disk().projectedFullAt().orElseThrow() / 86_400)
        .isBetween(6.0, 13.5);
  }

  @Test
  void noFullDiskIsProjectedWhereATtlEndsTheGrowthFirst() {
    // 82GB a day would fill 7TB in three months.
    assertThat(run("duration=6h").upkeep().disk().projectedFullAt()).isPresent();
    assertThat(run("duration=6h", "tables.t.families.f.ttl=7d").upkeep().disk().projectedFullAt())
        .isEmpty();
  }

  @Test
  void expiredRowsGiveTheirSpaceBackOnlyWhenTheirFileIsRewritten() {
    Result result =
        run(
            "duration=4d",
            NO_SPLITS,
            "workloads.w.rate=0/s",
            "tables.t.families.f.ttl=2d",
            "hbase.hregion.majorcompaction=0",
            "tables.t.existing={age: 2d, regions: [{start: '', size: 1000MB, files: 1}]}",
            "actions=[{at: 1d, major_compact: t}]");
    List<Timeline.Row> rows = result.timeline().rows();
    assertThat(
            DoubleStream.of(0.9, 1.1, 3.9)
                .map(
                    day ->
                        Math.rint(
                            rows.get((int) (day * 86_400 / result.timeline().step()))
                                    .sizes()
                                    .diskSpace()
                                / MB
                                / 100)))
        .containsExactly(10.0, 5.0, 5.0);
  }
}
