package regionsim.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import regionsim.imports.jmx.JmxDump;
import regionsim.imports.jmx.JmxInterval;
import regionsim.imports.jmx.TableLoad;
import regionsim.scenarios.tree.InputFile;

class JmxTest extends ImportTestBase {
  private static final Path FIRST = sample("jmx-2.6-first.json");
  private static final Path LAST = sample("jmx-2.6-last.json");

  private static JmxDump read(Path file) {
    return JmxDump.read(file, InputFile.text(file, 1)).get(0);
  }

  private Imported imported(String script, Dump... dumps) {
    List<Path> files = new ArrayList<>();
    if (!script.isEmpty()) {
      files.add(file("script", script));
    }
    for (Dump dump : dumps) {
      files.add(file(files.size() + ".json", dump.toString()));
    }
    Imported imported = Importer.read(files, List.of());
    assertThat(run(scenario(imported, "duration=10s"))).isNotNull();
    return imported;
  }

  @Test
  void aDumpIsSortedByServerTableAndRegion() {
    JmxDump dump = read(sample("jmx-regionserver.json"));

    assertThat(dump.heap()).hasValue(17179869184.0);
    assertThat(dump.time()).isEmpty();
    assertThat(dump.tables()).containsOnlyKeys("ship:scan_table_v2", "hbase:meta");
    assertThat(dump.table("ship:scan_table_v2").regions().values())
        .extracting(
            region ->
                Stream.of(
                        "storeCount",
                        "storeFileCount",
                        "storeFileSize",
                        "memStoreSize",
                        "writeRequestCount")
                    .map(name -> (long) region.get(name))
                    .toList())
        .containsExactly(
            List.of(2L, 17L, 6442450944L, 402653184L, 5400000000L),
            List.of(2L, 3L, 536870912L, 8388608L, 600000000L));
    assertThat(
            Stream.of(
                    "hlogFileCount",
                    "compactionQueueLength",
                    "updatesBlockedTime",
                    "blockedRequestCount")
                .map(dump.server()::get))
        .containsExactly(41.0, 9.0, 48200.0, 1733.0);
    assertThat(dump.server().percentile("Put", 50)).hasValue(1);
    assertThat(dump.server().percentile("Put", 99)).hasValue(14);
    assertThat(dump.server().percentile("Put", 99.9)).hasValue(210);
  }

  @Test
  void oneDumpGivesRegionsButNeitherRateNorKeys() {
    Imported imported = imported(sample("jmx-regionserver.json"));

    assertThat(imported.yaml())
        .contains("heap: 16GB", "size: 6GB, files: 9", "size: 512MB, files: 2", "5400000000")
        .doesNotContain("hbase:meta");
    assertThat(String.join("\n", imported.guesses()))
        .contains("one dump gives no rate", "no start keys");
  }

  /** The recorded client put rows of one 10KB value under a key of 10 bytes, 50 at a time. */
  @Test
  void twoRealDumpsGiveTheLoadThatWasSent() {
    JmxInterval interval = JmxInterval.of(List.of(read(LAST), read(FIRST))).get(0);
    TableLoad load = TableLoad.of("fresh", List.of(interval)).orElseThrow();

    assertThat(interval.seconds()).isCloseTo(186, within(1.0));
    assertThat(load.puts() * interval.seconds()).isCloseTo(450_757, within(1.0));
    assertThat(load.putBytes().orElseThrow()).isCloseTo(20 + 10 + 2 + 2 + 10_240, within(1.0));
    assertThat(imported(LAST, FIRST).yaml()).contains("rate: 2422/s", "batch: 50", "heap: 2GB");
  }

  /**
   * The recorded client sent table a 1,000 rows a second of four 100-byte values, 20 at a time, and
   * it split meanwhile. Table b got 40 puts of 4,000 bytes, 10 deletes, 5 increments, 30 gets and 2
   * scans of 20 rows.
   */
  @Test
  void twoRealDumpsOfVersionOneGiveTheLoadThatWasSent() {
    Map<String, TableLoad> loads =
        TableLoad.byTable(
            JmxInterval.of(
                List.of(read(sample("jmx-1.4-first.json")), read(sample("jmx-1.4-last.json")))));
    TableLoad a = loads.get("a");
    TableLoad b = loads.get("b");

    assertThat(new double[] {a.puts(), b.puts(), b.deletes(), b.increments(), b.gets(), b.scans()})
        .containsExactly(new double[] {1000, 40, 10, 5, 30, 2}, within(0.9));
    assertThat(a.putBytes().orElseThrow()).isCloseTo(4 * 140, withinPercentage(5));
    assertThat(a.cellsPerPut().orElseThrow()).isCloseTo(4, within(0.2));
    assertThat(b.putBytes().orElseThrow()).isCloseTo(4040, withinPercentage(5));
    assertThat(b.rowsPerScan()).isCloseTo(20, within(1.0));
  }

  @Test
  void eachTableHasItsOwnMixAndSize() {
    Dump before =
        new Dump("a", 100)
            .region("t", "a1", "storeCount=1")
            .region("u", "b1", "storeCount=1 storeFileSize=9000000");
    Dump after =
        new Dump("a", 1100)
            .region(
                "t",
                "a1",
                "writeRequestCount=103000 putCount=1000 deleteCount=2000 incrementCount=1000 readRequestCount=1000")
            .requests("t", "DeleteTime_num_ops=2000")
            .wal("t.appendSize", 100_000 * (1040 + 4) + 3000 * (45 + 4))
            .region(
                "u",
                "b1",
                "writeRequestCount=5000 putCount=5000 readRequestCount=70000 getCount=20000 scanCount=1000")
            .wal("u.appendSize", 5000 * (140 + 4));

    assertThat(imported("", before, after).yaml())
        .containsSubsequence(
            "put: t",
            "rate: 100/s",
            "size: 1000B",
            "batch: 100",
            "delete: t",
            "rate: 2/s",
            "increment: t",
            "rate: 1/s",
            "put: u",
            "rate: 5/s",
            "size: 100B",
            "get: u",
            "rate: 20/s",
            "scan: u",
            "rate: 1/s",
            "limit: 50")
        .doesNotContain("get: t");
  }

