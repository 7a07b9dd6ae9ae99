package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import regionsim.Simulation;
import regionsim.result.Event;
import regionsim.result.Operation;
import regionsim.result.Reading;
import regionsim.result.Result;

/** The beginning of a run does not depend on its length, and its end leaves nothing out. */
class DurationTest {
  private static final Path FAULTS = Path.of("src/test/resources/faults");
  private static final String OBJECTIVES =
      "objectives: [put p99 < 50ms in every window, disk use < 70%, regions per server < 9]\n";

  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("scenarios", 8));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theFirstHourOfTwoHoursIsThatOfThirtyDays(long seed) {
    String yaml = BusyHour.of(seed) + OBJECTIVES;
    Result brief = Simulation.beginning(Runs.scenario(yaml, "duration=2h"), 3600);
    Result month = Simulation.beginning(Runs.scenario(yaml, "duration=30d"), 3600);

    assertThat(brief.events()).as(yaml).isNotEmpty().isEqualTo(month.events());
    for (int i = 0; i < brief.summary().readings().size(); i++) {
      assertThat(reading(brief, i)).as(yaml).isCloseTo(reading(month, i), withinPercentage(2));
    }
  }

  /** Thirty years of these buckets are too many to follow to the end. */
  @Test
  void aSlowBucketIsFollowedAtFirstHoweverLongTheRunIs() {
    String yaml =
        """
        cluster: {servers: 4}
        hbase: {hbase.hregion.memstore.flush.size: 16MB}
        tables:
          t: {rowkey: "{time|div(20000)|md5}{id}", splits: ['4', '8', c], families: {f: {}}}
        fields: {id: {sequence: 0}}
        workloads: {w: {put: t, rate: 100/s, cells: {f: {size: 1KB}}}}
        """;

    assertThat(Simulation.beginning(Runs.scenario(yaml, "duration=30y"), 3600).events())
        .isNotEmpty()
        .isEqualTo(Simulation.beginning(Runs.scenario(yaml, "duration=2h"), 3600).events());
  }

  @Test
  void anObjectivesDefaultWindowIsAMinute() {
    Path file = FAULTS.resolve("window-decides.yaml");
    Reading minute =
        Runs.run(file, "objectives=[put p99 < 50ms in every 1m window]")
            .summary()
            .readings()
            .get(0);

    for (String duration : List.of("30m", "31m", "8d")) {
      Reading reading = Runs.run(file, "duration=" + duration).summary().readings().get(0);
      assertThat(reading.value()).isLessThan(0.05);
      assertThat(reading.value()).isGreaterThanOrEqualTo(0.99 * minute.value());
    }
  }

  @Test
  void theBulkLoadThatIsDueAtTheEndCounts() {
    Path file = FAULTS.resolve("last-bulk-load.yaml");
    Result alone = Runs.run(file);
    Result behindPuts =
        Runs.run(file, "workloads.w={put: t, rate: 10/s, cells: {cf: {size: 200B}}}");

    assertThat(alone.upkeep().bulkLoadedFiles()).isEqualTo(6);
    assertThat(alone.summary().storeBytes()).isGreaterThan(2e6 * 200);
    assertThat(behindPuts.upkeep().bulkLoadedFiles()).isEqualTo(6);
  }

  @Test
  void actionsThatAreDueAtTheEndCount() {
    Result result =
        Runs.run(
            FAULTS.resolve("window-decides.yaml"),
            "actions=[{at: 15m, every: 15m, add_servers: 2}, {at: 30m, crash: rs1}]");

    assertThat(result.timeline().rows().get(1799).sizes().servers()).isEqualTo(13);
    assertThat(result.upkeep().crashes()).hasSize(1);
  }

  @Test
  void aPeakBetweenTwoRowsOfTheTimelineCounts() {
    Result result =
        Runs.run(
            FAULTS.resolve("window-decides.yaml"),
            "duration=30d",
            "workloads.w.rate=1/s",
            "objectives=[regions per server <= 3]",
            "actions=[{at: 1m, move: t, to: rs1}, {at: 2m, move: t, to: rs2}]");

    assertThat(Runs.events(result, Event.Kind.MOVE)).isNotEmpty();
    assertThat(reading(result, 0)).isEqualTo(4);
  }

  @Test
  void readsAreCountedExactlyFromAWarmUpThatEndsWithinAWindow() {
    Result result =
        Runs.run(
            FAULTS.resolve("window-decides.yaml"),
            "duration=1h",
            "warm_up=3595s",
            "workloads.r={get: t, rate: 100/s}");
    Operation gets = result.operations().get(1);

    assertThat(gets.requests().done()).isCloseTo(500, withinPercentage(0.1));
    assertThat(gets.work().orElseThrow().rowsReturned()).isCloseTo(1, withinPercentage(1));
  }

  @Test
  void aShortBurstMeetsTheReplicasOfItsOwnWals() {
    // A server's own 50 MB/s fit its disk, but not with two copies from the others.
    Result result =
        Runs.run(
            FAULTS.resolve("window-decides.yaml"),
            "duration=8d",
            "cluster.hardware={disk: 100MB/s, replication: 3}",
            "cluster.memory=17GB",
            "workloads.w.cells={cf: {size: 100KB}}",
            "workloads.w.rate=[{at: 65s, rate: 5000/s}, {at: 75s, rate: 0/s}]",
            "actions=[]");

    assertThat(result.summary().putLatency().p50()).isGreaterThan(0.5);
  }

  private static double reading(Result result, int objective) {
    return result.summary().readings().get(objective).value();
  }
}
