package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static regionsim.model.Runs.events;
import static regionsim.model.Small.DATA;
import static regionsim.model.Small.times;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import regionsim.result.Cause;
import regionsim.result.Event;
import regionsim.result.FinalRegion;
import regionsim.result.Result;
import regionsim.result.Spike;
import regionsim.result.Timeline;
import regionsim.result.Upkeep;

class ActionTest {
  /** Twelve regions on three servers, unless overridden. */
  private static Result run(String actions, String... overrides) {
    return Small.run(
        Stream.concat(
                Stream.of(
                    "cluster.servers=3",
                    "tables.t.splits={algorithm: HexStringSplit, regions: 12}",
                    "actions=[" + actions + "]"),
                Stream.of(overrides))
            .toArray(String[]::new));
  }

  private static Map<String, Long> regionsByServer(Result result) {
    return result.regions().stream()
        .collect(Collectors.groupingBy(FinalRegion::server, Collectors.counting()));
  }

  @Test
  void theBalancerFillsAnAddedServerAtItsNextRun() {
    Result result = run("{at: 10s, add_servers: 1}", "duration=10m");
    assertThat(times(result, Event.Kind.MOVE).get(0)).isCloseTo(304.2, within(0.1));
    assertThat(regionsByServer(result).get("rs4")).isBetween(2L, 4L);
  }

  @Test
  void aBalancerThatIsOffLeavesItEmpty() {
    assertThat(
            run("{at: 5s, balancer: off}, {at: 10s, add_servers: 1}", "duration=10m")
                .summary()
                .moves())
        .isZero();
  }

  @Test
  void balancingByTableSpreadsATableThatTheClusterAsAWholeTolerates() {
    String[] lumped = {
      "duration=10m",
      "hbase.master.balancer.stochastic.tableSkewCost=0",
      "tables.t.splits={algorithm: HexStringSplit, regions: 300}",
      "tables.u={rowkey: '{id}', families: {f: {}}, existing: {regions: [{start: '', size: 0, server: rs1}, {start: a, size: 0, server: rs1}, {start: b, size: 0, server: rs1}]}}",
      "workloads.x={put: u, rate: 0/s, cells: {f: {size: 1}}}"
    };
    assertThat(run("{at: 5s, balancer: on}", lumped).summary().moves()).isZero();
    assertThat(events(run("{at: 5s, balancer: by_table}", lumped), Event.Kind.MOVE))
        .extracting(Event::table)
        .containsExactly("u", "u");
  }

  @Test
  void aDrainMovesEveryRegionOffAndLosesNothing() {
    Result result = run("{at: 10s, drain: rs2}");
    assertThat(regionsByServer(result)).isEqualTo(Map.of("rs1", 6L, "rs3", 6L));
    assertThat(result.summary().moves()).isEqualTo(4);
    assertThat(result.timeline().rows().get(59).sizes().servers()).isEqualTo(2);
    assertThat(result.summary().putLatency().max()).isLessThan(1.2);
  }

  @Test
  void aCrashTakesItsRegionsOfflineUntilTheyHaveReplayedElsewhere() {
    Result result =
        run("{at: 30s, crash: rs2}", "duration=5m", "cluster.hardware.compaction=10MB/s");
    Upkeep.Crash crash = result.upkeep().crashes().get(0);
    assertThat(crash.detection()).isEqualTo(90);
    // A third of 30 s of entries of 1,007 bytes, in one file: the lease, a dispatch and a second.
    assertThat(crash.walBytes()).isCloseTo(10 * 1024 * 1007, withinPercentage(1));
    assertThat(crash.walSplitting()).isCloseTo(4 + 0.15 + 0.98, within(0.01));
    assertThat(crash.reopening()).isBetween(0.4, 0.8);
    assertThat(
            Small.flushes(result).stream()
                .filter(flush -> flush.time() < 130)
                .mapToDouble(Event::bytesIn)
                .sum())
        .isCloseTo(10 * 1024 * DATA, withinPercentage(0.1));
    assertThat(regionsByServer(result)).doesNotContainKey("rs2");
    // Offline for 96 s, so the first puts get in with their retry at 108 s.
    Spike spike = result.spikes().worst().get(0);
    assertThat(spike.blame().cause()).isEqualTo(Cause.CRASH);
    assertThat(spike.max()).isCloseTo(108.1, withinPercentage(2));
  }

