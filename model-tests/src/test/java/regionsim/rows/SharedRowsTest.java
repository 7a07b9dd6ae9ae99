package regionsim.rows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.codec.digest.MurmurHash3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.model.Runs;
import regionsim.result.FinalRegion;
import regionsim.result.Result;
import regionsim.scenario.LimitExceededException;

/** Requests of different workloads touch one row when their keys' bytes are equal. */
class SharedRowsTest {
  private static final Path FAULTS = Path.of("src/test/resources/faults");
  private static final double GB = 1 << 30;

  /** The first workload loads the rows 0 to 99,999, and the second starts once it is done. */
  private static final String LOADED =
      """
      duration: 300s
      tables:
        t: {rowkey: "k{id|md5}", splits: [k4, k8], families: {f: {}}}
      fields: {id: {sequence: 0}, n: {sequence: 50000}, name: {choice: [k7, k8, k100000]}}
      workloads:
        second: {delete: t, rate: [{at: 100s, rate: 1000/s}, {at: 200s, rate: 0/s}]}
        load: {put: t, rate: 1000/s, rows: 100000, cells: {f: {count: 2, size: 100B}}}
      actions: [{at: 250s, flush: t}, {at: 260s, major_compact: t}]
      """;

  @TempDir private Path folder;

  /** Each row escapes 166 million deletes among 20 million with a chance of e^-8.3. */
  @Test
  void deletesByAnotherFieldRemoveTheRows() {
    Result result =
        Runs.run(FAULTS.resolve("delete-other-field.yaml"), "workloads.d.rows=165600000");

    assertThat(rows(result)).isBetween(4_000.0, 10_000.0);
    assertThat(result.summary().storeBytes()).isLessThan(0.005 * GB);
  }

