package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.Simulation;
import regionsim.result.Result;
import regionsim.result.Summary;
import regionsim.scenario.LimitExceededException;
import regionsim.scenario.Scenario;
import regionsim.scenarios.ScenarioFile;
import regionsim.studies.advice.KeyAdvice;
import regionsim.studies.advice.KeyFinding;
import regionsim.studies.findings.RunVerdict;

/** A key that turns or hops with time overloads one server at a time, in a run of any length. */
class MovingHotSpotTest {
  private static final Path ROTATING = Path.of("src/test/resources/faults/rotating-prefix.yaml");
  private static final Path HOURLY = Path.of("src/test/resources/faults/hourly-hash.yaml");

  /** One region at a time gets 150MB a second. */
  private static final String LARGE_TURNS =
      """
      duration: 10m
      cluster: {servers: 4}
      tables:
        t:
          rowkey: '{time|div(15000)|md5|take(4)}{id}'
          splits: {algorithm: HexStringSplit, regions: 16}
      fields: {id: {sequence: 0}}
      workloads: {w: {put: t, rate: 15000/s, cells: {cf: {size: 10KB}}}}
      """;

  /** Each server can take just under 30,000 of the 50,000 puts a second. */
  private static Scenario withKey(String rowkey, String... overrides) {
    return Runs.scenario(
        """
        cluster: {servers: 4}
        tables: {t: {rowkey: '%s', splits: ['2', '5', '8']}}
        fields: {id: {uniform: 3000}, n: {sequence: 0}, u: {choice: {a: 90, b: 5, c: 5}}, z: {zipf: 9999, exponent: 3}}
        workloads: {w: {put: t, rate: 50000/s, cells: {cf: {size: 10B}}}}
        objectives: [skew < 1.5]
        """
            .formatted(rowkey),
        overrides);
  }

  private static double skew(Result result) {
    return result.summary().readings().get(0).value();
  }

  private static boolean keysFindsIt(Scenario scenario) {
    KeyAdvice advice =
        KeyAdvice.of(scenario, scenario.table("t"), OptionalInt.empty()).orElseThrow();
    return advice.shares().movingHotSpot().isPresent()
        && advice.findings().stream().anyMatch(KeyFinding.MovingHotSpot.class::isInstance);
  }

  @ParameterizedTest
  @ValueSource(strings = {"2h", "1d"})
  void aRotatingPrefixSendsEverythingToOneServerAtATime(String duration) {
    Result result = Runs.run(ROTATING, "duration=" + duration);

    assertThat(RunVerdict.of(result)).isEqualTo(RunVerdict.FELL_BEHIND);
    assertThat(result.summary().putLatency().p99()).isCloseTo(18.3, within(0.5));
    assertThat(skew(result)).isGreaterThan(3.9);
    assertThat(result.spread().hottestServerAtATime()).isGreaterThan(0.97);
  }

  @Test
  void aHotRowThatHopsEachHourOverloadsItsServer() {
    Result result = Runs.run(HOURLY);

    assertThat(skew(result)).isGreaterThanOrEqualTo(3.6);
    assertThat(RunVerdict.of(result)).isEqualTo(RunVerdict.PUTS_FAILED);
  }

  @Test
  void keysFindsBothInAYear() {
    for (Path file : List.of(ROTATING, HOURLY)) {
      assertThat(keysFindsIt(new ScenarioFile(file).read(List.of("duration=365d")).scenario()))
          .isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{time|div(1000)|mod(10)}{id}",
        "{n|div(100000)|mod(10)}{id}",
        "{time|div(1000)|reverse}{id}",
        "{time|date(mm)|reverse}{id}",
        "{time|div(60000)|md5}{id}",
        "{time|div(60000)|mod(10)}{id}",
        "{({u}{time|div(1000)})|md5|take(4)}{u}{time}",
        "{({id|div(2900)}{time|div(3600000)})|md5|take(4)}{id}{time}",
        "{({z}{time|div(3600000)})|md5|take(4)}{z}{time}"
      })
  void theFirstHourIsTheSameInTwoHoursAndInAMonth(String rowkey) {
    Result brief = Simulation.beginning(withKey(rowkey, "duration=2h"), 3600);
    Result month = Simulation.beginning(withKey(rowkey, "duration=30d"), 3600);

    assertThat(month.events()).isNotEmpty().isEqualTo(brief.events());
    assertThat(skew(month)).isGreaterThan(3).isCloseTo(skew(brief), withinPercentage(2));
    assertThat(month.summary().putLatency().p99()).isGreaterThan(1);
    assertThat(keysFindsIt(withKey(rowkey, "duration=30d"))).isTrue();
  }

