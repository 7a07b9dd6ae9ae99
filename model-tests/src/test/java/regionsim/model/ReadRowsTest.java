package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.result.ReadWork;
import regionsim.result.Result;

/** Which rows a read asks for, and which it finds. */
class ReadRowsTest {
  /** Each row from 0 to 99,999 is loaded once, into ten files. Reads begin after that. */
  private static final String LOADED =
      """
      duration: 300s
      cluster: {servers: 2, heap: 1GB}
      hbase:
        hbase.regionserver.compaction.enabled: false
        hbase.hstore.blockingStoreFiles: 100
        hfile.block.cache.size: 0.01
      tables:
        t: {rowkey: "{id|md5}", splits: ['8'], families: {a: {}, b: {}}}
      fields: {id: {sequence: 0}}
      actions: [{at: 10s, every: 10s, flush: t}]
      workloads:
        load: {put: t, cells: {a: {size: 1KB}}, rate: [{at: 0s, rate: 1000/s}, {at: 100s, rate: 0/s}]}
      """;

  private static final String LATE = "rate: [{at: 250s, rate: 500/s}]";
  private static final String MEANWHILE = "rate: [{at: 100s, rate: 500/s}, {at: 200s, rate: 0/s}]";

  @TempDir Path folder;

  private static ReadWork work(Result result) {
    return result.operations().stream()
        .flatMap(each -> each.work().stream())
        .findFirst()
        .orElseThrow();
  }

  private static ReadWork afterLoad(String read, String... more) {
    StringBuilder yaml = new StringBuilder(LOADED + "  r: {" + read + ", " + LATE + "}\n");
    for (int i = 0; i < more.length; i++) {
      yaml.append("  w%s: {%s, %s}\n".formatted(i, more[i], MEANWHILE));
    }
    return work(Runs.run(yaml.toString()));
  }

  private static ReadWork fault(String name) {
    return work(Runs.run(Path.of("src/test/resources/faults", name), "duration=1h"));
  }

  @Test
  void aGetFindsTheRowsOfTheWriterToItsFamily() {
    assertThat(fault("read-family.yaml").rowsReturned()).isCloseTo(1, within(0.001));
  }

  @Test
  void aGetAsksForTheRowsWhoseKeysHaveItsFields() {
    ReadWork work = fault("read-order.yaml");

    assertThat(work.access()).isEqualTo(ReadWork.Access.GET);
    assertThat(work.rowsScanned()).isCloseTo(1, within(0.001));
  }

  @Test
  void aReadsOwnSkewWarmsTheCacheButPutsNoRowInMoreFiles() {
    ReadWork even = afterLoad("get: t");
    ReadWork skewed = afterLoad("get: t, fields: {id: {zipf: 100000}}");

    // The nine other files each pass one get in a hundred.
    assertThat(even.files()).isCloseTo(1.09, within(0.02));
    assertThat(skewed.files()).isCloseTo(1.09, within(0.05));
    assertThat(skewed.cacheHitRate()).isGreaterThan(even.cacheHitRate() + 0.1);
  }

  /** Each of the ten files stays within the time range for 3 s of the 100 s of scans. */
  @Test
  void aScanOfRecentRowsOpensAFileOnlyWhileItIsYoung() {
    String scans =
        "  r: {scan: t, families: [a], last: 3s, rate: [{at: 5s, rate: 1/s}, {at: 105s, rate: 0/s}]}\n";

    assertThat(
            work(Runs.run(
                    LOADED + scans,
                    "tables.t.splits=null",
                    "cluster.hardware={file_commit: 0s, flush: 100GB/s}"))
                .files())
        .isCloseTo(0.3, withinPercentage(5));
  }

  /** Three quarters of the ids lie beyond every file, and the others within all ten. */
  @Test
  void aGetForKeysBeyondAllFilesOpensNoneEvenWithoutABloomFilter() {
    Result result =
        Runs.run(
            LOADED + "  r: {get: t, fields: {id: {uniform: 400000}}, " + LATE + "}\n",
            "fields.id={uniform: 100000}",
            "tables.t.rowkey='{id|pad(6)}'",
            "tables.t.families.a.bloomfilter=NONE");

    assertThat(work(result).files()).isCloseTo(10 / 4.0, withinPercentage(3));
  }

