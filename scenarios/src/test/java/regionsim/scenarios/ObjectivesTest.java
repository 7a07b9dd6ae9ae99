package regionsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.Simulation;
import regionsim.result.Cause;
import regionsim.result.Result;
import regionsim.scenario.Objective;
import regionsim.scenario.Subject;
import regionsim.studies.objectives.Check;

class ObjectivesTest extends ScenarioFixture {
  private static final String SHOP =
      """
      duration: 1000s
      cluster: {servers: 4}
      tables:
        orders: {rowkey: '{id|md5}', splits: {algorithm: HexStringSplit, regions: 8}}
        log: {rowkey: '{time}'}
      fields: {id: {uniform: 100000000}}
      workloads:
        checkout: {put: orders, rate: 300/s, cells: {cf: {size: 100B}}}
        audit: {put: log, rate: 100/s, cells: {cf: {size: 100B}}}
        lookup: {get: orders, rate: 10/s}
      """;

  private Result run(String objectives, String... overrides) {
    return Simulation.run(read(SHOP + "objectives: " + objectives, overrides), share -> {}, null);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          put p99 < 50ms                      | put      | ''     | 0.99  | Infinity | 0.05
          PUTS P99.9 latency<=2 s             | put      | ''     | 0.999 | Infinity | 2
          p999 of lookup under 1s             | lookup   | ''     | 0.999 | Infinity | 1
          put_p95: 20ms                       | put      | ''     | 0.95  | Infinity | 0.02
          put orders p99 < 1s in every window | put      | orders | 0.99  | 0        | 1
          log median in every 5m window < 1s  | ''       | log    | 0.5   | 300      | 1
          checkout max < 30s per minute       | checkout | ''     | 1     | 60       | 30
          """)
  void latencyIsReadInManySpellings(
      String text, String operation, String table, double quantile, double window, double limit) {
    Objective objective = read(SHOP + "objectives:\n- " + text).objectives().get(0);

    assertThat(objective.subject()).isEqualTo(new Subject(operation, table));
    assertThat(objective.metric()).isEqualTo(new Objective.Latency(quantile, window));
    assertThat(objective.limit()).isEqualTo(limit);
  }

  @ParameterizedTest
  @CsvSource({
    "no failed requests, FAILED, 0",
    "failed puts < 0.1%, FAILED_SHARE, 0.001",
    "stall time < 1m, STALL_TIME, 60",
    "stall_time < 1%, STALL_SHARE, 0.01",
    "no write stalls, STALLS, 0",
    "disk use < 70%, DISK_SHARE, 0.7",
    "peak disk usage <= 1KB, DISK_BYTES, 1024",
    "max regions per server <= 200, REGIONS_PER_SERVER, 200",
    "regions/server < 20, REGIONS_PER_SERVER, 20",
    "skew of orders < 1.5x, SKEW, 1.5"
  })
  void otherFiguresAreReadInTheirUnits(String text, Objective.Figure figure, double limit) {
    Objective objective = read(SHOP + "objectives:\n- " + text).objectives().get(0);

    assertThat(objective.metric()).isEqualTo(figure);
    assertThat(objective.limit()).isEqualTo(limit);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                        | sets no limit
          < 50ms                    | names nothing
          p99 < 50ms                | names no operation
          scan p99 < 50ms           | no operation or table 'scan'
          put ordres p99 < 50ms     | did you mean 'orders'?
          get log p99 < 1s          | no workload sends such requests
          put p99 < 50              | has no unit
          put p99 > 50ms            | use < or <=
          put p250 < 1s             | up to 100
          stal time < 1s            | did you mean 'stall time'?
          stalls < 0                | write = 0
          skew of nothing < 2       | there is no table 'nothing'
          skew < 20%                | 1 is even
          orders disk use < 70%     | for the whole cluster
          put p99 < 1s every 15s    | write window: 15s
          """)
  void mistakesAreNamedWithTheirLine(String text, String message) {
    assertThat(error(SHOP + "objectives:\n- " + text)).startsWith("s.yaml:12: ").contains(message);
  }

