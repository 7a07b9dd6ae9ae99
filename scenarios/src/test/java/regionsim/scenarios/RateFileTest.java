package regionsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.scenario.Rate;
import regionsim.scenario.Scenario;
import regionsim.scenarios.tree.BadInputException;

class RateFileTest extends ScenarioFixture {
  private static final Path GRAFANA =
      Path.of("src/test/resources/replay/grafana-rate.csv").toAbsolutePath();

  private static String scenario(Object file, String keys) {
    return """
        tables: {t: {rowkey: '{time}'}}
        workloads: {w: {put: t, cells: {cf: {size: 1KB}}, rate: {csv: '%s', %s}}}
        """
        .formatted(file, keys);
  }

  private String of(String csv, String keys) {
    return scenario(write("r.csv", csv), keys);
  }

  private static String steps(Scenario scenario) {
    return ((Rate.Steps) scenario.workloads().get(0).rate())
        .points().stream()
            .map(point -> Math.round(point.at()) + ":" + Math.round(point.rate()))
            .collect(Collectors.joining(" "));
  }

  @Test
  void readsGrafanasExportAndReportsItsGaps() {
    LoadedScenario loaded = load(scenario(GRAFANA, ""));
    assertThat(steps(loaded.scenario()))
        .isEqualTo("0:3000 300:3550 600:5950 900:18500 1500:6000 1800:3000");
    assertThat(loaded.scenario().start()).isEqualTo("2026-03-09T19:00:00Z");
    assertThat(loaded.scenario().duration()).isEqualTo(2100);
    assertThat(loaded.notes())
        .satisfiesExactly(
            note -> assertThat(note).contains("grafana-rate.csv:3", "rs2", "1 sample is missing"),
            note -> assertThat(note).contains("grafana-rate.csv:5", "3 series"));
  }

  @Test
  void readsARangeQueryOfACounterThatRestarts() {
    LoadedScenario loaded =
        load(
            scenario(GRAFANA.resolveSibling("prometheus-counter.json"), "")
                .replace("csv:", "prometheus:"));
    assertThat(steps(loaded.scenario())).isEqualTo("0:3000 60:5000 120:5500 180:4000");
    assertThat(loaded.scenario().start()).isEqualTo("2026-03-09T19:00:00Z");
    assertThat(loaded.scenario().duration()).isEqualTo(240);
    assertThat(loaded.notes()).singleElement().asString().contains("rs2", "19:03:00Z", "restart");
  }

  /** One series of the metric, with a value every ten seconds. */
  private static String answer(String metric, String values) {
    String[] all = values.split(" ", -1);
    return IntStream.range(0, all.length)
        .mapToObj(i -> "[%s,\"%s\"]".formatted(1773082800 + 10 * i, all[i]))
        .collect(
            Collectors.joining(
                ",",
                "{\"status\":\"success\",\"data\":{\"resultType\":\"matrix\",\"result\":[{\"metric\":{"
                    + (metric.isEmpty() ? "" : "\"__name__\":\"" + metric + '"')
                    + "},\"values\":[",
                "]}]}}\n"));
  }

  @ParameterizedTest
  @CsvSource({
    "'', 10.5 20.25 30.75, 0:11 10:20 20:31",
    "'', 10 30 20 40 10, 0:10 10:30 20:20 30:40 40:10",
    "job:puts:rate5m, 10 20 30, 0:10 10:20 20:30",
    "puts_total, 0 100 NaN 500, 0:10 10:20",
    "'', 50000000 50000100 50000300, 0:10 10:20",
    // A region has left the server, and taken its count with it.
    "writeRequestCount, 9000 9100 6000 6300, 0:10 20:30"
  })
  void tellsCountersFromRates(String metric, String values, String steps) {
    assertThat(steps(read(of(answer(metric, values), "")))).isEqualTo(steps);
  }

  @Test
  void valuesThatCouldBeEitherNeedAWord() {
    String rising = answer("", "100 200 400");
    assertThat(error(of(rising, ""))).contains("counter: true or counter: false");
    assertThat(steps(read(of(rising, "counter: true")))).isEqualTo("0:10 10:20");
    assertThat(steps(read(of(rising, "counter: false")))).isEqualTo("0:100 10:200 20:400");
    assertThat(
            steps(
                read(
                    of(
                        "Time,a\n1773082800,100\n1773082810,200\n1773082820,50\n",
                        "counter: true"))))
        .isEqualTo("0:10 10:5");
  }

  @Test
  void otherAnswersOfPrometheusAreRefused() {
    String puts = answer("writeRequestCount", "1 2 3");
    assertThat(error(of(puts + answer("totalRequestCount", "1 2 3"), "")))
        .contains("several metrics");
    assertThat(error(of(puts.replace("matrix", "vector"), ""))).contains("query_range");
    assertThat(error(of("{\"status\":\"error\",\"error\":\"bad step\"}", ""))).contains("bad step");
    assertThat(error(of(puts.substring(0, 120), ""))).contains("r.csv:1", "cut short");
  }