  @Test
  void flushesGiveTheCellsAndTheRatioWhereTheWalDoesNot() {
    Dump before =
        new Dump("a", 0)
            .region("t", "a1", "storeCount=1 memStoreSize=1000000")
            .server("memStoreSize", 1_000_000);
    Dump after =
        new Dump("a", 1000)
            .region("t", "a1", "writeRequestCount=100000 putCount=100000 memStoreSize=7000000")
            .table("t", "flushedMemstoreBytes=50000000 flushedOutputBytes=20000000")
            .server("memStoreSize", 7_000_000)
            .server("flushedCellsSize", 50_000_000)
            .server("flushedCellsCount", 50_000_000 / 140);

    assertThat(
            imported("create 't', {NAME => 'cf', COMPRESSION => 'SNAPPY'}", before, after).yaml())
        .contains("count: 4, size: 100B", "compression_ratio: 0.4");
    assertThat(imported("create 't', 'cf'", before, after).yaml()).doesNotContain("_ratio");
  }

  @Test
  void theTablesMeterKeepsTheWritesOfARegionThatSplit() {
    Dump before =
        new Dump("a", 0)
            .region("t", "a1", "storeCount=1 writeRequestCount=500")
            .requests("t", "TableWriteQueryPerSecond_count=500");
    Dump after =
        new Dump("a", 1000)
            .region("t", "a2", "writeRequestCount=1000 putCount=1000")
            .region("t", "a3", "writeRequestCount=1000 putCount=1000")
            .requests("t", "TableWriteQueryPerSecond_count=9500");

    assertThat(imported("", before, after).yaml()).contains("rate: 9/s");
  }

  @Test
  void theServersMeterKeepsThemOnceTheTablesHasStopped() {
    Dump before =
        new Dump("a", 0).region("t", "a1", "storeCount=1").region("u", "b1", "storeCount=1");
    Dump after =
        new Dump("a", 1000)
            .region(
                "t", "a2", "writeRequestCount=1000 putCount=1000 readRequestCount=500 getCount=500")
            .region(
                "t", "a3", "writeRequestCount=1000 putCount=1000 readRequestCount=500 getCount=500")
            .requests(
                "t",
                "TableWriteQueryPerSecond_count=300 TableReadQueryPerSecond_count=150 GetTime_num_ops=150")
            .region("u", "b1", "writeRequestCount=50000 putCount=50000")
            .server("ServerWriteQueryPerSecond_count", 58_000)
            .server("ServerReadQueryPerSecond_count", 4000);

    assertThat(imported("", before, after).yaml())
        .containsSubsequence("put: t", "rate: 8/s", "get: t", "rate: 4/s", "put: u", "rate: 50/s");
  }

  @Test
  void aStatusGivesTheKeysAndTheServersThatWereNotDumped() {
    String region = "a3ae8c71098b3ef271d133a632dc61b9";
    String status =
        """
        2 live servers
            a:16020 1
                "t,,1.%s."
                    %s writeRequestsCount=1000000
            b:16020 1
                "t,m,1.d23e42a98b4c5742bfcb521558d35796."
                    %2$s writeRequestsCount=3000000
        """
            .formatted(
                region,
                "numberOfStores=1, numberOfStorefiles=1, storefileUncompressedSizeMB=9, storefileSizeMB=9, readRequestsCount=0,");
    Dump before = new Dump("a", 0).region("t", region, "writeRequestCount=0");
    Dump after = new Dump("a", 1000).region("t", region, "writeRequestCount=100000");

    assertThat(imported(status, before, after).yaml())
        .contains("servers: 2", "start: 'm'", "rate: 400/s");
  }

  @Test
  void dumpsOfSeveralServersAddUp() {
    assertThat(
            imported(
                    "create 't', 'cf', SPLITS => ['m']",
                    new Dump("a", 0).region("t", "a1", "storeCount=1"),
                    new Dump("b", 0).region("t", "b1", "storeCount=1"),
                    new Dump("a", 1000).region("t", "a1", "writeRequestCount=1000"),
                    new Dump("b", 500).region("t", "b1", "writeRequestCount=1000"))
                .yaml())
        .contains("servers: 2", "rate: 3/s", "start: 'm', size: 0MB, server: rs2");
  }

  @Test
  void pairsThatGiveNoRateAreRefused() {
    Dump dump = new Dump("a", 100).region("t", "a1", "storeCount=1");

    assertThatThrownBy(() -> imported("", dump, dump)).hasMessageContaining("same moment");
    assertThatThrownBy(
            () -> imported("", dump, new Dump("a", 900).server("regionServerStartTime", 5)))
        .hasMessageContaining("has restarted");
  }

  @Test
  void otherPagesAreToldWhatToSave() {
    assertRefused(
        "{\"beans\": [{\"name\": \"Hadoop:service=HBase,name=Master,sub=Server\"}]}",
        "master",
        "16030");
    assertRefused("{\"beans\": [\n{\"name\": \"x\",\n", "input:2", "cut short");
  }
}
