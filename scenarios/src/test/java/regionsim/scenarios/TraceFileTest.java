package regionsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.keys.KeyRange;
import regionsim.keys.KeySource;
import regionsim.keys.RangeKeys;
import regionsim.keys.Span;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.scenarios.tree.BadInputException;
import regionsim.workload.RateCurve;

class TraceFileTest extends ScenarioFixture {
  private static final Path CACHE =
      Path.of("src/test/resources/replay/kv-trace.csv").toAbsolutePath();
  private static final String COLUMNS = "columns: [time, key, key_size, size, client, op, ttl]";

  private static String scenario(Object file, String keys) {
    return "tables: {t: {}}\nworkloads: {w: {trace: '%s', %s}}\n".formatted(file, keys);
  }

  private String of(String csv, String keys) {
    return scenario(write("t.csv", csv), keys);
  }

  private static Map<String, Long> counts(Scenario scenario) {
    Map<String, Long> counts = new TreeMap<>();
    for (Workload flow : scenario.workloads()) {
      Object kind =
          flow.reads().isEmpty() ? flow.writes().get(0).kind() : flow.reads().get(0).kind();
      counts.merge(
          kind.toString(),
          Math.round(RateCurve.of(flow, scenario).dueBefore(scenario.duration())),
          Long::sum);
    }
    return counts;
  }

  private static KeySource keys(Scenario scenario, int flow) {
    Workload workload = scenario.workloads().get(flow);
    return workload
        .writes()
        .get(0)
        .rowkey()
        .source(RateCurve.of(workload, scenario), scenario.startMillis(), scenario.duration());
  }

  private static double rows(Scenario scenario, double writes, int versions) {
    return keys(scenario, 0).in(KeyRange.ALL).surviving(new Span(0, writes), writes, versions);
  }

  @Test
  void readsACacheTraceWithoutAHeader() {
    Scenario scenario = read(scenario(CACHE, COLUMNS));
    assertThat(scenario.duration()).isEqualTo(8);
    assertThat(counts(scenario))
        .isEqualTo(Map.of("PUT", 5L, "GET", 4L, "INCREMENT", 1L, "APPEND", 1L, "DELETE", 1L));
    assertThat(5 * scenario.workloads().get(0).writes().get(0).cells().get(0).size().mean())
        .isCloseTo(2275, within(1e-6));
    assertThat(keys(scenario, 0).meanLength()).isEqualTo((4 * 9 + 44) / 5.0);
    Set<String> distinct = new HashSet<>();
    for (int flow = 0; flow < 4; flow++) {
      for (double fraction = 0; fraction <= 1; fraction += 0.125) {
        distinct.add(
            keys(scenario, flow)
                .in(KeyRange.ALL)
                .quantile(new Span(0, 5), 5, RangeKeys.ALL_VERSIONS, fraction)
                .toString());
      }
    }
    assertThat(distinct)
        .containsExactlyInAnyOrder(
            "pk:u:7Qa1", "pk:t:Zr08-b", "pk:c:hits", "pk:l:a,b:19", "pk:u:mm42");
    // The five puts go to three rows.
    assertThat(rows(scenario, 5, 1)).isCloseTo(3, within(1e-6));
    assertThat(error(scenario(CACHE, "")))
        .contains("kv-trace.csv:1", "columns: [time, op, key, size]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "time,op,key,size\n1773428400,put,a,1000\n1773428401.5,GET,a,\n1773428402,put,b,3000\n",
        "Export\n\nRow Key;Timestamp;Value Size;Operation\r\na;13.03.2026 19:00:00,250;1.000;Put\r\n;;;\r\na;13.03.2026 19:00:01,500;0;Get\r\nb;13.03.2026 19:00:02,000;3.000;Put",
        "ts\tcmd\trow\tbytes\n1773428400000000\tSET\ta\t1000\n1773428401000000\tget\ta\t7\n1773428402000000\tset\tb\t3000\n",
        "time, op, key, size\n2026-03-13T20:00:00+01:00, put, \"a\", 1000\n2026-03-13T20:00:01+01:00, get, a, 0\n2026-03-13T20:00:02+01:00, put, b, 3000\n"
      })
  void otherSpellingsReadTheSame(String csv) {
    Scenario scenario = read(of(csv, ""));
    assertThat(scenario.startMillis()).isEqualTo(1773428400000L);
    assertThat(scenario.duration()).isEqualTo(3);
    assertThat(counts(scenario)).isEqualTo(Map.of("PUT", 2L, "GET", 1L));
    assertThat(scenario.workloads().get(0).writes().get(0).cells().get(0).size().mean())
        .isEqualTo(2000);
    assertThat(keys(scenario, 0).meanLength()).isEqualTo(1);
  }

