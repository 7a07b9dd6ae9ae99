package regionsim.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import regionsim.model.Runs;
import regionsim.result.Cause;
import regionsim.result.Event;
import regionsim.result.Operation;
import regionsim.result.ReadWork;
import regionsim.result.Result;
import regionsim.result.Summary;
import regionsim.result.TimeUse;
import regionsim.result.Timeline;
import regionsim.scenario.HardwarePreset;
import regionsim.studies.findings.RunFinding;

/** Scenarios whose right cost is known by arithmetic or from HBase's source. */
class ServerFaultsTest {
  private static final double MB = 1 << 20;

  @Test
  void flushesAndMinorCompactionsDoNotHoldUpPutsOnDisksWithRoom() {
    Result result = fault("puts-on-hdd");
    assertThat(result.summary().compactions().count()).isGreaterThan(1000);
    assertThat(result.spikes().countByCause().keySet()).containsOnly(Cause.SPLIT, Cause.MOVE);
  }

  @Test
  void aSmallTableLiesInThePageCache() {
    Operation gets = last(fault("small-table-on-hdd", "duration=1h", "warm_up=20m"));
    assertThat(gets.work().orElseThrow().cacheHitRate()).isLessThan(0.95);
    assertThat(gets.work().orElseThrow().driveReads()).isZero();
    assertThat(gets.latency().p99()).isLessThan(1 / 150.0);
  }

  @Test
  void aTableThatFitsInTheBucketCacheIsServedFromIt() {
    Operation gets = last(fault("bucket-cache"));
    assertThat(gets.work().orElseThrow().cacheHitRate()).isGreaterThan(0.98);
    assertThat(gets.requests().failed()).isZero();
  }

  @Test
  void indexesThatOutgrowTheCacheCostSeveralReadsAndAreNamed() {
    Result result = fault("index-outgrows-cache", "duration=1m");
    ReadWork work = last(result).work().orElseThrow();
    assertThat(work.indexBytes()).isCloseTo(106 * 1024 * MB, withinPercentage(15));
    assertThat(work.driveReads()).isGreaterThan(2.5);
    assertThat(RunFinding.of(result))
        .extracting(RunFinding::kind)
        .contains(RunFinding.Kind.INDEXES_UNCACHED);
  }

  @Test
  void noMoreRequestsAreInServiceThanThereAreHandlers() {
    Operation puts = last(fault("more-in-service-than-handlers", "duration=30m"));
    double inService = ServerLoads.mean(puts) - puts.time().get(TimeUse.QUEUE);
    assertThat(puts.requests().done() / 1800 / 8 * inService).isBetween(15.0, 30.0);
  }

  /** Each holds the lock through a sync of 0.5 ms, and through its own short read. */
  @Test
  void incrementsOfOneRowRunOneAtATime() {
    Result result = fault("hot-counter", "duration=10m");
    assertThat(result.summary().puts().done() / 600).isBetween(1700.0, 2000.0);
    assertThat(result.spikes().countByCause()).containsOnlyKeys(Cause.ROW_LOCK);
  }

  @Test
  void aCompactionTakesItsTimeByRawBytes() {
    String[] compressed = {
      "hbase.hbase.regionserver.throughput.controller=NoLimitThroughputController",
      "tables.t.families.cf.compression_ratio=0.2",
      "tables.t.existing={regions: [{start: '', size: 8GB, files: 2}]}"
    };
    Event major =
        Runs.events(fault("compression-is-free", compressed), Event.Kind.MAJOR_COMPACTION).get(0);
    assertThat(major.bytesOut() / 0.2 / major.duration()).isBetween(60 * MB, 125 * MB);
  }

  @Test
  void equalLongScansTakeNearlyEqualTimes() {
    Summary.Latency scans = last(fault("long-scans")).latency();
    assertThat(scans.p50()).isBetween(27.0, 90.0);
    assertThat(scans.p99()).isLessThan(1.25 * scans.p50());
  }

  @Test
  void readTrafficIsBytesAndNotSeekTime() {
    Result result = fault("running-cluster", "duration=20m", "warm_up=0s", "cluster.page_cache=0");
    double bytes = 4000 * last(result).work().orElseThrow().diskBytes();
    assertThat(bytes).isPositive();
    assertThat(
            result.timeline().traffic().stream()
                .mapToDouble(Timeline.Traffic::reads)
                .average()
                .orElseThrow())
        .isCloseTo(bytes, withinPercentage(25));
  }

  @Test
  void sixDisksOfFourDecimalTerabytesHoldLessThanTwentyFourBinaryOnes() {
    assertThat(HardwarePreset.HDD.hardware().capacity() / MB / MB)
        .isCloseTo(21.8, withinPercentage(0.2));
  }

  private static Result fault(String name, String... changes) {
    return Runs.run(Path.of("src/test/resources/faults", name + ".yaml"), changes);
  }

  private static Operation last(Result result) {
    return result.operations().get(result.operations().size() - 1);
  }
}