  /** Bursts that could block a region are followed, so a small blocking size forces that. */
  @ParameterizedTest
  @ValueSource(strings = {"{time|div(2000)|mod(10)}{id}", "{time|div(4000)|md5}{id}"})
  void aDutyCycleGivesTheLatenciesOfFollowingEachTurn(String rowkey) {
    Scenario cycle = withKey(rowkey, "duration=48m", "warm_up=32m");
    Scenario followed =
        withKey(
            rowkey,
            "duration=48m",
            "warm_up=32m",
            "hbase={hbase.hregion.memstore.flush.size: 2MB, hbase.hregion.memstore.block.multiplier: 8, hbase.hstore.blockingStoreFiles: 1000}",
            "cluster.hardware={flush: 1GB/s, file_commit: 1ms}");
    Summary.Latency carried = Simulation.run(cycle, done -> {}, null).summary().putLatency();
    Summary.Latency exact = Simulation.run(followed, done -> {}, null).summary().putLatency();

    assertThat(carried).isNotEqualTo(exact);
    // Each retry waits about twice as long as the one before.
    assertThat(carried.p50()).isBetween(exact.p50() / 2.5, exact.p50() * 2.5);
    assertThat(carried.p99()).isBetween(exact.p99() / 2.5, exact.p99() * 2.5);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{n|hashcode}",
        "{time|hashcode|mask(0x7fffffff)}{id}",
        "{({u}{time|div(300000)})|md5|take(2)}{new}",
        "{new|div(100)|md5}{new}",
        "{n|div(100)|hashcode|mod(10)|abs}{id}"
      })
  void aHashThatKeepsNeighboursTogetherIsAHotSpot(String rowkey) {
    Scenario scenario =
        withKey(
            rowkey,
            "duration=20m",
            "workloads.w.rate=300/s",
            "fields.new={latest: 100, grows: 1/s}");

    assertThat(skew(Simulation.run(scenario, done -> {}, null))).isGreaterThan(2.5);
  }

  @Test
  void aTurnThatTheCallQueuesAbsorbIsNoHotSpot() {
    for (String rowkey :
        List.of("{n|mod(10)}{id}", "{time|reverse}{id}", "{id|reverse}{time|date(ss)}")) {
      Result result = Simulation.run(withKey(rowkey, "duration=1h"), done -> {}, null);

      assertThat(skew(result)).as(rowkey).isLessThan(1.3);
      assertThat(result.summary().putLatency().p99()).as(rowkey).isLessThan(0.05);
    }
  }

  /** At its mean, no region would ever come near its blocking size. */
  @Test
  void turnsThatBlockARegionAreFollowedInATableOfAnyAge() {
    Result result = Runs.run(LARGE_TURNS, "tables.t.existing={size: 300GB, age: 3600d}");

    assertThat(result.summary().stalls().count()).isGreaterThan(20);
    assertThatThrownBy(() -> Runs.run(LARGE_TURNS, "duration=3600d"))
        .isInstanceOf(LimitExceededException.class)
        .hasMessageContaining("turns too often to follow");
  }

  @Test
  void theTurnsOfAHashAreFollowedIfEachFillsAMemStore() {
    Result result =
        Runs.run(
            LARGE_TURNS,
            "tables.t.rowkey='{time|div(1000)|md5|take(4)}{id}'",
            "tables.t.existing={size: 10GB, age: 1d}",
            "duration=1s");

    assertThat(result.summary().hottestServerShare()).isCloseTo(1, within(0.01));
  }

  @Test
  void blockingCallersGetNoMoreThanOneServerCanTake() {
    Result result = Runs.run(ROTATING, "duration=1h", "workloads.w.threads=400");

    assertThat(result.summary().puts().done() / 3600).isCloseTo(29_850, withinPercentage(5));
  }

  @Test
  void burstsThatOutlastTheRetriesFail() {
    Result result = Runs.run(ROTATING, "duration=1h", "hbase={hbase.client.retries.number: 2}");

    // A server takes 29,850 of 50,000 a second, and the retries of its turn's last moments.
    assertThat(result.summary().puts().failed() / result.summary().puts().offered())
        .isCloseTo(0.39, within(0.02));
  }
}