  @Test
  void figuresAreThoseOfTheRunWhichTheyLeaveUnchanged() {
    Result result =
        run(
            "[put p99 < 1s, log skew < 2, orders skew < 1.1, orders regions per server <= 2, disk use < 1TB, get p50 < 1s]");
    List<Check> checks = Check.of(result);

    assertThat(checks.get(0).measured()).isEqualTo(result.summary().putLatency().p99());
    assertThat(checks.get(1).measured()).isEqualTo(4);
    assertThat(checks.get(1).margin()).isEqualTo(-1);
    assertThat(checks.get(2).measured()).isCloseTo(1, within(0.01));
    assertThat(checks.get(3).measured()).isEqualTo(2);
    assertThat(checks.get(4).measured()).isEqualTo(result.upkeep().disk().peak());
    assertThat(checks.get(5).measured()).isEqualTo(result.operations().get(1).latency().p50());
    assertThat(checks).map(Check::met).containsExactly(true, false, true, true, true, true);
    assertThat(result.timeline()).isEqualTo(run("[]").timeline());
  }

  @Test
  void skewCountsRegionsThatCameDuringARow() {
    // The run is one row, by whose end every region of the log is a daughter.
    Result result =
        run(
            "[log skew < 1.1, skew < 1.1]",
            "window=1000s",
            "actions=[{at: 500s, split: log, key: '1'}]",
            "workloads.checkout.rate=0/s",
            "actions+={at: 0s, balancer: off}");

    assertThat(result.summary().splits().count()).isOne();
    assertThat(Check.of(result)).map(Check::measured).containsExactly(4.0, 4.0);
  }

  @Test
  void aShortOutageMissesOnlyInItsWindowAndNotInTheWarmUp() {
    String objectives = "[put p95 < 50ms, put p95 < 50ms in every window]";
    String crash = "actions=[{at: 100s, crash: rs2, detection: 5s}]";

    List<Check> checks = Check.of(run(objectives, crash));

    assertThat(checks).map(Check::met).containsExactly(true, false);
    assertThat(checks.get(1).reading().at().orElseThrow()).isEqualTo(60.0);
    assertThat(checks.get(1).reading().blame().orElseThrow().cause()).isEqualTo(Cause.CRASH);
    assertThat(Check.allMet(run(objectives, crash, "warm_up=300s"))).isTrue();
  }

  @Test
  void requestsThatStillWaitAtTheEndCount() {
    Result result =
        run(
            "[checkout p99 < 1s, checkout p99 < 1s in every window]",
            "actions=[{at: 900s, crash: rs2, detection: 1h}]");

    assertThat(result.summary().putLatency().p99()).isLessThan(1);
    // A quarter of the last 100 s wait: 2.5% of the run, of which 1% have waited over 60 s.
    assertThat(Check.of(result).get(0).measured()).isCloseTo(60, within(3.0));
    assertThat(Check.of(result)).noneMatch(Check::met);
  }

  @Test
  void requestsThatFailFastAreNotFast() {
    Result result =
        run(
            "[checkout p99 < 10s, checkout failed < 1%]",
            "actions=[{at: 500s, crash: rs2, detection: 1h}]", "hbase.client.retries.number=1");

    assertThat(Check.of(result)).noneMatch(Check::met);
    assertThat(Check.of(result).get(1).measured()).isCloseTo(0.125, within(0.005));
  }

  @Test
  void aHopelessRunCanEndEarly() {
    String yaml = SHOP + "objectives: [put p99 < 50ms]";

    Result lost = Simulation.untilMissed(read(yaml, "load=5000"), share -> {});
    Result kept = Simulation.untilMissed(read(yaml), share -> {});

    assertThat(lost.timeline().rows()).hasSizeLessThan(200);
    assertThat(Check.allMet(lost)).isFalse();
    assertThat(kept.timeline().rows()).hasSize(1000);
  }

  @Test
  void loadMultipliesEveryFormOfRate() {
    String[] shaped = {
      "workloads.checkout.rate={daily: {'0:00': 100/s, '12:00': 900/s}}",
      "workloads.audit.bursts={every: 100s, for: 10s, rate: 1000/s}",
      "load=1"
    };
    double plain = run("[]", shaped).summary().puts().offered();
    shaped[2] = "load=2.5";

    assertThat(run("[]", shaped).summary().puts().offered()).isCloseTo(2.5 * plain, within(1.0));
  }
}
