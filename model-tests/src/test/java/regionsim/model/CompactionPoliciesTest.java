package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static regionsim.model.Runs.events;
import static regionsim.model.Small.DATA;
import static regionsim.model.Small.times;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.result.Event;
import regionsim.result.Result;

/** A file of 10MB of heap is flushed every 10 s, and the run starts at midnight. */
class CompactionPoliciesTest {
  private static final double FILE = 10 * 1024 * DATA;
  private static final String POLICY = "hbase.hstore.defaultengine.compactionpolicy.class=";
  private static final String TIERED = "hbase.hstore.compaction.date.tiered.";

  private static Result run(String... overrides) {
    return Small.run(
        Stream.concat(
                Stream.of(
                    "start=2027-01-04T00:00:00Z",
                    "hbase.regionserver.region.split.policy=DisabledRegionSplitPolicy",
                    "hbase.hregion.memstore.flush.size=10MB"),
                Stream.of(overrides))
            .toArray(String[]::new));
  }

  /** Windows of 60 s, whose ends fall 5 s after a flush. */
  private static Result dateTiered(String... overrides) {
    return run(
        Stream.concat(
                Stream.of(
                    "start=2027-01-03T23:59:55Z",
                    "hbase.hstore.engine.class=DateTieredStoreEngine",
                    TIERED + "base.window.millis=60s"),
                Stream.of(overrides))
            .toArray(String[]::new));
  }

  private static List<Event> minors(Result result) {
    return events(result, Event.Kind.MINOR_COMPACTION);
  }

  @Test
  void ratioBasedTakesASmallFileThatExploringLeaves() {
    // At 50 s the files are 28, 9 and 9MB: out of ratio, and under 30MB each but not together.
    String minSize = "hbase.hstore.compaction.min.size=30MB";
    assertThat(times(run("duration=55s", minSize), Event.Kind.MINOR_COMPACTION))
        .containsExactly(30.0);
    assertThat(
            times(
                run("duration=55s", minSize, POLICY + "RatioBasedCompactionPolicy"),
                Event.Kind.MINOR_COMPACTION))
        .containsExactly(30.0, 50.0);
  }

  @Test
  void fifoRewritesNothingAndKeepsATtlOfFiles() {
    Result result =
        run(
            "duration=305s",
            POLICY + "FIFOCompactionPolicy",
            "hbase.hstore.blockingStoreFiles=1000",
            "tables.t.families.f.ttl=95s");
    assertThat(result.summary().compactions().count()).isZero();
    assertThat(result.summary().storeFiles()).isEqualTo(10);
  }

  @Test
  void dateTieredMergesEachWindowOnItsOwn() {
    Result result = dateTiered("duration=185s");
    assertThat(times(result, Event.Kind.MINOR_COMPACTION)).containsExactly(60.0, 120.0, 180.0);
    assertThat(minors(result)).allMatch(event -> event.filesIn() == 6);
    assertThat(result.summary().storeFiles()).isEqualTo(3);
  }

  @Test
  void fourWindowsBecomeOneOfTheNextTier() {
    // The window from 245 s is the first of its tier, which puts the four before it together.
    Event merge = minors(dateTiered("duration=255s")).get(4);
    assertThat(merge.time()).isCloseTo(250, within(0.1));
    assertThat(merge.filesIn()).isEqualTo(4);
    assertThat(merge.bytesOut()).isCloseTo(24 * FILE, withinPercentage(1));
  }

  @Test
  void windowsPastTheMaximumAgeAreLeftAlone() {
    Result result = dateTiered("duration=255s", TIERED + "max.storefile.age.millis=100s");
    assertThat(result.summary().storeFiles()).isEqualTo(5);
  }

  @Test
  void aMajorWritesAFileForEachWindow() {
    // Windows begin at 5, 65 and 125 s, and the first 5 s are in one before those.
    Result result = dateTiered("duration=149s", "actions=[{at: 145s, major_compact: t}]");
    assertThat(result.summary().storeFiles()).isEqualTo(4);
    assertThat(result.summary().storeBytes()).isCloseTo(14 * FILE, withinPercentage(1));
  }

  @Test
  void existingDataFallsIntoTheWindowsOfItsAge() {
    // Before the present window come three of 60 s, three of 4 minutes and one of 16.
    Result result =
        dateTiered(
            "duration=3s",
            "workloads.w.rate=0/s",
            "tables.t.existing={size: 100MB, age: 20m}",
            "actions=[{at: 1s, major_compact: t}]");
    assertThat(result.summary().storeFiles()).isEqualTo(8);
    assertThat(result.summary().storeBytes()).isCloseTo(100.0 * Small.MB, withinPercentage(1));
  }