  /** The caller cannot know the salt, and scans the millisecond. Half of the rows are deleted. */
  @Test
  void aGetThatScansForItsRowFindsItOnlyIfItExists() {
    Result result =
        Runs.run(
            LOADED
                + "  r: {get: t, "
                + LATE
                + "}\n  d: {delete: t, follows: load, after: 1s, share: 0.5}\n",
            "workloads.load.rate=[{at: 0s, rate: 3000/s}, {at: 30s, rate: 0/s}]",
            "tables.t.rowkey='{time}_{random(1000)}'");

    assertThat(work(result).rowsReturned()).isCloseTo(0.5, within(0.02));
  }

  /** The follower writes the other family of the very same rows, and so adds none. */
  @Test
  void aFollowerOfRepeatingRowsMakesNoMoreOfThemExist() {
    Result result =
        Runs.run(
            LOADED
                + "  r: {get: t, fields: {id: {uniform: 200000}}, "
                + LATE
                + "}\n  f: {put: t, follows: load, after: 1s, cells: {b: {size: 1KB}}}\n",
            "fields.id={uniform: 100000}");

    assertThat(work(result).rowsReturned()).isCloseTo((1 - Math.exp(-1)) / 2, within(0.04));
  }

  /**
   * Each of 1,000 users has 100 rows of the load, and 50 of a writer that spells them otherwise.
   */
  @Test
  void aScanFindsTheRowsWhoseKeysStartWithTheSameBytes() {
    Result result =
        Runs.run(
            LOADED
                + "  r: {scan: t, by: user, "
                + LATE
                + "}\n  w: {put: t, rowkey: '0{user|pad(3)}_x{id}', cells: {a: {size: 1KB}}, "
                + MEANWHILE
                + "}\n",
            "fields.user={uniform: 1000}",
            "tables.t.rowkey='{user|pad(4)}_{id}'");

    assertThat(work(result).rowsReturned()).isCloseTo(150, withinPercentage(3));
  }

  @Test
  void aReadsOwnKeysMayNameRowsThatDoNotExist() {
    ReadWork work = afterLoad("get: t, fields: {id: {uniform: [0, 399999]}}");

    assertThat(work.rowsReturned()).isCloseTo(0.25, within(0.01));
    assertThat(work.files()).isCloseTo(0.25 * 1.09 + 0.75 * 0.1, within(0.02));
    assertThat(afterLoad("get: t, rowkey: 'x{id|md5}'").rowsReturned()).isZero();
  }

  @Test
  void aReadsOwnKeysDecideWhichRegionIsRead() {
    String apart = "put: t, rowkey: '0{id|md5}', cells: {a: {size: 1KB}}";

    // The lower region gets ten more files, each of which passes one get in a hundred.
    assertThat(afterLoad("get: t, rowkey: '0{id|md5}x'", apart).files())
        .isCloseTo(0.2, within(0.01));
    // These keys lie beyond the ranges of those files.
    assertThat(afterLoad("get: t, rowkey: '1{id|md5}'", apart).files())
        .isCloseTo(0.1, within(0.01));
    assertThat(afterLoad("get: t, rowkey: 'e{id|md5}'", apart).files())
        .isCloseTo(0.1, within(0.01));
  }

  @Test
  void aReadsOwnFieldsHoldThoughNoWriterToItsFamilyHasThem() {
    String apart = "put: t, rowkey: 'x{time}', cells: {b: {size: 10B}}";
    String read = "get: t, families: [b], fields: {id: {uniform: [0, 99999]}}";

    assertThat(afterLoad(read, apart).rowsReturned()).isZero();
  }

  /** A minute of puts under a rowkey, flushed halfway into a file without a bloom filter. */
  private static ReadWork flushedHalfway(String rowkey, String read, String more) {
    String yaml =
        """
        duration: 60s
        cluster: {servers: 1}
        tables: {t: {rowkey: '%s', families: {a: {bloomfilter: NONE}}}}
        fields: {user: {latest: 100, grows: 100/s}}
        actions: [{at: 30s, flush: t}]
        workloads:
          w: {put: t, cells: {a: {size: 10B}}, rate: 300/s}
          r: {%s, rate: [{at: 30s, rate: 100/s}]}
          %s
        """;
    return work(Runs.run(yaml.formatted(rowkey, read, more)));
  }

  @Test
  void aGetOfRecentRowsLeavesANewFileBehind() {
    // For four seconds of the thirty it finds half of its rows there.
    assertThat(flushedHalfway("{time}", "get: t, last: 4s", "").files())
        .isCloseTo(2.0 / 30, withinPercentage(8));
  }

