package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static regionsim.model.Runs.events;
import static regionsim.model.Small.times;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.result.Cause;
import regionsim.result.Event;
import regionsim.result.FinalRegion;
import regionsim.result.Result;
import regionsim.result.Spike;

class SplitTest {
  private static Result run(String... overrides) {
    return Small.run(
        Stream.concat(Stream.of("hbase.hregion.memstore.flush.size=4MB"), Stream.of(overrides))
            .toArray(String[]::new));
  }

  @Test
  void steppingSplitsALoneRegionAtTwiceTheFlushSizeAndThenWaits() {
    // Files are 3.7MB, so the third passes 8MB; the master takes 150 ms more.
    Result result = run();
    assertThat(events(result, Event.Kind.SPLIT))
        .singleElement()
        .satisfies(
            split -> {
              assertThat(split.time()).isCloseTo(12.15, within(0.01));
              assertThat(split.duration()).isBetween(0.31, 0.66);
            });
    assertThat(result.regions().get(1).range().start().toString()).matches("[78].*");
  }

  @Test
  void constantSizeWaitsForTheMaximum() {
    Result result =
        run(
            "duration=30s",
            "hbase.regionserver.region.split.policy=ConstantSizeRegionSplitPolicy",
            "hbase.hregion.max.filesize=20MB");
    assertThat(events(result, Event.Kind.SPLIT).get(0).time()).isCloseTo(24.15, within(0.01));
  }

  @Test
  void increasingToUpperBoundGrowsWithTheCubeOfTheRegions() {
    // Two regions split at 64MB each: the 18th file of 3.7MB, at one every 8 s.
    Result result =
        run(
            "duration=146s",
            "tables.t.splits=['8']",
            "hbase.regionserver.region.split.policy=IncreasingToUpperBoundRegionSplitPolicy");
    assertThat(events(result, Event.Kind.SPLIT).get(0).time()).isCloseTo(144.15, within(0.1));
  }

  @Test
  void thePointIsTheMiddleOfTheLargestFileNotOfTheRegion() {
    Result result =
        run("duration=14s", "tables.t.rowkey='{id|pad(16)}'", "hbase.hstore.compaction.min=9");
    // Three files of 4,096 rows each: the split is in the middle of one of them.
    long point = Long.parseLong((result.regions().get(1).range().start() + "000").substring(0, 16));
    assertThat(point % 4096).isCloseTo(2048, within(70L));
  }

  @Test
  void daughtersCompactTheirReferencesAndReportTheParentsLengths() {
    List<Event> compactions = events(run("duration=14s"), Event.Kind.MINOR_COMPACTION);
    assertThat(compactions)
        .hasSize(2)
        .allSatisfy(
            each -> assertThat(each.bytesOut()).isCloseTo(each.bytesIn() / 2, withinPercentage(5)));
  }

  @Test
  void aDaughterCannotSplitUntilItsReferencesAreArchived() {
    Result result = run("duration=130s", "hbase.hregion.max.filesize=10MB");
    assertThat(times(result, Event.Kind.SPLIT).get(1)).isBetween(120.0, 129.0);
  }

  @ParameterizedTest
  @CsvSource({
    "KeyPrefixRegionSplitPolicy, KeyPrefixRegionSplitPolicy.prefix_length: 2, [78].",
    "DelimitedKeyPrefixRegionSplitPolicy, DelimitedKeyPrefixRegionSplitPolicy.delimiter: _, [78].",
    "SteppingSplitPolicy, hbase.regionserver.region.split_restriction.prefix_length: 1, [78]",
    "SteppingSplitPolicy, hbase.regionserver.region.split_restriction.prefix_length: 0, [78]._.+"
  })
  void rowsWithOnePrefixStayTogether(String policy, String key, String point) {
    Result result =
        run(
            "duration=14s",
            "tables.t.rowkey='{random(100000)|md5|take(2)}_{id|md5|take(13)}'",
            "hbase.regionserver.region.split.policy=" + policy,
            "hbase.regionserver.region.split_restriction.type=KeyPrefix",
            "tables.t.hbase={" + key + "}");
    assertThat(result.regions().get(1).range().start().toString()).matches(point);
  }

