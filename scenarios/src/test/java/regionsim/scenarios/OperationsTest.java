package regionsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.scenario.Read;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;

class OperationsTest extends ScenarioFixture {
  private static final double ALL = Double.POSITIVE_INFINITY;
  private static final String BASE =
      """
      duration: 1h
      fields: {user: {uniform: 100}, id: {sequence: 1}, shop: {uniform: 9}}
      tables:
        t: {rowkey: '{random(4)}{user}_{id}', families: {a: {}, b: {}}}
        empty: {}
      workloads:
        w: %s
        fill: {put: t, rate: 1/s, cells: {a: {size: 1}}}
      """;

  private Workload workload(String text, String... overrides) {
    return read(BASE.formatted(text), overrides).workloads().get(0);
  }

  @Test
  void aGetKnowsTheRowkeysFieldsAndAScanKnowsNone() {
    List<String> both = List.of("a", "b");
    assertThat(workload("{get: t, rate: 1/s}").reads())
        .containsExactly(
            new Read(
                "w",
                Read.Kind.GET,
                "t",
                both,
                List.of("id", "user", "time"),
                Optional.empty(),
                ALL,
                1,
                1,
                true,
                Map.of(),
                Optional.empty()));
    assertThat(workload("{scan: t, rate: 1/s}").reads())
        .containsExactly(
            new Read("w", Read.Kind.SCAN, "t", both, List.of(), Optional.empty(), ALL, ALL, 1));
  }

  @Test
  void aQueryMayNameFieldsThatTheRowkeyLacks() {
    String scan =
        "{scan: t, name: q, by: shop, range: {id: 1000}, last: 1h, limit: 50, families: [b], rate: 1/s}";
    assertThat(workload(scan).reads())
        .containsExactly(
            new Read(
                "q",
                Read.Kind.SCAN,
                "t",
                List.of("b"),
                List.of("shop"),
                Optional.of(new Read.Range("id", 1000)),
                3600,
                50,
                1));
    assertThat(read(BASE.formatted(scan)).fields()).containsOnlyKeys("user", "id", "shop");
  }

  @Test
  void readsInAMixGetDistinctNamesAndTheirShare() {
    Workload mix =
        workload(
            "{mix: [{get: t, weight: 2, also: [{get: t}]}, {get: t}, {scan: t, name: w-get}], rate: 1/s}");
    assertThat(mix.reads())
        .extracting(Read::name)
        .containsExactly("w-get-t", "w-get-t-2", "w-get-t-3", "w-get");
    assertThat(mix.reads()).extracting(Read::weight).containsExactly(0.5, 0.5, 0.25, 0.25);
  }

  @Test
  void deletesMarkFamiliesAndCountersHaveEightBytes() {
    Workload all =
        workload(
            "{delete: t, rate: 1/s, also: [{delete: t, families: b}, {increment: t}, {increment: t, cells: {b: {count: 2}}}]}");
    assertThat(all.writes())
        .extracting(Write::kind)
        .containsExactly(
            Write.Kind.DELETE, Write.Kind.DELETE, Write.Kind.INCREMENT, Write.Kind.INCREMENT);
    assertThat(all.writes())
        .extracting(Write::cells)
        .containsExactly(
            List.of(new Write.Cells("a", 1, 0), new Write.Cells("b", 1, 0)),
            List.of(new Write.Cells("b", 1, 0)),
            List.of(new Write.Cells("a", 1, 8)),
            List.of(new Write.Cells("b", 2, 8)));
  }

  @Test
  void aWriteBufferImpliesOneThreadAndDefaultsToTheSetting() {
    assertThat(
            workload("{put: t, rate: 1/s, write_buffer: default}", "hbase.client.write.buffer=3MB"))
        .extracting(Workload::writeBuffer, Workload::threads)
        .containsExactly(3L << 20, 1);
    assertThat(workload("{put: t, rate: 1/s, write_buffer: 1MB, threads: 4}"))
        .extracting(Workload::writeBuffer, Workload::threads)
        .containsExactly(1L << 20, 4);
    assertThat(workload("{get: t, rate: 1/s, batch: 100}"))
        .extracting(Workload::batch, Workload::threads)
        .containsExactly(100, 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
      get: empty => no put, increment or bulk load writes
      get: t, by: [usr] => did you mean 'user'?
      get: t, by: random => there is no field 'random'
      get: t, limit: 5 => does not go with get
      get: t, scan: t => stands beside 'get'
      gett: t => did you mean 'get'?
      get: t, name: put => already have an operation
      get: t, families: [] => at least one family
      scan: t, range: {time: 5} => with 'last'
      scan: t, range: 5 => one field and how many
      scan: t, by: id, range: {id: 5} => already fixes
      scan: t, batch: 5 => not scans
      get: t, write_buffer: 1MB => only writes
      put: t, write_buffer: true => or 'default'
      put: t, write_buffer: 1MB, batch: 5 => drop 'batch'
      increment: t, cells: {a: {size: 4}} => always has 8 bytes
      """)
  void refusesWithTheMend(String operation, String message) {
    assertThat(error(BASE.formatted("{" + operation + ", rate: 1/s}")))
        .startsWith("s.yaml:7: ")
        .contains(message);
  }
}