  @Test
  void aMinorCutsOffWhatIsOlderThanItsWindowIfAskedTo() {
    Result result = dateTiered("duration=64s", TIERED + "single.output.for.minor.compaction=false");
    assertThat(result.summary().storeFiles()).isEqualTo(2);
    assertThat(result.summary().storeBytes()).isCloseTo(6 * FILE, withinPercentage(1));
  }

  @Test
  void aWindowLosesTheCellsThatALaterOneOverwrites() {
    Result result =
        dateTiered(
            "duration=149s",
            "tables.t.rowkey='{random(50000)|pad(16)}'",
            "actions=[{at: 145s, major_compact: t}]");
    double rows = 50_000 * -Math.expm1(-140 * 1024 / 50_000.0);
    assertThat(result.summary().storeBytes()).isCloseTo(rows * DATA, withinPercentage(3));
  }

  @Test
  void aPeriodicMajorIsNotRepeatedOverFilesThatAreInTheirWindows() {
    Result result =
        dateTiered(
            "duration=5d",
            TIERED + "max.tier.age.millis=0",
            "hbase.hregion.majorcompaction=1d",
            "hbase.hregion.majorcompaction.jitter=0",
            "hbase.regionserver.optionalcacheflushinterval=0",
            "workloads.w.rate=[{at: 0s, rate: 1024/s}, {at: 85s, rate: 0/s}]");
    assertThat(times(result, Event.Kind.MAJOR_COMPACTION)).containsExactly(89_990.0);
    assertThat(result.summary().storeFiles()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({"23:30:00+08:00, 50", "04:59:00-05:00, 50", "05:00:00Z, 60", "22:00:00-01:00, 60"})
  void theOffPeakRatioHoldsInItsHoursInTheScenariosZone(String start, double second) {
    // At 50 s the files are 30, 10 and 10: in ratio at 5, but not at 1.2.
    Result result =
        run(
            "duration=65s",
            "start=2027-01-04T" + start,
            "hbase.hstore.compaction.min.size=1MB",
            "hbase.offpeak.start.hour=23",
            "hbase.offpeak.end.hour=5");
    assertThat(times(result, Event.Kind.MINOR_COMPACTION)).containsExactly(30.0, second);
  }

  @Test
  void theThroughputLimitIsLiftedAtTheFirstTuningOffPeak() {
    Result result =
        run(
            "duration=4000s",
            "hbase.regionserver.throughput.controller=PressureAwareCompactionThroughputController",
            "hbase.hstore.compaction.throughput.lower.bound=5MB",
            "hbase.offpeak.start.hour=1",
            "hbase.offpeak.end.hour=2",
            "workloads.w.rate=[{at: 0s, rate: 1024/s}, {at: 31s, rate: 0/s}, {at: 3600s, rate: 1024/s}]");
    assertThat(minors(result).get(0).duration()).isCloseTo(5, within(0.01));
    assertThat(minors(result).get(1).time()).isBetween(3600.0, 3660.0);
    assertThat(minors(result).get(1).duration()).isLessThan(0.01);
  }

  @Test
  void aPolicyAndAThroughputLimitCanChangeDuringARun() {
    Result result =
        run(
            "duration=59s",
            "hbase.hstore.compaction.min.size=30MB",
            """
            actions=[{at: 35s, set: {
              hbase.hstore.defaultengine.compactionpolicy.class: RatioBasedCompactionPolicy,
              hbase.regionserver.throughput.controller: PressureAwareCompactionThroughputController,
              hbase.hstore.compaction.throughput.lower.bound: 10MB}}]
            """);
    assertThat(times(result, Event.Kind.MINOR_COMPACTION)).containsExactly(30.0, 50.0);
    assertThat(minors(result).get(1).duration()).isCloseTo(4, within(0.01));
  }

  @Test
  void aPoolThatGrowsTakesWaitingWorkAtOnce() {
    Result result =
        run(
            "duration=130s",
            "tables.t.splits={algorithm: HexStringSplit, regions: 3}",
            "cluster.hardware.compaction=2MB/s",
            "actions=[{at: 95s, set: {hbase.regionserver.thread.compaction.small: 2}}]");
    assertThat(times(result, Event.Kind.MINOR_COMPACTION)).startsWith(90.0, 90.0, 95.0);
  }

  @Test
  void aServerRunsOneOffPeakCompactionAtATime() {
    // Three flushed files fit only off-peak. A whole store, as at 60 s, takes up no turn.
    Result result =
        run(
            "duration=125s",
            "tables.t.splits={algorithm: HexStringSplit, regions: 2}",
            "cluster.hardware.compaction=20MB/s",
            "hbase.hstore.compaction.max.size=1MB",
            "hbase.hstore.compaction.max.size.offpeak=30MB",
            "hbase.offpeak.start.hour=0",
            "hbase.offpeak.end.hour=1");
    assertThat(times(result, Event.Kind.MINOR_COMPACTION)).containsExactly(60.0, 60.0, 120.0);
  }
}