  @Test
  void aScanSkipsAFileThatEndsBeforeItsUser() {
    // After t seconds, 30 / t of the users are old enough.
    assertThat(flushedHalfway("{user|pad(8)}_{time}", "scan: t, by: user", "").files())
        .isCloseTo(Math.log(2), withinPercentage(5));
  }

  @Test
  void aScanMayKnowOnlyTheHashOfARangeOfTheKey() {
    String rowkey = "{rest|take(8)|md5|take(8)}{user|pad(8)}{time}";
    String plain = "{user|pad(8)|md5|take(8)}{user|pad(8)}{time}";
    String scan = "scan: t, by: user, last: 2s";

    assertThat(flushedHalfway(rowkey, scan, "").rowsReturned())
        .isCloseTo(flushedHalfway(plain, scan, "").rowsReturned(), withinPercentage(5));
  }

  @Test
  void aRowThatAFollowerRewritesIsFoundOnce() {
    String follower = "f: {put: t, cells: {a: {size: 10B}}, follows: w, after: 10s}";

    assertThat(flushedHalfway("{time}_{random(1000)}", "get: t", follower).rowsReturned())
        .isCloseTo(1, within(0.03));
  }

  @Test
  void aDeletedRowIsNotFoundThoughItsMarkerIsRead() {
    ReadWork work = afterLoad("get: t, families: [a]", "delete: t");

    assertThat(work.rowsReturned()).isCloseTo(0.5, within(0.01));
    assertThat(work.files()).isCloseTo(1.5 + 0.01 * 18.5, within(0.03));
  }

  @Test
  void aScanCountsEachLiveRowOnceOverWritersAndFamilies() {
    String update = "put: t, cells: {b: {size: 10B}}";

    assertThat(afterLoad("scan: t", update).rowsReturned()).isCloseTo(100_000, withinPercentage(2));
    assertThat(afterLoad("scan: t", update + ", fields: {id: {sequence: 100000}}").rowsReturned())
        .isCloseTo(150_000, withinPercentage(2));
    assertThat(afterLoad("scan: t", "delete: t").rowsReturned())
        .isCloseTo(50_000, withinPercentage(2));
  }

  @Test
  void aScanOfABusyUserFindsMoreRows() {
    String yaml = LOADED + "  r: {scan: t, by: user, %s" + LATE + "}\n";
    String[] byUser = {"tables.t.rowkey='{user}_{id}'", "fields.user={choice: {a: 8, b: 1, c: 1}}"};

    assertThat(work(Runs.run(yaml.formatted(""), byUser)).rowsReturned())
        .isCloseTo(0.8 * 80_000 + 0.2 * 10_000, withinPercentage(3));
    assertThat(
            work(Runs.run(yaml.formatted("fields: {user: {choice: {b: 1}}}, "), byUser))
                .rowsReturned())
        .isCloseTo(10_000, withinPercentage(3));
  }

  @Test
  void aFieldThatTheReadDoesNotUseIsRefused() {
    assertThatThrownBy(() -> afterLoad("get: t, fields: {di: {zipf: 10}}"))
        .hasMessageContaining("no such field");
  }

  /** Every row is written once. Gets ask for a row of the last two seconds, or for none. */
  @ParameterizedTest
  @ValueSource(strings = {"", ", repeat: 3, scale: 4"})
  void aTracesGetsAskForTheirOwnKeysAtTheirOwnTimes(String replay) throws IOException {
    Random random = new Random(1);
    Path file = folder.resolve("trace.csv");
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write("time_ms,op,key,size\n");
      for (int i = 0; i < 30_000; i++) {
        int asked = i % 4 == 0 ? -1 - i : Math.max(0, i - random.nextInt(100));
        out.write("%s,put,%s,1000\n".formatted(20 * i, Integer.reverse(i)));
        out.write("%s,get,%s,\n".formatted(20 * i + 10, Integer.reverse(asked)));
      }
    }
    String yaml =
        """
        cluster: {servers: 1}
        tables: {t: {}}
        actions: [{at: 99500ms, every: 100s, flush: t}, {at: 105s, every: 100s, major_compact: t}]
        workloads: {w: {trace: '%s'%s}}
        """;
    ReadWork work = work(Runs.run(yaml.formatted(file, replay)));

    assertThat(work.rowsReturned()).isCloseTo(0.75, within(0.03));
    // A row is flushed before one get in a hundred, and the one file passes as many of the rest.
    assertThat(work.files()).isBetween(0.012, 0.02);
  }
}