  @Test
  void readsGzipAndRefusesOneThatIsCutShort() throws IOException {
    Path packed = folder.resolve("t.csv.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
      out.write("at,id\n0,a\n9,b\n".getBytes(StandardCharsets.UTF_8));
    }
    String columns = "columns: {time: at, key: id}, size: 1KB";
    assertThat(counts(read(scenario(packed, columns)))).isEqualTo(Map.of("PUT", 2L));
    Path cut = Files.write(folder.resolve("cut.gz"), Arrays.copyOf(Files.readAllBytes(packed), 20));
    assertThat(error(scenario(cut, columns))).contains("cut short");
  }

  @Test
  void repeatsAndAddedLoadWriteNewRowsUnlessToldOtherwise() {
    String csv = "time,key,size\n0,a,1\n1,b,1\n2,a,1\n3,a,1\n";
    Scenario grown = read(of(csv, "repeat: 3, scale: 5"));
    assertThat(grown.duration()).isEqualTo(12);
    assertThat(counts(grown)).isEqualTo(Map.of("PUT", 60L));
    assertThat(rows(grown, 60, 1)).isCloseTo(30, within(1e-6));
    assertThat(rows(grown, 60, 2)).isCloseTo(45, within(1e-6));
    assertThat(rows(read(of(csv, "repeat: 3"), "load=5"), 60, 1)).isCloseTo(30, within(1e-6));
    assertThat(rows(read(of(csv, "repeat: 3, scale: 5, keys: same")), 60, 1))
        .isCloseTo(2, within(1e-6));
  }

  @Test
  void aRowkeyDecidesWhichRequestsShareARow() {
    String csv = "time,key,user,size\n0,a1,7,1\n1,a2,7,1\n2,a1,8,1\n3,b1,7,1\n3,b1,7,1\n";
    Map<String, Integer> expected =
        Map.of(
            "{key|md5|take(4)}{key}",
            3,
            "{key}{time}",
            4,
            "{key|take(1)}",
            2,
            "{user|mod(2)}{key}",
            4,
            "{user}",
            2);
    expected.forEach(
        (rowkey, rows) ->
            assertThat(rows(read(of(csv, ""), "tables.t.rowkey=" + rowkey), 5, 1))
                .as(rowkey)
                .isCloseTo(rows, within(1e-6)));
    assertThat(error(of(csv, "rowkey: '{usr}'"))).contains("did you mean 'user'");
  }

  @Test
  void aTraceOfSeveralTablesMustBeParted() {
    String csv = "time,table,key\n0,a,x\n1,b,x\n2,a,y\n";
    assertThat(error(of(csv, ""))).contains("where: {table: NAME}");
    assertThat(counts(read(of(csv, "where: {table: a}")))).isEqualTo(Map.of("PUT", 2L));
    assertThat(read(of(csv, "where: {table: b}")).duration()).isEqualTo(3);
  }

