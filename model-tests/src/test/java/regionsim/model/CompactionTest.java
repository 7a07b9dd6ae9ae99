package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static regionsim.model.Runs.events;
import static regionsim.model.Small.DATA;
import static regionsim.model.Small.MB;
import static regionsim.model.Small.times;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import regionsim.result.Event;
import regionsim.result.Result;

class CompactionTest {
  private static Result run(String... overrides) {
    return Small.run(
        Stream.concat(
                Stream.of(
                    "hbase.regionserver.region.split.policy=DisabledRegionSplitPolicy",
                    "hbase.hregion.memstore.flush.size=10MB"),
                Stream.of(overrides))
            .toArray(String[]::new));
  }

  @Test
  void theThirdFileStartsACompaction() {
    Result result = run("duration=55s");
    assertThat(times(result, Event.Kind.MINOR_COMPACTION)).containsExactly(30.0, 50.0);
    assertThat(result.summary().storeFiles()).isEqualTo(1);
  }

  @Test
  void aFileOutOfRatioIsLeftAlone() {
    // At 50 s the files are 30, 10 and 10, and 30 > 1.2 x 20; at 60 s a fourth brings it in.
    Result result = run("duration=65s", "hbase.hstore.compaction.min.size=1MB");
    assertThat(times(result, Event.Kind.MINOR_COMPACTION)).containsExactly(30.0, 60.0);
    assertThat(events(result, Event.Kind.MINOR_COMPACTION).get(1).filesIn()).isEqualTo(4);
  }

  @Test
  void aThrottledCompactionSleepsForEachWholeSlice() {
    // 27.9MB of output is five whole slices of 5MB, at a second each.
    Result result =
        run(
            "duration=39s",
            "hbase.regionserver.throughput.controller=PressureAwareCompactionThroughputController",
            "hbase.hstore.compaction.throughput.lower.bound=5MB");
    assertThat(events(result, Event.Kind.MINOR_COMPACTION).get(0).duration())
        .isCloseTo(5, within(0.01));
  }

  @Test
  void theLongPoolTakesSmallWorkWhenIdle() {
    Result result =
        run(
            "duration=130s",
            "tables.t.splits={algorithm: HexStringSplit, regions: 3}",
            "cluster.hardware.compaction=2MB/s");
    List<Double> starts = times(result, Event.Kind.MINOR_COMPACTION);
    assertThat(starts.subList(0, 2)).containsExactly(90.0, 90.0);
    assertThat(starts.get(2)).isCloseTo(104, within(0.2));
  }

  @Test
  void aDailyMajorRunsAtItsHourInTheScenariosZone() {
    Result result =
        run(
            "duration=2d",
            "start=2027-01-04T01:00:00+08:00",
            "workloads.w.rate=1/s",
            "actions=[{daily: '03:30', major_compact: t}]");
    assertThat(times(result, Event.Kind.MAJOR_COMPACTION)).containsExactly(9000.0, 95_400.0);
  }

  @Test
  void aPeriodicMajorWaitsForThePeriodAndTheChecker() {
    // Two files, at 10 and 20 s; the checker looks every 10,000 s, from 9,990 s.
    Result result =
        run(
            "duration=3d",
            "hbase.hregion.majorcompaction=1d",
            "hbase.hregion.majorcompaction.jitter=0",
            "hbase.regionserver.optionalcacheflushinterval=0",
            "workloads.w.rate=[{at: 0s, rate: 1024/s}, {at: 25s, rate: 0/s}]");
    assertThat(times(result, Event.Kind.MAJOR_COMPACTION)).containsExactly(89_990.0);
  }

  @Test
  void aCompactionDropsExpiredCells() {
    Result result = run("duration=35s", "tables.t.families.f.ttl=25s");
    assertThat(events(result, Event.Kind.MINOR_COMPACTION).get(0).bytesOut())
        .isCloseTo(25 * 1024 * DATA, withinPercentage(1));
  }

  @Test
  void aWhollyExpiredFileIsDroppedWithoutCompaction() {
    Result result = run("duration=95s", "tables.t.families.f.ttl=15s");
    assertThat(result.summary().compactions().count()).isZero();
    assertThat(result.summary().storeBytes()).isCloseTo(20 * DATA * MB / 1024, withinPercentage(1));
  }

  @Test
  void workloadsWithTheSameKeysOverwriteEachOther() {
    Result result =
        run(
            "duration=16s",
            "tables.t.rowkey='{random(1000)|pad(16)}'",
            "workloads.x={put: t, rate: 1024/s, cells: {f: {size: 913}}}");
    assertThat(result.summary().storeBytes()).isCloseTo(1000 * DATA, withinPercentage(2));
  }
}