  @Test
  void aCrashLosesEditsThatSkippedTheWal() {
    Result result = run("{at: 30s, crash: rs2, detection: 1s}", "workloads.w.durability=SKIP_WAL");
    assertThat(result.upkeep().crashes().get(0).walBytes()).isZero();
    assertThat(Small.flushes(result)).isEmpty();
  }

  @Test
  void readsOfARegionThatHasMovedFetchItsBlocksFromOtherServers() {
    String[] reads = {
      "cluster.servers=12",
      "hfile.block.cache.size=0",
      "tables.t.splits=null",
      "tables.t.existing={size: 200MB}",
      "workloads.w.rate=0/s",
      "workloads.r={get: t, rate: 100/s}"
    };
    List<Timeline.Latency> rows = run("{at: 30s, move: t}", reads).operations().get(1).rows();
    // Nine of the other eleven servers have no copy, and a call takes 0.5 ms. One fetches 128KB
    // of bloom filter and one 64KB of data, over a link of 10Gbit/s.
    assertThat(rows.get(50).p50() - rows.get(20).p50())
        .isCloseTo(9 / 11.0 * (0.001 + 192 * 1024 / 1.25e9), withinPercentage(10));
  }

  @Test
  void regionsSplitMergeAndMoveOnCommand() {
    Result result =
        run(
            "{at: 5s, flush: t}, {at: 10s, split: t, key: '01'}, {at: 20s, merge: t, key: '8'}, {at: 30s, move: t, key: ff, to: rs1}, {at: 40s, move: t, key: ff, to: rs2}");
    assertThat(result.regions())
        .extracting(region -> region.range().start().toString())
        .hasSize(12)
        .contains("01")
        .doesNotContain("95555553");
    assertThat(result.upkeep().merges()).isEqualTo(1);
    assertThat(result.regions().get(11).server()).isEqualTo("rs2");
    assertThat(result.spikes().countByCause()).containsKeys(Cause.SPLIT, Cause.MERGE, Cause.MOVE);
    assertThat(events(result, Event.Kind.MINOR_COMPACTION))
        .as("the merged region's references")
        .anyMatch(event -> event.time() > 20 && event.filesIn() == 4);
  }

  @Test
  void aChangedSettingHoldsFromThenOn() {
    Result result =
        Small.run(
            "hbase.regionserver.region.split.policy=DisabledRegionSplitPolicy",
            "hbase.hregion.memstore.flush.size=10MB",
            "actions=[{at: 22s, set: {hbase.hregion.memstore.flush.size: 16MB}}]");
    assertThat(times(result, Event.Kind.FLUSH)).containsExactly(10.0, 20.0, 36.0, 52.0);
  }

  @Test
  void aRollingMajorReportsWhatDidNotFitAndDoesThatFirstTheNextNight() {
    // Each region takes 1,000 s, so a window of 25 minutes starts two of a server's four.
    Result result =
        run(
            "{daily: '02:00', major_compact: t, window: 25m}",
            "duration=2d",
            "tables.t.existing={size: 12000MB}",
            "workloads.w.rate=0/s",
            "cluster.hardware.compaction=1MB/s",
            "hbase.hregion.majorcompaction=0");
    Upkeep.RollingMajors majors = result.upkeep().rollingMajors().get(0);
    assertThat(majors.windowsTooShort()).isEqualTo(2);
    assertThat(majors.mostLeft()).isEqualTo(6);
    assertThat(majors.longestOverrun()).isCloseTo(500, within(30.0));
    assertThat(events(result, Event.Kind.MAJOR_COMPACTION))
        .extracting(Event::region)
        .hasSize(12)
        .doesNotHaveDuplicates();
  }

  @Test
  void theNormalizerSplitsLargeRegionsAndMergesSmallOnes() {
    String regions =
        "tables.t.existing={age: 10d, regions: [{start: '', size: 20MB}, {start: '2', size: 20MB}, {start: '4', size: 200MB}, {start: '8', size: 1000MB}]}";
    String[] table = {
      "duration=6m",
      "cluster.servers=1",
      "tables.t.splits=null",
      regions,
      "workloads.w.rate=0/s",
      "hbase.table.normalization.enabled=true"
    };
    assertThat(run("{at: 1s, balancer: off}", table).regions())
        .extracting(region -> Math.round(region.bytes() / Small.MB / 10))
        .containsExactly(24L, 50L, 50L);
  }
}
