package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import regionsim.Simulation;
import regionsim.result.Event;
import regionsim.result.Result;
import regionsim.result.Summary;
import regionsim.scenario.Objective;
import regionsim.scenario.Scenario;

/** Servers that run apart change no answer. -Dscenarios=N tries more seeds, from -Dfirst=N. */
class TurnsTest {
  private static final String CALM =
      """
      duration: 3d
      window: 1m
      cluster: {servers: 4, hardware: ssd}
      tables:
        t: {rowkey: "{id|md5}", splits: {algorithm: HexStringSplit, regions: 40}, families: {f: {}}}
      fields: {id: {sequence: 1}}
      workloads: {w: {put: t, rate: 2000/s, cells: {f: {size: 1KB}}}}
      """;

  static LongStream seeds() {
    long first = Long.getLong("first", 0);
    return LongStream.range(first, first + Long.getLong("scenarios", 8));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anyNumberOfThreadsGivesOneResultAndLockstepTheSameAnswers(long seed) {
    String yaml = LongScenario.of(seed);
    Scenario scenario = Runs.scenario(yaml);
    Result alone = onThreads(1, scenario);

    for (int threads : new int[] {2, 7}) {
      assertThat(onThreads(threads, scenario).equals(alone))
          .as(threads + " threads\n" + yaml)
          .isTrue();
    }
    assertAgree(alone, Simulation.inLockstep(scenario), yaml);
  }

  /** The drives have ample room until the weekly majors of all regions fall due together. */
  @Test
  void aLongTurnHidesNoOverloadOfTheDrives() {
    Scenario scenario =
        Runs.scenario(
            CALM,
            "cluster.hardware={preset: hdd, disk: 130MB/s}",
            "cluster.memory=18GB",
            "workloads.w.rate=300/s",
            "hbase={hbase.hregion.majorcompaction: 2d, hbase.hregion.majorcompaction.jitter: 0,"
                + " hbase.hstore.compaction.min: 1000, hbase.hstore.compaction.max: 2000,"
                + " hbase.hstore.blockingStoreFiles: 2000}");
    Result apart = onThreads(2, scenario);
    Result lockstep = Simulation.inLockstep(scenario);

    assertThat(lockstep.summary().putLatency().max()).isGreaterThan(0.2);
    assertThat(apart.summary().putLatency().max())
        .isCloseTo(lockstep.summary().putLatency().max(), withinPercentage(2));
    assertThat(apart.spikes().countByCause()).isEqualTo(lockstep.spikes().countByCause());
  }

  /**
   * The keys leave the even spread for one region at once, which no forecast of splits foresees.
   */
  @Test
  void aLongTurnHidesNoMove() {
    Scenario scenario =
        Runs.scenario(
            CALM,
            "tables.t.rowkey='{id|div(380000000)}{id|md5}'",
            "tables.t.splits=['02', '04', '06', '08', '0a', '0c', '0e']",
            "tables.t.families.f.ttl=6h",
            "hbase={hbase.hregion.max.filesize: 30GB}");
    List<Event> lockstep = Runs.events(Simulation.inLockstep(scenario), Event.Kind.MOVE);
    List<Event> apart = Runs.events(onThreads(2, scenario), Event.Kind.MOVE);

    assertThat(lockstep.get(0).time()).isGreaterThan(2 * 86_400);
    assertThat(apart).hasSameSizeAs(lockstep);
    assertThat(apart.get(0).time()).isCloseTo(lockstep.get(0).time(), within(10.0));
  }

  @Test
  void aRunThatIsBusyOnlyAtFirstKeepsItsEvents() {
    Result result =
        Runs.run(
            CALM,
            "duration=100d",
            "hbase={hbase.hregion.memstore.flush.size: 1MB}",
            "workloads.w.rate=[{at: 0s, rate: 2000/s}, {at: 3h, rate: 0/s}]",
            "workloads.cheap={get: t, rate: [{at: 99d, rate: 9000/s}]}");

    assertThat(result.eventCount()).isGreaterThan(25_000).isEqualTo(result.events().size());
  }

  private static Result onThreads(int threads, Scenario scenario) {
    ForkJoinPool pool = new ForkJoinPool(threads);
    try {
      return pool.submit(() -> Simulation.run(scenario, done -> {}, null)).join();
    } finally {
      pool.shutdown();
    }
  }

  /** A count may differ by twice its root, as between two seeds, and a size by a tenth. */
  private static void assertAgree(Result apart, Result lockstep, String yaml) {
    Summary one = apart.summary();
    Summary other = lockstep.summary();
    List<Objective> objectives = apart.scenario().objectives();
    for (int i = 0; i < objectives.size(); i++) {
      assertThat(objectives.get(i).isMetBy(one.readings().get(i).value()))
          .as(yaml)
          .isEqualTo(objectives.get(i).isMetBy(other.readings().get(i).value()));
    }
    assertThat(one.puts().done()).as(yaml).isCloseTo(other.puts().done(), withinPercentage(0.1));
    assertThat(one.putLatency().p99())
        .as(yaml)
        .isCloseTo(other.putLatency().p99(), withinPercentage(5));
    assertThat(one.storeBytes()).as(yaml).isCloseTo(other.storeBytes(), withinPercentage(10));
    List<ToDoubleFunction<Summary>> counts =
        List.of(
            summary -> summary.flushes().count(),
            summary -> summary.compactions().count(),
            summary -> summary.splits().count(),
            summary -> summary.stalls().count(),
            Summary::moves);
    for (ToDoubleFunction<Summary> count : counts) {
      double expected = count.applyAsDouble(other);
      assertThat(count.applyAsDouble(one))
          .as("count %d of%n%s", counts.indexOf(count), yaml)
          .isCloseTo(expected, within(2 * Math.sqrt(expected) + 1));
    }
  }
}
