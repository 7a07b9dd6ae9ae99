package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.Simulation;
import regionsim.keys.KeyRange;
import regionsim.keys.KeySource;
import regionsim.keys.RangeKeys;
import regionsim.keys.RowKey;
import regionsim.keys.Span;
import regionsim.result.Event;
import regionsim.result.Operation;
import regionsim.result.ReadWork;
import regionsim.result.Result;
import regionsim.result.Summary;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.scenarios.ScenarioFile;
import regionsim.studies.advice.KeyAdvice;
import regionsim.studies.advice.KeyFinding;
import regionsim.workload.RateCurve;

/** Traces of 600 seconds, replayed whole. */
class ReplayTest {
  private static final String CLUSTER =
      """
      cluster: {servers: 4}
      hbase: {hbase.hregion.memstore.flush.size: 16MB, hbase.hregion.max.filesize: 128MB}
      """;

  @TempDir Path folder;

  /** {@code request} gives the operation, key and size of each. */
  private Path trace(int count, IntFunction<String> request) throws IOException {
    Path file = folder.resolve("trace.csv");
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write("time_ms,op,key,size\n");
      for (int i = 0; i < count; i++) {
        out.write(600_000L * i / count + "," + request.apply(i) + "\n");
      }
    }
    return file;
  }

  private Scenario scenario(String table, String workload, String... overrides) throws IOException {
    String yaml =
        CLUSTER
            + "fields: {id: {sequence: 1}, user: {zipf: 1000000}}\ntables: {t: {%s}}\nworkloads: {w: {%s}}\n"
                .formatted(table, workload);
    return new ScenarioFile(Files.writeString(folder.resolve("s.yaml"), yaml))
        .read(List.of(overrides))
        .scenario();
  }

  private static Result run(Scenario scenario) {
    return Simulation.run(scenario, done -> {}, null);
  }

  private static KeySource puts(Scenario scenario) {
    Workload workload = scenario.workloads().get(0);
    return workload
        .writes()
        .get(0)
        .rowkey()
        .source(RateCurve.of(workload, scenario), 0, scenario.duration());
  }

  private static KeyRange range(String start, String end) {
    return new KeyRange(RowKey.utf8(start), RowKey.utf8(end));
  }

  /**
   * A server takes just under 30,000 puts a second. If each second's 6,000 come within 50 ms, the
   * last of them waits 150 ms. If they come at random, or the times have no fractions, none waits.
   */
  @ParameterizedTest
  @CsvSource({"50, 1, 0.13, 0.17", "1000, 1, 0, 0.01", "1000, 1000, 0, 0.01"})
  void burstsWithinASecondWaitInTheCallQueues(int spread, int grain, double least, double most)
      throws IOException {
    Random random = new Random(1);
    List<String> lines = new ArrayList<>(List.of("time_ms,key,size"));
    for (int i = 0; i < 30 * 300; i++) {
      int millis = i / 300 * 1000 + (700 + random.nextInt(spread)) % 1000;
      lines.add(millis / grain * grain + ",k" + i + ",10");
    }
    Path file = Files.write(folder.resolve("bursts.csv"), lines);
    Scenario scenario =
        scenario(
            "",
            "trace: '%s', scale: 20".formatted(file),
            "hbase={hbase.ipc.server.max.callqueue.length: 10000}");

    assertThat(run(scenario).summary().putLatency().p99()).isBetween(least, most);
  }

  @ParameterizedTest
  @ValueSource(ints = {25_000, 12})
  void aRotatingPrefixKeepsItsHotSpotInEveryPass(int requestsPerTurn) throws IOException {
    Random random = new Random(1);
    Path file =
        trace(
            100_000,
            i -> "put,%d_%05d,10".formatted(i / requestsPerTurn % 4, random.nextInt(100_000)));
    Scenario scenario =
        scenario("splits: ['1', '2', '3']", "trace: '%s', repeat: 1000".formatted(file));
    RangeKeys second = puts(scenario).in(range("1", "2"));

    double lastPass = 999 * 100_000.0;
    assertThat(second.requests(new Span(0, 1e8))).isCloseTo(2.5e7, withinPercentage(1));
    assertThat(second.share(lastPass + 1.5 * requestsPerTurn)).isGreaterThan(0.95);
    assertThat(second.share(lastPass + 3.5 * requestsPerTurn)).isLessThan(0.05);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{id|md5}",
        "{id|pad(12)}",
        "{id|mod(8)}_{id|pad(12)}",
        "{user|md5}",
        "{user|pad(8)}"
      })
  void aTemplatesTraceFlushesAndSplitsAsTheTemplateDoes(String rowkey) throws IOException {
    Scenario template =
        scenario(
            "rowkey: '" + rowkey + "'",
            "put: t, rate: 1000/s, cells: {cf: {size: 8KB}}",
            "duration=600s");
    Workload workload = template.workloads().get(0);
    LongFunction<RowKey> keys =
        workload.writes().get(0).rowkey().keys(RateCurve.of(workload, template), 0, 600, 1);
    trace(600_000, i -> "put," + keys.apply(i) + ",8192");
    // The jitter of the split size alone moves the count of regions by over 5% between seeds.
    List<Summary> expected = onThreeSeeds(template);
    List<Summary> replayed = onThreeSeeds(scenario("", "trace: trace.csv"));
    assertThat(expected.get(0).regions()).isGreaterThan(5);
    List<ToDoubleFunction<Summary>> figures =
        List.of(
            each -> each.flushes().count(),
            each -> each.regions() - 1,
            each -> each.flushes().bytes());
    for (ToDoubleFunction<Summary> figure : figures) {
      assertThat(replayed.stream().mapToDouble(figure).sum())
          .isCloseTo(expected.stream().mapToDouble(figure).sum(), withinPercentage(5));
    }
  }

  private List<Summary> onThreeSeeds(Scenario scenario) {
    return Stream.of(1, 2, 3).map(seed -> run(scenario.withSeed(seed)).summary()).toList();
  }

  @Test
  void aSampleOfHashedKeysAddsLittleSkewAndNoChangesOfShare() throws IOException {
    trace(1_000_000, i -> "put," + i + ",100");
    KeySource keys = puts(scenario("rowkey: '{key|md5}'", "trace: trace.csv"));
    List<RowKey> splits = new ArrayList<>(List.of(RowKey.EMPTY));
    IntStream.range(1, 2000)
        .forEach(i -> splits.add(RowKey.utf8("%08x".formatted((i * (1L << 32)) / 2000))));
    splits.add(RowKey.EMPTY);
    int changing = 0;
    for (int i = 0; i < 2000; i++) {
      RangeKeys region = keys.in(new KeyRange(splits.get(i), splits.get(i + 1)));
      assertThat(2000 * region.requests(new Span(0, 1e6)) / 1e6).isCloseTo(1, within(0.08));
      changing += Double.isFinite(region.nextChange(0)) ? 1 : 0;
    }
    assertThat(changing).isLessThan(20);
  }

  @Test
  void aHotRangeMovesInEachRepeatAndAHashSpreadsIt() throws IOException {
    Random random = new Random(1);
    trace(
        60_000,
        i ->
            "put,"
                + "abc".charAt(random.nextInt(4) == 0 ? random.nextInt(3) : i / 20_000)
                + random.nextInt(1_000_000)
                + ",100");
    KeySource keys = puts(scenario("", "trace: trace.csv, repeat: 2"));
    for (int third = 0; third < 6; third++) {
      double share =
          keys.in(range("b", "c")).requests(new Span(third * 20_000, (third + 1) * 20_000))
              / 20_000;
      assertThat(share).isCloseTo(third % 3 == 1 ? 10 / 12.0 : 1 / 12.0, within(0.02));
    }
    Scenario plain = scenario("", "trace: trace.csv");
    KeyAdvice advice = KeyAdvice.of(plain, plain.table("t"), OptionalInt.of(3)).orElseThrow();
    assertThat(advice.findings()).hasAtLeastOneElementOfType(KeyFinding.MovingRange.class);
    assertThat(advice.proposal().orElseThrow().shares().skew()).isLessThan(1.02);
    KeySource hashed = puts(scenario("rowkey: '{key|md5|take(4)}{key}'", "trace: trace.csv"));
    assertThat(hashed.in(range("4", "8")).share(30_000)).isCloseTo(0.25, within(0.01));
  }

  @Test
  void risingKeysGoOnRisingWhenRepeatedAndScaled() throws IOException {
    trace(20_000, i -> "put," + (1_000_000 + i) + ",8192");
    Summary replayed = run(scenario("", "trace: trace.csv, repeat: 5, scale: 6")).summary();
    Summary expected =
        run(scenario(
                "rowkey: '{id|pad(7)}'",
                "put: t, rate: 200/s, cells: {cf: {size: 8KB}}",
                "duration=3000s"))
            .summary();
    assertThat(replayed.regions()).isCloseTo(expected.regions(), withinPercentage(5));
    assertThat(replayed.storeBytes()).isCloseTo(expected.storeBytes(), withinPercentage(5));
    RangeKeys first =
        puts(scenario("", "trace: trace.csv, repeat: 5, keys: same")).in(range("", "1001000"));
    assertThat(first.share(80_500)).isEqualTo(1);
  }

  @Test
  void largeValuesStayWithTheirKeys() throws IOException {
    trace(20_000, i -> i % 2 == 0 ? "put,a" + i + ",100" : "put,b" + i + ",4000");
    Result result =
        run(
            scenario(
                "splits: [b]",
                "trace: trace.csv",
                "actions=[{at: 599s, flush: t}]",
                "duration=700s"));
    Map<String, Double> flushed =
        Runs.events(result, Event.Kind.FLUSH).stream()
            .collect(
                Collectors.groupingBy(
                    event -> event.region().toString(), Collectors.summingDouble(Event::bytesOut)));
    assertThat(flushed.get("")).isCloseTo(10_000 * 135.0, withinPercentage(10));
    assertThat(flushed.get("b")).isCloseTo(10_000 * 4035.0, withinPercentage(5));
  }

  @Test
  void readsFallOnTheirOwnKeysAndPayForTheRowkey() throws IOException {
    Random random = new Random(1);
    trace(
        40_000,
        i ->
            switch (i % 4) {
              case 0 -> "get,k" + random.nextInt(10) + ",";
              case 1 -> "scan,k" + random.nextInt(1_000_000) + ",";
              default -> "put,k" + random.nextInt(1_000_000) + ",1000";
            });
    String table = "existing: {size: 40GB}, hbase: {hbase.hregion.max.filesize: 10GB}";
    Map<String, ReadWork> plain =
        work(run(scenario(table, "trace: trace.csv, limit: 20", "cluster.heap=2GB")));
    assertThat(plain.get("w-get").cacheHitRate()).isGreaterThan(0.95);
    assertThat(plain.get("w-scan").cacheHitRate()).isLessThan(0.5);
    assertThat(plain.get("w-scan").rowsScanned()).isCloseTo(20, within(1.0));
    Map<String, ReadWork> salted =
        work(run(scenario("rowkey: '{key|salt(8)}{key}'", "trace: trace.csv")));
    assertThat(salted.get("w-get").fanOut()).isEqualTo(1);
    assertThat(salted.get("w-scan").fanOut()).isEqualTo(8);
  }

  @Test
  void theManualsTraceIsSpreadByItsVariant() {
    ScenarioFile file = new ScenarioFile(Path.of("../docs/replay/trace.yaml"));
    Scenario plain = file.read(List.of()).scenario();
    assertThat(
            KeyAdvice.of(plain, plain.table("orders"), OptionalInt.empty())
                .orElseThrow()
                .findings())
        .hasAtLeastOneElementOfType(KeyFinding.RisingPrefix.class);
    assertThat(run(file.readVariant("hashed", List.of()).scenario()).summary().hottestServerShare())
        .isCloseTo(0.25, within(0.02));
  }

  private static Map<String, ReadWork> work(Result result) {
    return result.operations().stream()
        .filter(operation -> operation.work().isPresent())
        .collect(Collectors.toMap(Operation::name, operation -> operation.work().orElseThrow()));
  }
}