  @Test
  void aRestrictionAlsoCutsAPointThatAUserGives() {
    Result result =
        run(
            "duration=5s",
            "hbase.regionserver.region.split_restriction.type=KeyPrefix",
            "hbase.regionserver.region.split_restriction.prefix_length=2",
            "actions=[{at: 1s, split: t, key: abcd}]");
    assertThat(result.regions().get(1).range().start()).hasToString("ab");
  }

  @Test
  void aRegionWithOnePrefixSplitsOffNothingButAnEmptyOne() {
    Result result =
        run(
            "duration=10m",
            "tables.t.rowkey='ab{id|md5|take(14)}'",
            "hbase.regionserver.region.split.policy=KeyPrefixRegionSplitPolicy",
            "tables.t.hbase={KeyPrefixRegionSplitPolicy.prefix_length: 2}");
    assertThat(result.regions())
        .map(region -> region.range().start().toString())
        .containsExactly("", "ab");
  }

  @ParameterizedTest
  @CsvSource({
    "BusyRegionSplitPolicy, 0.5, true",
    "BusyRegionSplitPolicy, 2, false",
    "IncreasingToUpperBoundRegionSplitPolicy, 0.5, false"
  })
  void aBusyRegionSplitsAfterTenMinutesIfItRefusesWrites(
      String policy, double flushSpeed, boolean splits) {
    // The puts bring 0.93MB of data a second.
    Result result =
        run(
            "duration=12m",
            "cluster.hardware.flush=" + flushSpeed + "MB/s",
            "hbase.increasing.policy.initial.size=10GB",
            "hbase.regionserver.region.split.policy=" + policy);
    assertThat(times(result, Event.Kind.SPLIT))
        .hasSize(splits ? 1 : 0)
        .allMatch(time -> time > 600);
  }

  @Test
  void aSingleRowNeverSplits() {
    Result result = run("tables.t.rowkey=one", "tables.t.families.f.versions=1000000");
    assertThat(result.summary().storeBytes()).isGreaterThan(50e6);
    assertThat(result.summary().splits().count()).isZero();
  }

  @Test
  void putsThatMeetASplitWaitForTheirFirstRetryAfterIt() {
    // The retry at 0.3 s is too early for the first of them, and 0.6 s is next.
    Result result = run("seed=2");
    double offline = events(result, Event.Kind.SPLIT).get(0).duration();
    assertThat(offline).isBetween(0.33, 0.6);
    Spike spike = result.spikes().worst().get(0);
    assertThat(spike.blame().cause()).isEqualTo(Cause.SPLIT);
    assertThat(spike.max()).isBetween(0.6, 0.65);
    assertThat(spike.delayed()).isCloseTo(offline * 1024, within(3.0));
  }

  @Test
  void theBalancerEvensOutTheDaughters() {
    Result result = run("duration=20m", "cluster.servers=4", "hbase.hregion.max.filesize=100MB");
    Map<String, Long> counts =
        result.regions().stream()
            .collect(Collectors.groupingBy(FinalRegion::server, Collectors.counting()));
    assertThat(counts).hasSize(4);
    assertThat(times(result, Event.Kind.MOVE).get(0)).isCloseTo(304.2, within(0.1));
    assertThat(result.spikes().countByCause()).containsKey(Cause.MOVE);
  }

  @Test
  void aHotSpotAloneMovesNothing() {
    Result result =
        run(
            "duration=20m",
            "cluster.servers=3",
            "tables.t.rowkey='0{id|pad(15)}'",
            "tables.t.splits={algorithm: HexStringSplit, regions: 300}");
    assertThat(result.summary().moves()).isZero();
    assertThat(result.summary().hottestServerShare()).isEqualTo(1);
  }
}