  @Test
  void malformedRowsAreNamed() {
    String csv =
        "time,op,key,size\n0,put,a,1\n1,touch,a,1\nsoon,put,a,1\n2,put,,1\n3,put,a,big\n4,put\n";
    assertThat(errors(of(csv, "")))
        .satisfiesExactly(
            line -> assertThat(line).contains("t.csv:3", "operations: {touch: put}"),
            line -> assertThat(line).contains("t.csv:4", "not a time"),
            line -> assertThat(line).contains("t.csv:5", "no key"),
            line -> assertThat(line).contains("t.csv:6", "'big'"),
            line -> assertThat(line).contains("t.csv:7", "malformed: skip"));
    LoadedScenario loaded = load(of(csv, "malformed: skip, operations: {touch: get}"));
    assertThat(counts(loaded.scenario())).isEqualTo(Map.of("PUT", 1L, "GET", 1L));
    assertThat(loaded.notes()).filteredOn(note -> note.contains("left out")).hasSize(4);
    assertThat(error(of("time,key\n0,\"a\n1,b\n", "malformed: skip"))).contains("t.csv:2", "quote");
    assertThat(error(of("time,key\n60,a\n0,b\n", ""))).contains("t.csv:3", "sort the trace");
  }

  @Test
  void damagedFilesAreRunOrRefused() throws IOException {
    String clean = Files.readString(CACHE);
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 200; i++) {
      String keys =
          COLUMNS + (i % 2 == 0 ? ", malformed: skip" : ", rowkey: '{client|mod(4)}{key}'");
      try {
        Scenario scenario = read(scenario(write(i + ".csv", Damage.to(clean, random)), keys));
        assertThat(keys(scenario, 0).in(KeyRange.ALL).share(0)).isEqualTo(1);
      } catch (BadInputException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(30, 170);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "date,timestamp,key,size\n2026-03-13,1773428400,k,70\n2026-03-13,1773428409,k,70\n",
        "Date,Time,Key,Value Size (bytes)\n13.03.2026,19:00:00,k,70\n13.03.2026,19:00:09,k,70\n",
        "response_time_ms,time_s,key,size\n3,1773428400,k,70\n1,1773428409,k,70\n",
        "row,type,time,rowkey,operation,length,value_size\n1,x,1773428400,k,put,1,70\n2,x,1773428409,k,put,1,70\n"
      })
  void thePlainestNameGivesAColumnItsRole(String csv) {
    Scenario scenario = read(of(csv, ""));

    assertThat(scenario.start()).isEqualTo("2026-03-13T19:00:00Z");
    assertThat(scenario.duration()).isEqualTo(10);
    assertThat(rows(scenario, 2, 1)).isCloseTo(1, within(0.01));
    assertThat(scenario.workloads().get(0).writes().get(0).cells().get(0).size().mean())
        .isCloseTo(70, within(1e-6));
  }

  @Test
  void kilobytesAreNotTakenForBytes() {
    assertThat(load(of("time,op,key,size_kb\n0,put,k,7\n9,put,k,7\n", "")).notes())
        .anyMatch(note -> note.contains("gives no sizes"));
  }

  @Test
  void timesWithoutSecondsAreSpreadOverTheirMinute() {
    String csv = "3/13/2026 19:00,put,k,7\n".repeat(600) + "3/13/2026 19:01,put,k,7\n".repeat(120);
    LoadedScenario loaded = load(of("time,op,key,size\n" + csv, ""));
    Scenario scenario = loaded.scenario();
    RateCurve curve = RateCurve.of(scenario.workloads().get(0), scenario);

    assertThat(scenario.duration()).isEqualTo(120);
    assertThat(curve.dueBefore(30)).isCloseTo(300, within(1e-6));
    assertThat(curve.dueBefore(90)).isCloseTo(660, within(1e-6));
    assertThat(loaded.notes()).anyMatch(note -> note.contains("no seconds"));
  }

  @Test
  void saysThatItLeavesOutTtlsAndShortBursts() throws IOException {
    StringBuilder day = new StringBuilder("time,op,key,size,ttl\n");
    for (int second = 0; second < 20_000; second++) {
      day.append(second).append(",put,k,7,60\n");
    }

    assertThat(load(of(day.toString(), "")).notes())
        .anyMatch(note -> note.contains("a TTL for each request is not modelled"))
        .anyMatch(note -> note.contains("its rates are means over 2 s"));
  }
}
