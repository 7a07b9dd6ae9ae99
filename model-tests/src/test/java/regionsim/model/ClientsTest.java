package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.result.ReadWork;
import regionsim.result.Result;
import regionsim.result.Summary;

/** How long clients retry, how long a crash keeps them waiting, and which of their reads wait. */
class ClientsTest {
  private static final String CRASH =
      """
      duration: 10m
      cluster: {servers: 8}
      fields: {id: {sequence: 1}, bucket: {uniform: 8}}
      tables:
        t: {rowkey: '{bucket}{time}{id}', splits: ['1', '2', '3', '4', '5', '6', '7']}
      workloads:
        w: {put: t, rate: 100/s, cells: {cf: {size: 100B}}}
      actions: [{at: 5m, crash: rs1}]
      """;

  @ParameterizedTest
  @CsvSource({"batch=1, 128.1", "batch=100, 148.1"})
  void aBatchRetriesOnceMoreThanASinglePut(String batch, double seconds) {
    Result result =
        Runs.run(CRASH, "workloads.w." + batch, "actions=[{at: 5m, crash: rs1, detection: 200s}]");
    assertThat(result.summary().puts().failed()).isPositive();
    assertThat(result.summary().putLatency().max()).isCloseTo(seconds, withinPercentage(1));
  }

  @Test
  void batchesOutlastACrash() {
    Result result = Runs.fault("batches-outlast-a-crash");
    assertThat(result.summary().putLatency().max()).isGreaterThan(100);
    assertThat(result.summary().puts().failed()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "managed, 90s, 90",
    "external, 90s, 40",
    "external, 30s, 30",
    "{max_session_timeout: 60s}, 90s, 60",
    "{max_session_timeout: 120s}, 90s, 90"
  })
  void anExternalZooKeeperLimitsTheSession(String zooKeeper, String asked, double granted) {
    Result result =
        Runs.run(
            CRASH,
            "cluster.zookeeper=" + zooKeeper,
            "hbase={zookeeper.session.timeout: " + asked + "}");
    assertThat(result.upkeep().crashes().get(0).detection()).isCloseTo(granted, within(1e-6));
  }

  /** An eighth of the puts meet the dead server's region, and all of the scans. */
  @ParameterizedTest
  @ValueSource(strings = {"10m", "330s"})
  void aReadThatFansOutWaitsForAnyOfItsRegions(String duration) {
    Result result =
        Runs.run(CRASH, "duration=" + duration, "workloads.r={scan: t, last: 1s, rate: 100/s}");
    Summary.Counts scans = result.operations().get(1).requests();

    assertThat(result.operations().get(1).work().orElseThrow().fanOut()).isEqualTo(8);
    assertThat(scans.slow()).isCloseTo(8 * result.summary().puts().slow(), withinPercentage(3));
    assertThat(scans.done() + scans.failed() + scans.waiting())
        .isCloseTo(scans.offered(), within(0.01));
  }

  @Test
  void aWarmUpDoesNotChangeWhatBatchedGetsRead() {
    ReadWork warm = Runs.fault("batched-gets").operations().get(1).work().orElseThrow();
    ReadWork whole =
        Runs.fault("batched-gets", "warm_up=null").operations().get(1).work().orElseThrow();

    assertThat(warm.rowsReturned()).isCloseTo(1, within(0.01));
    assertThat(warm.cacheHitRate())
        .isBetween(0.04, 0.08)
        .isCloseTo(whole.cacheHitRate(), within(0.005));
  }

  @ParameterizedTest
  @ValueSource(strings = {"huge-batches", "short-retries"})
  void noRequestOutlastsItsLoad(String file) {
    Result result = Runs.fault(file);
    assertThat(result.summary().putLatency().max())
        .isLessThanOrEqualTo(result.upkeep().loads().get(0).finishedAt().orElseThrow());
    // The processors take 2.5 million rows a second, and refused ones go no faster.
    assertThat(result.timeline().rows()).allMatch(row -> row.load().offered() < 3e6);
  }
}