  @Test
  void updatesOfTheLatestRowsAddNone() {
    assertThat(Runs.run(FAULTS.resolve("update-latest.yaml")).summary().storeBytes())
        .isCloseTo(42 * GB, withinPercentage(3));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          # The load's rowkey; that of 100,000 deletes; the rows that are left.
          k{id|md5};           k{id|md5};                      0
          k{id|md5};           k{n|md5};                       50000
          k{id|md5};           x{id|md5};                      100000
          k{id|md5};           k{n|md5raw|hex};                50000
          k{id|md5};           k{n|mod(20000)|md5};            80000
          k{id|md5};           k{random(100000)|md5};          36788
          k{id|pad(6)};        k{n|div(1000)|pad(3)}{n|mod(1000)|pad(3)}; 50000
          k{id|pad(6)};        k{n};                           100000
          k{id};               k{n|pad(5)};                    50000
          k{id|mod(5)};        k{n|mod(2)};                    3
          k{id|mod(10)};       {name};                         8
          """)
  void rowsAreEqualWhenTheirBytesAre(String loaded, String deleted, double left) {
    Result result =
        Runs.run(
            LOADED,
            "tables.t.rowkey='" + loaded + "'",
            "workloads.second.rowkey='" + deleted + "'");

    assertThat(rows(result)).isCloseTo(left, within(0.5 + 0.03 * left));
  }

  @Test
  void anUpdateReplacesOnlyItsOwnColumnsAndVersions() {
    String update =
        "workloads.second={put: t, cells: {f: {size: 100B}}, rate: [{at: 100s, rate: 1000/s}, {at: 200s, rate: 0/s}]}";
    double loaded = Runs.run(LOADED, "workloads.second=null").summary().storeBytes();

    assertThat(Runs.run(LOADED, "workloads.second=null", update).summary().storeBytes())
        .isCloseTo(loaded, withinPercentage(1));
    assertThat(
            Runs.run(LOADED, "workloads.second=null", update, "tables.t.families.f.versions=2")
                .summary()
                .storeBytes())
        .isCloseTo(1.5 * loaded, withinPercentage(1));
  }

  /** Each written row gets two versions at once, as does a row that is drawn more often. */
  @Test
  void aPutThatFollowsRepeatingRowsFillsTheirVersions() {
    String[] repeating = {
      "workloads.second=null", "fields.id={uniform: 100000}", "tables.t.families.f.versions=2"
    };
    Result followed =
        Runs.run(
            LOADED,
            with(
                repeating,
                "workloads.second={put: t, follows: load, after: 1s, cells: {f: {count: 2, size: 100B}}}"));
    Result single = Runs.run(LOADED, with(repeating, "tables.t.families.f.versions=1"));

    assertThat(followed.summary().storeBytes())
        .isCloseTo(2 * single.summary().storeBytes(), withinPercentage(3));
  }

  /** The deletes pass the first half of the same ids, and so remove just the rows of those. */
  @Test
  void twoSequencesMeetAtTheSameValuesOfANarrowHash() {
    Result result =
        Runs.run(
            LOADED,
            "tables.t.rowkey='k{id|md5|take(4)}'",
            "workloads.second.rate=[{at: 100s, rate: 1000/s}, {at: 150s, rate: 0/s}]");

    assertThat(rows(result))
        .isCloseTo(narrowHashes(100_000) - narrowHashes(50_000), withinPercentage(4));
  }

  @Test
  void aGrowingFieldHasNoMoreRowsThanItsNarrowHashHasValues() {
    Result result =
        Runs.run(
            LOADED,
            "workloads.second=null",
            "fields.id={uniform: 1000000, grows: 10000/s}",
            "tables.t.rowkey='k{id|md5|take(3)}'",
            "workloads.load.rows=20000");

    assertThat(rows(result))
        .isCloseTo(4096 * (1 - Math.exp(-20_000 / 4096.0)), withinPercentage(2));
  }

  /** Ten busy rows are put 2,000 times each, and at the very end three of them are deleted. */
  @Test
  void aTracesBusyRowsCountOnceEach() throws IOException {
    Stream<String> busy =
        IntStream.range(0, 20_003)
            .mapToObj(i -> i / 200.0 + (i < 20_000 ? ",put,row" : ",delete,row") + i % 10);

    assertThat(rows(replay(busy, "workloads.load=null"))).isCloseTo(7, within(0.5));
  }

  @Test
  void aTraceOfHashedKeysIsRefusedOnlyIfItMeetsValuesThatCannotBeMatched() throws IOException {
    String[] manyIds = {
      "fields.id={uniform: 2000000}", "workloads.load.rate=1000000/s", "workloads.load.rows=2000000"
    };

    assertThatThrownBy(() -> replay(hashedDeletes(1_500_000), manyIds))
        .isInstanceOf(LimitExceededException.class)
        .hasMessageContaining("values of 'id' beyond the first 1,048,576");
    assertThat(rows(replay(hashedDeletes(1_500_000)))).isCloseTo(100_000, withinPercentage(0.1));
  }

  private static Stream<String> hashedDeletes(int first) {
    return IntStream.range(0, 10_000)
        .mapToObj(i -> 100 + i / 100 + ",delete,k" + DigestUtils.md5Hex("" + (first + i)));
  }

  private static double narrowHashes(int ids) {
    return (double)
        IntStream.range(0, ids)
            .mapToObj(id -> DigestUtils.md5Hex("" + id).substring(0, 4))
            .distinct()
            .count();
  }

  private static String[] with(String[] changes, String more) {
    return Stream.concat(Stream.of(changes), Stream.of(more)).toArray(String[]::new);
  }

  @Test
  void anOperationsOwnFieldsChooseItsRowsWhereTheyLie() {
    Result result =
        Runs.run(
            LOADED,
            "tables.t.rowkey='{id|pad(6)}'",
            "tables.t.splits=['025000', '050000']",
            "workloads.second.fields={id: {uniform: 25000}}");

    assertThat(result.regions())
        .map(FinalRegion::rows)
        .satisfiesExactly(
            deleted -> assertThat(deleted).isCloseTo(25_000 * Math.exp(-4), withinPercentage(10)),
            kept -> assertThat(kept).isCloseTo(25_000, withinPercentage(1)),
            kept -> assertThat(kept).isCloseTo(50_000, withinPercentage(1)));
  }

  @Test
  void aWorkloadThatStartsLateIsStoredWhereverItIsListed() {
    Result result =
        Runs.run(
            LOADED,
            "workloads.load.rows=200000",
            "workloads.second.delete=null",
            "workloads.second.put=t",
            "workloads.second.rowkey='x{id}'");

    assertThat(rows(result)).isCloseTo(300_000, withinPercentage(0.1));
  }

  /** The middle region holds a's newest tenth, which is not deleted yet, and b's oldest. */
  @Test
  void aRegionWithOldAndNewRowsLosesOnlyTheOld() {
    Result result =
        Runs.run(
            LOADED,
            "fields.shard={choice: [a, b]}",
            "tables.t.rowkey='{shard}{id|pad(6)}'",
            "tables.t.splits=[a090000, b010000]",
            "workloads.second=null",
            "workloads.second={delete: t, follows: load, after: 170s}");

    assertThat(result.regions().get(1).rows()).isCloseTo(5000, withinPercentage(5));
  }

  /** The longer trace is sampled, and the shorter held whole. */
  @ParameterizedTest
  @ValueSource(ints = {20_000, 300_000})
  void aTraceThatLoadsRowsAndThenDeletesMostKeepsTheRest(int count) throws IOException {
    Stream<String> puts =
        IntStream.range(0, count).mapToObj(i -> 100_000L * i / count / 1000.0 + ",put,row" + i);
    Stream<String> deletes =
        IntStream.range(0, count)
            .filter(i -> i % 4 > 0)
            .mapToObj(i -> (100_000 + 100_000L * i / count) / 1000.0 + ",delete,row" + i);

    assertThat(rows(replay(Stream.concat(puts, deletes), "workloads.load=null")))
        .isCloseTo(count / 4.0, withinPercentage(5));
  }

  @ParameterizedTest
  @ValueSource(strings = {"put", "delete"})
  void aTracesKeysMeetATemplatesThoughTheyWereHashedBeforehand(String operation)
      throws IOException {
    Stream<String> requests =
        IntStream.range(0, 40_000)
            .mapToObj(
                i ->
                    (i == 0 ? 0 : 40 + i / 4 / 1000.0)
                        + ","
                        + operation
                        + ",k"
                        + DigestUtils.md5Hex("" + 2 * i));

    // The trace names every other row, and overtakes the load at row 45,714.
    assertThat(rows(replay(requests)))
        .isCloseTo(operation.equals("put") ? 100_000 : 100_000 - 45_714 / 2.0, withinPercentage(3));
  }

  /** The load's 100 s have 60 keys. The trace wrote the first 30 of them before. */
  @ParameterizedTest
  @ValueSource(strings = {"k{time|date(ss)}", "k{id|mod(60)|murmur3|mod(100000)|md5}"})
  void aTemplateOverwritesATracesRowsThoughItsFiltersCannotBeUndone(String rowkey)
      throws IOException {
    Stream<String> puts =
        IntStream.range(0, 30)
            .mapToObj(
                i ->
                    "0,put,"
                        + (rowkey.contains("date")
                            ? "k%02d".formatted(i)
                            : "k"
                                + DigestUtils.md5Hex(
                                    ""
                                        + MurmurHash3.hash32x86(("" + i).getBytes(UTF_8))
                                            % 100_000)));

    assertThat(rows(replay(puts, "tables.t.rowkey='" + rowkey + "'"))).isCloseTo(60, within(3.0));
  }

  private Result replay(Stream<String> requests, String... changes) throws IOException {
    Path trace =
        Files.write(
            folder.resolve("trace.csv"),
            Stream.concat(Stream.of("time,op,key"), requests).toList());
    String workload = "workloads.second={trace: '" + trace + "', rowkey: '{key}', size: 100B}";
    return Runs.run(
        LOADED,
        Stream.concat(Stream.of("workloads.second=null", workload), Stream.of(changes))
            .toArray(String[]::new));
  }

  private static double rows(Result result) {
    return result.regions().stream().mapToDouble(FinalRegion::rows).sum();
  }
}