  @Test
  void choosesRepeatsAndScales() {
    Scenario scenario = read(scenario(GRAFANA, "series: rs2, repeat: 2, scale: 2"), "duration=2h");
    assertThat(steps(scenario))
        .isEqualTo(
            "0:2400 300:2900 900:25000 1500:8400 1800:2600 2100:2400 2400:2900 3000:25000 3600:8400 3900:2600 4200:0");
    assertThat(error(scenario(GRAFANA, "series: rs9"))).contains("'rs9'", "rs1.example.net");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Time,a\n2026-03-13 19:00:00,1500\n2026-03-13 19:01:00,20\n",
        "sep=;\r\nZeit;a\r\n13.03.2026 19:00;1,5 K\r\n;\r\n13.03.2026 19:01;20\r\n",
        "Writes, as of 2026-04-01\n\nTime,a\n3/13/2026 7:00:00 PM,\"1,500\"\n3/13/2026 7:01:00 PM,20\n",
        "time\ta\tb\n1773428400\t1.5e3\t0\n1773428460\t15\t5\n",
        ",timestamp,date,a\n0,1773428400,2026-03-13 19:00,1500\n1,1773428460,2026-03-13 19:01,20\n",
        "Time,writes/min\n1773428400,90000\n1773428460,20 ops/s\n",
        "Time,instance,code,Value #A\n1773428400,a,200,1500\n1773428460,a,200,20\n",
        "time,server,port,rate\n1773428400,1,16020,1500\n1773428460,1,16020,20\n",
        "1773428460000,20\n1773428400000,1.5k\n",
        "Series;Time;Value\n1;2026-03-13T19:00:00Z;1000\n1;2026-03-13T19:01:00Z;20\n2;2026-03-13T19:00:00Z;500\n2;2026-03-13T19:01:00Z;0\n",
        "Date,Time,host,writes\n\"Mar 13, 2026\",19:00,rs1,90 K ops/min\n\"Mar 13, 2026\",19:01,rs1,20 wps\n",
        "t;a\n13-Mar-26 19:00:00.000;1.500,00\n13-Mar-26 19:01:00.000;20,00\n"
      })
  void otherSpellingsReadTheSame(String csv) {
    Scenario scenario = read(of(csv, ""));
    assertThat(steps(scenario)).isEqualTo("0:1500 60:20");
    assertThat(scenario.start()).isEqualTo("2026-03-13T19:00:00Z");
    assertThat(scenario.duration()).isEqualTo(120);
  }

  @Test
  void readsUtf16() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("u.csv"), "Time\ta\n0\t5\n10\t7\n", StandardCharsets.UTF_16);
    assertThat(steps(read(scenario(file, "")))).isEqualTo("0:5 10:7");
  }

  @Test
  void whatHasTwoReadingsNamesTheKeyThatSettlesIt() {
    String dates = "Time,a\n03/04/2026 10:00,1\n03/04/2026 10:01,2\n";
    assertThat(error(of(dates, ""))).contains("r.csv:2", "dates: day-first");
    assertThat(read(of(dates, "dates: day-first")).start()).isEqualTo("2026-04-03T10:00:00Z");
    String days = "Time,a\n46090.5,1\n46090.75,2\n";
    assertThat(error(of(days, ""))).contains("r.csv:2", "time_unit: days");
    assertThat(read(of(days, "time_unit: days")).start()).isEqualTo("2026-03-09T12:00:00Z");
    String numbers = "Time;a\n0;1.200\n60;1.300\n";
    assertThat(error(of(numbers, ""))).contains("r.csv:2", "decimal: ','");
    assertThat(steps(read(of(numbers, "decimal: ','")))).isEqualTo("0:1200 60:1300");
    assertThat(error(of("Time,rs1,Total\n0,1,1\n60,2,2\n", ""))).contains("a total", "'series'");
  }

  @Test
  void aServerThatIsGoneForLongIsNotHeld() {
    StringBuilder csv = new StringBuilder("Time,old,new\n");
    for (int i = 0; i < 20; i++) {
      csv.append(i * 60).append(i < 10 ? ",100,\n" : ",,110\n");
    }
    LoadedScenario loaded = load(of(csv.toString(), ""));
    assertThat(steps(loaded.scenario())).isEqualTo("0:100 600:110");
    assertThat(loaded.notes()).hasSize(2).allMatch(note -> note.contains("not there"));
  }

  @Test
  void malformedRowsAreNamed() {
    String csv = "Time,a\n0,1\n60,5 MB/s\n120,3\nlater,4\n180,-1\n240,1,2\n300,3\n360,3\n";
    assertThat(errors(of(csv, "")))
        .satisfiesExactly(
            line -> assertThat(line).contains("r.csv:3", "not a rate of requests"),
            line -> assertThat(line).contains("r.csv:5", "not a time"),
            line -> assertThat(line).contains("r.csv:6"),
            line -> assertThat(line).contains("r.csv:7", "malformed: skip"));
    assertThat(load(of(csv, "malformed: skip")).notes())
        .filteredOn(note -> note.contains("left out"))
        .hasSize(4);
  }

  @Test
  void damagedFilesAreReadOrRefused() throws IOException {
    String clean = Files.readString(GRAFANA);
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 400; i++) {
      try {
        assertThat(read(scenario(write(i + ".csv", Damage.to(clean, random)), "")).duration())
            .isPositive();
      } catch (BadInputException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(50, 390);
  }

  @Test
  void aLatencyIsNotAddedToARate() {
    String csv = "Time,puts,p99 latency (ms)\n0,5,30\n10,7,40\n";

    assertThat(error(of(csv, ""))).contains("'p99 latency (ms)' is no rate", "'series'");
    assertThat(steps(read(of(csv, "series: puts")))).isEqualTo("0:5 10:7");
  }
}
