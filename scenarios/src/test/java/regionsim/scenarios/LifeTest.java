package regionsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.keys.RowKey;
import regionsim.scenario.Action;
import regionsim.scenario.Command;
import regionsim.scenario.ExistingData;
import regionsim.scenario.Rate;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.settings.ModelledKeys;

/** Existing data, the paces of workloads, and actions. */
class LifeTest extends ScenarioFixture {
  @Test
  void existingRegionsAreSortedAndGiveTheSplits() {
    Scenario scenario =
        read(
            SMALL + "warm_up: 10m\ncluster: {servers: 2}",
            "tables.t.existing={age: 1d, regions: [{start: m, size: 2KB, files: 4, server: rs2}, {start: '', size: 1KB}]}");
    TableSpec table = scenario.table("t");
    assertThat(scenario.warmUp()).isEqualTo(600);
    assertThat(table.splits()).containsExactly(RowKey.parse("m"));
    assertThat(table.existing())
        .contains(
            new ExistingData(
                3072,
                OptionalDouble.of(86_400),
                List.of(
                    new ExistingData.Region(1024, OptionalInt.empty(), OptionalInt.empty()),
                    new ExistingData.Region(2048, OptionalInt.of(4), OptionalInt.of(1)))));
  }

  @Test
  void rowsGoFlatOutOrEndARateOrFillEachLoad() {
    List<Workload> workloads =
        read("""
            duration: 1d
            cluster: {hardware: {put: 2ms}}
            tables: {t: {durability: async_wal}, b: {}}
            workloads:
              fast: {put: t, rows: 10M, batch: 10}
              cut: {put: t, rows: 5k, rate: 10/s, durability: SKIP_WAL}
              load: {bulk_load: b, every: 1h, rows: 7200}
              look: {get: b, rate: 1/s}
            """)
            .workloads();
    assertThat(workloads)
        .extracting(Workload::pace)
        .startsWith(
            new Workload.Pace.FlatOut(1e7), new Workload.Pace.Due(), new Workload.Pace.Loads(3600));
    assertThat(workloads)
        .extracting(Workload::rate)
        .startsWith(
            Rate.constant(5000), new Rate.Limited(Rate.constant(10), 5000), Rate.constant(2));
    assertThat(workloads).extracting(Workload::threads).startsWith(1, 0, 0);
    assertThat(workloads.subList(0, 2))
        .extracting(workload -> workload.writes().get(0).durability())
        .containsExactly(Write.Durability.ASYNC_WAL, Write.Durability.SKIP_WAL);
  }

  @Test
  void aWriteBufferIsTheBatchOfAFlatOutLoad() {
    String load = "workloads.w={put: t, rows: 1M, write_buffer: 900B, cells: {cf: {size: 80B}}}";
    assertThat(read(SMALL, load).workloads().get(0).rate()).isEqualTo(Rate.constant(10_000));
  }

  @Test
  void everyCommandIsRead() {
    String actions =
        """
        actions:
          - {at: 25m, crash: rs5, detection: 2s}
          - {at: 10m, every: 10m, add_servers: 2}
          - {at: 30m, drain: rs1}
          - {at: 1m, split: t}
          - {at: 1m, merge: t, key: a}
          - {at: 10m, move: t, to: rs2}
          - {at: 1m, balancer: by_table}
          - {at: 1m, balancer: off}
          - {daily: "00:30", major_compact: t, window: 2h}
        """;
    assertThat(read(SMALL + actions).actions())
        .extracting(Action::command)
        .containsExactly(
            new Command.Crash(4, OptionalDouble.of(2)),
            new Command.AddServers(2),
            new Command.Drain(0),
            new Command.Split("t", Optional.empty()),
            new Command.Merge("t", RowKey.parse("a")),
            new Command.Move("t", RowKey.parse(""), OptionalInt.of(1)),
            new Command.Balance(true, true),
            new Command.Balance(false, false),
            new Command.RollingMajor("t", 7200));
  }

  @Test
  void settingsAddUpInOrderOfTimeAndATableStillOverridesTheSite() {
    String key = "hbase.hstore.compaction.max";
    String actions =
        """
        actions:
          - {at: 3m, set: {KEY: 30}}
          - {at: 2m, set: {KEY: 20}, table: t}
          - {at: 1m, set: {KEY: 15}}
        """;
    assertThat(read(SMALL + actions.replace("KEY", key)).actions())
        .map(action -> (Command.Reconfigure) action.command())
        .flatMap(set -> List.of(set.site(), set.tables().get(0).family("cf").settings()))
        .map(settings -> settings.print(ModelledKeys.find(key).orElseThrow()))
        .containsExactly("30", "20", "15", "20", "15", "15");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
      warm_up=1h => shorter than it
      tables.t.existing=2TB => existing: {size: 2TB
      tables.t.existing={} => 'size' is missing
      tables.t.existing={regions: [{start: a, size: 1GB}]} => starts at the empty key
      tables.t.existing={regions: [{start: '', size: 1GB, server: rs2}]} => only rs1
      tables={t: {splits: [a], existing: {regions: [{start: '', size: 1GB}]}}} => drop 'splits'
      tables={t: {}, u: {existing: {size: 1GB}}} => what its rows are like
      tables.t.durability=asyncwal => did you mean 'ASYNC_WAL'?
      workloads.w.rows=many => a count, such as
      workloads.w.every=1h => only with bulk_load
      workloads={w: {bulk_load: t, every: 1h}} => exactly one of 'rate' and 'rows'
      workloads={w: {mix: [{bulk_load: t}, {put: t}], rate: 1/s}} => stands alone
      actions=[{at: 1m, crash: rs1}] => the last server
      actions=[{at: 1m, drain: rs2}, {at: 2m, add_servers: 1}] => no server 'rs2' by then
      actions=[{at: 0, every: 1s, add_servers: 10}] => limit of 10000 servers
      actions=[{at: 1m, merge: t}] => 'key' is missing
      actions=[{at: 1m, flush: t, window: 1h}] => does not go with flush
      actions=[{at: 1m, every: 1m, major_compact: t, window: 1h}] => between repeats
      actions=[{at: 1m, set: {hbase.regionserver.handler.count: 9}}] => cannot change during a run
      actions=[{daily: '00:01', set: {hbase.hstore.compaction.max: 9}}] => cannot repeat
      """)
  void aMistakeIsNamed(String override, String cause) {
    assertThat(error(SMALL, override)).contains(cause);
  }
}
