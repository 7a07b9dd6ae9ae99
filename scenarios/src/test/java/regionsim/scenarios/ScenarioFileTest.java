package regionsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.keys.Field;
import regionsim.keys.RowKey;
import regionsim.scenario.Action;
import regionsim.scenario.BlockSpec;
import regionsim.scenario.ClusterSpec;
import regionsim.scenario.Command;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.Hardware;
import regionsim.scenario.HardwarePreset;
import regionsim.scenario.Rate;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.settings.Settings;

class ScenarioFileTest extends ScenarioFixture {
  private static final String FULL =
      """
      name: 订单
      start: 2027-03-01T06:00:00+08:00
      duration: 30d
      window: 1m
      seed: 7
      cluster:
        servers: 10
        heap: 8GB
        hardware: {preset: hdd, disk: 300MB/s, cpu_per_cell: 2us}
      tables:
        orders:
          rowkey: "{user|md5|take(4)}_{id}"
          splits: [010, 002, '\\x80', no, null]
          families:
            cf: {versions: 3, ttl: 90d, bloomfilter: ROWCOL, blocksize: 16KB, compression_ratio: 0.3}
            meta: {ttl: FOREVER}
        index:
          splits: {algorithm: HexStringSplit, regions: 2}
      fields:
        id: {sequence: 5}
        phone: {uniform: [100, 999]}
        shop: {uniform: 10}
        user: {zipf: 1000, exponent: 0.8}
      workloads:
        checkout:
          mix:
            - {put: orders, weight: 3, cells: &row {cf: {count: 4, size: 200B}}}
            - put: orders
              cells: {<<: *row, meta: {size: 8}}
              also: [{put: index, rowkey: "{phone}{shop}", cells: *row}]
          also: [{put: index, rowkey: "{id}", cells: *row}]
          rate: {daily: {"20:00": 5k/s, 4:00: 200/s}}
          threads: 8
          clients: 2
        steps:
          put: orders
          cells: *row
          rate: [{at: 0s, rate: 500/s}, {at: 40s, rate: 0/s}]
      actions:
        - {at: 90s, flush: orders}
        - {daily: "02:00", major_compact: index}
        - {daily: "07:00", every: 7d, flush: index}
      """;

  @Test
  void whatIsLeftOutHasADefault() {
    LoadedScenario loaded =
        load("{duration: 1h, tables: {t: }, workloads: {w: {put: t, rate: 1/s}}}");
    Scenario scenario = loaded.scenario();

    assertThat(scenario.name()).isEqualTo("s");
    assertThat(scenario.start()).isEqualTo("2027-01-04T00:00:00Z");
    assertThat(scenario.seed()).isEqualTo(1);
    assertThat(scenario.cluster())
        .isEqualTo(new ClusterSpec(1, 16L << 30, 10, HardwarePreset.SSD.hardware()));
    assertThat(scenario.tables().get(0).families())
        .containsExactly(
            new FamilySpec(
                "cf",
                1,
                Double.POSITIVE_INFINITY,
                FamilySpec.BloomType.ROW,
                65536,
                BlockSpec.PLAIN,
                Settings.DEFAULTS));
    assertThat(scenario.workloads().get(0).writes().get(0).cells())
        .containsExactly(new Write.Cells("cf", 1, 100));
    assertThat(loaded.notes())
        .satisfiesExactly(
            note -> assertThat(note).contains("no rowkey"),
            note -> assertThat(note).contains("no cells"));
  }

  @Test
  void hardwareIsLaidOverItsPreset() {
    Hardware hardware = read(FULL).cluster().hardware();

    assertThat(hardware.disk()).isEqualTo(300 << 20);
    assertThat(hardware.cpu().perCell()).isEqualTo(2e-6);
    assertThat(hardware.flush()).isEqualTo(HardwarePreset.HDD.hardware().flush());
  }

  @Test
  void splitKeysKeepTheirTextAndAreSorted() {
    List<TableSpec> tables = read(FULL).tables();

    assertThat(tables.get(0).splits())
        .map(RowKey::toString)
        .containsExactly("002", "010", "no", "null", "\\x80");
    assertThat(tables.get(1).splits()).map(RowKey::toString).containsExactly("80000000");
  }

  @Test
  void familiesAreRead() {
    List<FamilySpec> families = read(FULL).tables().get(0).families();

    assertThat(families.get(0))
        .isEqualTo(
            new FamilySpec(
                "cf",
                3,
                90 * 86_400,
                FamilySpec.BloomType.ROWCOL,
                16_384,
                new BlockSpec(
                    BlockSpec.Encoding.NONE,
                    BlockSpec.Codec.UNNAMED,
                    OptionalDouble.of(0.3),
                    OptionalDouble.empty(),
                    ""),
                Settings.DEFAULTS));
    assertThat(families.get(1).ttl()).isInfinite();
  }

  @Test
  void aMixSharesRequestsAndAlsoFollowsItsOwner() {
    Workload checkout = read(FULL).workloads().get(0);

    assertThat(checkout.writes())
        .map(put -> put.table() + " " + put.weight())
        .containsExactly("orders 0.75", "orders 0.25", "index 0.25", "index 1.0");
    assertThat(checkout.writes().get(1).cells())
        .containsExactlyInAnyOrder(new Write.Cells("cf", 4, 200), new Write.Cells("meta", 1, 8));
    assertThat(List.of(checkout.threads(), checkout.clients())).containsExactly(8, 2);
  }

  @Test
  void rowkeysCarryTheirFields() {
    List<Write> puts = read(FULL).workloads().get(0).writes();

    assertThat(puts.get(0).rowkey().fields())
        .containsEntry("id", new Field.Sequence(5))
        .containsEntry("user", new Field.Zipf(1000, 0.8));
    assertThat(puts.get(2).rowkey().fields())
        .containsEntry("phone", new Field.Uniform(100, 999))
        .containsEntry("shop", new Field.Uniform(0, 9));
  }

  @Test
  void ratesAscend() {
    assertThat(read(FULL).workloads())
        .map(Workload::rate)
        .containsExactly(
            new Rate.Daily(List.of(new Rate.Point(4 * 3600, 200), new Rate.Point(20 * 3600, 5000))),
            new Rate.Steps(List.of(new Rate.Point(0, 500), new Rate.Point(40, 0))));
  }

  @Test
  void dailyActionsFollowTheClockOfStart() {
    assertThat(read(FULL).actions())
        .containsExactly(
            new Action(new Command.Flush("orders"), 90, Double.POSITIVE_INFINITY),
            new Action(new Command.MajorCompact("index"), 20 * 3600, 86_400),
            new Action(new Command.Flush("index"), 3600, 7 * 86_400));
  }

  @ParameterizedTest
  @CsvSource({
    "2027-03-01, 2027-03-01T00:00Z",
    "2027-3-1 6:30, 2027-03-01T06:30Z",
    "2027-03-01 06:30:15 +0800, 2027-03-01T06:30:15+08:00",
    "2027-03-01T06:30:15.5Z, 2027-03-01T06:30:15.500Z",
    "2027-03-01T06:30-05:00, 2027-03-01T06:30-05:00"
  })
  void startMayLeaveOutItsTimeAndZone(String text, String instant) {
    assertThat(read(SMALL + "start: " + text).start()).hasToString(instant);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aFileSavedOnWindowsReadsTheSame(String charset) throws IOException {
    Path saved =
        Files.writeString(
            folder.resolve("saved.yaml"),
            "\uFEFF" + FULL.replace("\n", "\r\n"),
            Charset.forName(charset));

    assertThat(new ScenarioFile(saved).read(List.of()).scenario())
        .usingRecursiveComparison()
        .isEqualTo(read(FULL));
  }
}
