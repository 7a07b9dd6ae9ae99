package regionsim.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.imports.CheckedFiles;
import regionsim.imports.corrected.CorrectedScenario;
import regionsim.reports.check.CheckText;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.scenarios.ScenarioFile;
import regionsim.scenarios.sources.ScenarioFileSource;
import regionsim.studies.check.CheckedFigure;
import regionsim.studies.check.ClusterMetric;
import regionsim.studies.check.FigureError;
import regionsim.studies.check.ModelCheck;
import regionsim.studies.check.Suspect;
import regionsim.studies.runs.ParallelRuns;
import regionsim.workload.RateCurve;

/** Holds scenarios against the files of real runs of HBase. */
class CheckCommandTest {
  private static final Path CLUSTER = Path.of("../docs/cluster");
  private static final Path RECORDED = CLUSTER.resolve("recorded.yaml");
  private static final Path LOG = CLUSTER.resolve("regionserver.log.gz");
  private static final Path FIRST = CLUSTER.resolve("jmx-00m.json");
  private static final Path MIDDLE = CLUSTER.resolve("jmx-10m.json");
  private static final Path LAST = CLUSTER.resolve("jmx-20m.json");
  private static final Path BLOCKING =
      Path.of("../validation/recordings/blocking-clients/scenario.yaml");
  private static final Path BLOCKING_LOG =
      Path.of("src/test/resources/logs/blocking-clients.log.gz");
  private static final Path SAMPLES = Path.of("../imports/src/test/resources/imports");
  private static final LocalDateTime FIVE_MINUTES_IN = LocalDateTime.parse("2027-01-04T18:41:01");
  private static final ParallelRuns RUNS = new ParallelRuns(1, done -> {});

  @TempDir private Path folder;

  private static ScenarioFileSource source(Path scenario, String... changes) {
    return new ScenarioFileSource(new ScenarioFile(scenario), Optional.empty(), List.of(changes));
  }

  /** The recorded scenario with its measured compression, which runs faster than its sample. */
  private static ScenarioFileSource recorded(String... changes) {
    return source(
        RECORDED,
        Stream.concat(
                Stream.of("tables.events.families.e={compression_ratio: 0.215}"),
                Stream.of(changes))
            .toArray(String[]::new));
  }

  private static CheckedFiles read(ScenarioFileSource source, List<Path> files) throws IOException {
    return new CheckedFiles(files, source.read(List.of()).scenario(), null, null);
  }

  /** The command without its charts, which take most of its time. */
  private static ModelCheck check(ScenarioFileSource source, Path... files) throws IOException {
    CheckedFiles real = read(source, List.of(files));
    return ModelCheck.of(source, real.observed(), real.time(), RUNS);
  }

  private static ModelCheck fit(ScenarioFileSource source, Path... files) throws IOException {
    CheckedFiles real = read(source, List.of(files));
    return ModelCheck.fitted(
        new CorrectedScenario(source), real.hardware(), real.observed(), real.time(), RUNS);
  }

  private static FigureError figure(ModelCheck check, ClusterMetric metric) {
    return check.figures().stream()
        .filter(each -> each.metric() == metric)
        .findFirst()
        .orElseThrow()
        .error();
  }

  private Path imported(Path one, Path other) throws IOException {
    Outcome outcome =
        Outcome.of(
            "import",
            CLUSTER.resolve("hbase-site.xml"),
            CLUSTER.resolve("tables.hbase"),
            one,
            other);
    return Files.writeString(folder.resolve("imported.yaml"), outcome.out());
  }

  private static void assertRecordedLoad(
      Scenario fitted, String table, double rate, int cells, double size) {
    Workload workload =
        fitted.workloads().stream()
            .filter(each -> RateCurve.of(each, fitted).dueBefore(1) > 0)
            .filter(each -> each.writes().stream().anyMatch(write -> write.table().equals(table)))
            .findFirst()
            .orElseThrow();
    Write.Cells written = workload.writes().get(0).cells().get(0);
    assertThat(RateCurve.of(workload, fitted).dueBefore(1)).isCloseTo(rate, withinPercentage(3));
    assertThat(written.count()).isEqualTo(cells);
    assertThat(written.size().mean()).isCloseTo(size, withinPercentage(5));
  }

  @Test
  void anImportedAndFittedModelFitsTheTimeThatItHasNotSeen() throws IOException {
    Path out = folder.resolve("out");
    Outcome outcome =
        Outcome.of("check", imported(FIRST, MIDDLE), LOG, FIRST, MIDDLE, "--fit", "--out", out);

    assertThat(outcome.status()).as(outcome.out()).isZero();
    assertThat(outcome.out())
        .containsIgnoringWhitespaces("fitted on the first 10 min")
        .endsWith(Files.readString(out.resolve("fitted.yaml")))
        .contains("# FITTED", "# GUESS");
    Scenario fitted = new ScenarioFile(out.resolve("fitted.yaml")).read(List.of()).scenario();
    assertRecordedLoad(fitted, "events", 250, 2, 400);
    assertRecordedLoad(fitted, "photos", 40, 1, 8192);
    assertThat(Files.readString(out.resolve("check.json")))
        .contains("\"fits\": true", "compactions.bytes_written");
    assertThat(out.resolve("charts/overview.png")).exists();
  }

  /** A split takes its region's counters with it, and these dumps have two splits between them. */
  @Test
  void aRunningClusterIsCheckedFromTheDumpThatItWasImportedFrom() throws IOException {
    ModelCheck check = fit(source(imported(MIDDLE, LAST)), LOG, MIDDLE, LAST);
    assertThat(check.scenario().duration()).isCloseTo(600, within(2.0));
    assertThat(check.fits()).isTrue();
    assertRecordedLoad(check.scenario(), "photos", 40, 1, 8192);
  }

  @Test
  void theRecordedScenarioFitsItsFiles() throws IOException {
    ModelCheck all = check(source(RECORDED), LOG, FIRST, LAST);
    assertThat(all.fits()).isTrue();
    assertThat(figure(all, ClusterMetric.FLUSHES).real()).isEqualTo(168);
    assertThat(figure(all, ClusterMetric.WRITE_RATE).real()).isCloseTo(290, withinPercentage(1));
    assertThat(figure(all, ClusterMetric.READ_RATE).real()).isCloseTo(30, withinPercentage(1));
  }

  /** The load began at 07:18:40.519, which no line says. */
  @Test
  void aScenarioThatStallsFitsItsLog() throws IOException {
    ModelCheck check = check(source(BLOCKING), BLOCKING_LOG);
    assertThat(check.fits()).isTrue();
    assertThat(figure(check, ClusterMetric.STALL_TIME).real()).isCloseTo(19.9, within(0.1));
    assertThat(check.scenario().start())
        .isCloseTo(
            OffsetDateTime.parse("2027-01-02T07:18:40.519Z"), within(300, ChronoUnit.MILLIS));
  }

  @Test
  void aCacheThatIsTooSmallIsNamed() throws IOException {
    ModelCheck check = check(recorded("hfile.block.cache.size=0.002"), FIRST, MIDDLE);
    assertThat(check.suspects())
        .extracting(Suspect::input, Suspect::higher)
        .containsExactly(tuple(Suspect.Input.CACHE, true));
    assertThat(check.unseen()).contains(ClusterMetric.SIZE_FLUSHES, ClusterMetric.STALL_TIME);
  }

  @Test
  void aThirdOfTheLoadIsNamedInWords() throws IOException {
    ModelCheck check = check(recorded("load=0.333"), LOG);
    assertThat(check.unseen())
        .contains(
            ClusterMetric.WRITE_RATE, ClusterMetric.CACHE_HITS, ClusterMetric.USUAL_WRITE_P99);
    assertThat(check.fits()).isFalse();
    assertThat(new CheckText(check).suspects())
        .containsExactly(
            "Flushes come 3 times as often as in the model: the rate is higher than stated.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      load=3                                          | WRITE_RATE        | false
      workloads.uploads.cells.p.size=4KB              | CELLS             | true
      workloads.clicks.cells.e={count: 12, size: 27B} | CELL_COUNT        | false
      tables.events.families.e.compression_ratio=0.6  | COMPRESSION       | false
      hbase.hregion.memstore.flush.size=8MB           | FLUSH_SIZE        | false
      hbase.regionserver.global.memstore.size=0.006   | HEAP              | true
      hbase.hregion.max.filesize=10MB                 | SPLIT_SIZE        | true
      tables.photos.existing={size: 300MB}            | EXISTING_DATA     | false
      """)
  void theInputThatIsOffIsNamedWithItsDirection(String change, Suspect.Input input, boolean higher)
      throws IOException {
    ScenarioFileSource source = recorded(change);
    CheckedFiles real =
        new CheckedFiles(List.of(LOG), source.read(List.of()).scenario(), null, FIVE_MINUTES_IN);
    ModelCheck check = ModelCheck.of(source, real.observed(), real.time(), RUNS);
    assertThat(check.fits()).isFalse();
    assertThat(check.suspects().get(0).input()).isEqualTo(input);
    assertThat(check.suspects().get(0).higher()).isEqualTo(higher);
  }

  @Test
  void aModelThatCannotTakeTheLoadDoesNotBlameTheRate() throws IOException {
    ModelCheck check = check(source(BLOCKING, "cluster.hardware.compaction=100KB/s"), BLOCKING_LOG);
    assertThat(check.suspects())
        .extracting(Suspect::input, Suspect::higher)
        .containsExactly(tuple(Suspect.Input.WRITING_SPEED, true));
  }

  @Test
  void aLogAloneMendsRatesCellsAndCompression() throws IOException {
    ModelCheck check =
        fit(
            recorded(
                "load=3",
                "workloads.uploads.cells.p.size=3KB",
                "tables.events.families.e.compression_ratio=0.7"),
            LOG);
    assertThat(check.fits()).isTrue();
    assertThat(check.scenario().load()).isEqualTo(1);
    assertRecordedLoad(check.scenario(), "events", 250, 2, 400);
    assertRecordedLoad(check.scenario(), "photos", 40, 1, 8192);
    // The dumps' exact counters give 0.218 of the data.
    assertThat(check.scenario().table("events").family("e").blocks().ratio().orElseThrow())
        .isCloseTo(0.218, withinPercentage(5));
  }

  @Test
  void aFitIsJudgedOnTheLaterTimeOnly() throws IOException {
    ModelCheck check =
        fit(recorded("workloads.uploads.rate=[{at: 0s, rate: 40/s}, {at: 10m, rate: 80/s}]"), LOG);
    assertThat(check.fits()).isFalse();
  }

  @Test
  void anExportIsJudgedOnItsPeakAndItsGauges() throws IOException {
    StringBuilder text =
        new StringBuilder(
            "Time,writes,storeFileCount,regionCount,Put_99th_percentile,flushQueueLength\n");
    for (int minute = 0; minute < 20; minute++) {
      text.append(
          "2027-01-04 18:%02d:00,%s,14,8,200,0\n".formatted(minute, minute < 10 ? 145 : 435));
    }
    ModelCheck check = check(recorded(), Files.writeString(folder.resolve("export.csv"), text));
    assertThat(
            check.figures().stream()
                .filter(each -> !each.error().holds())
                .map(CheckedFigure::metric))
        .containsExactly(ClusterMetric.PEAK_WRITE_RATE, ClusterMetric.USUAL_WRITE_P99);
    assertThat(figure(check, ClusterMetric.REGIONS).real()).isEqualTo(8);
    assertThat(figure(check, ClusterMetric.USUAL_WRITE_P99).real()).isEqualTo(0.2);
    assertThat(check.suspects().get(0).input()).isEqualTo(Suspect.Input.PEAK_RATE);
    assertThat(check.observed().notes())
        .singleElement()
        .asString()
        .contains("no figure for 'flushQueueLength'");
  }

  @Test
  void aModelThatMissesTheCounterOfPrometheusExitsWithOne() {
    Outcome outcome =
        Outcome.of("check", BLOCKING, SAMPLES.resolve("prometheus-counter.json"), "--out", folder);
    assertThat(outcome.status()).isEqualTo(1);
    // The counters gain 1,050,000 in four minutes.
    assertThat(outcome.out()).containsPattern("Writes a second +4,375 ");
  }

  @Test
  void anOldLogLeavesOutTheStallsThatItCannotShow() throws IOException {
    ModelCheck check = check(source(BLOCKING), SAMPLES.resolve("hbase-1.4.log"));
    assertThat(check.unseen()).contains(ClusterMetric.STALLS, ClusterMetric.STALL_TIME);
    assertThat(figure(check, ClusterMetric.GLOBAL_STALL_TIME).real()).isCloseTo(7.5, within(0.01));
    assertThat(check.observed().notes()).anyMatch(note -> note.contains("set hbase_version"));
  }

  @Test
  void aLogInAnotherZoneMeetsItsDumps() throws IOException {
    String text;
    try (InputStream log = new GZIPInputStream(Files.newInputStream(LOG))) {
      text =
          new String(log.readAllBytes(), StandardCharsets.UTF_8)
              .replace("2027-01-04T18:", "2027-01-05T02:");
    }
    CheckedFiles real =
        read(recorded(), List.of(Files.writeString(folder.resolve("east.log"), text), FIRST, LAST));
    assertThat(real.observed().start().getOffset()).isEqualTo(ZoneOffset.ofHours(8));
    assertThat(real.time().span().length()).isCloseTo(1200, within(2.0));
  }

  @Test
  void serversAddUpAndThoseWithoutDumpsAreLikeTheOthers() throws IOException {
    List<Path> dumps = new ArrayList<>(List.of(FIRST, LAST));
    for (Path dump : List.of(FIRST, MIDDLE)) {
      dumps.add(
          Files.writeString(
              folder.resolve("rs2-" + dump.getFileName()),
              Files.readString(dump).replace("localhost,", "rs2,")));
    }
    ModelCheck check = check(recorded("cluster.servers=4"), dumps.toArray(Path[]::new));
    assertThat(figure(check, ClusterMetric.WRITE_RATE).real())
        .isCloseTo(4 * 290, withinPercentage(1));
    assertThat(new CheckText(check).notes())
        .singleElement()
        .asString()
        .contains("of 2 servers, and the scenario has 4");
  }

  @Test
  void filesThatCannotJudgeAreRefusedWithTheMend() {
    assertRefused("two dumps of one server", FIRST);
    assertRefused("a dump from the middle", FIRST, LAST, "--fit");
    assertRefused("Give files of one time", BLOCKING_LOG, FIRST, LAST);
    assertRefused("choose a span that meets the files", FIRST, LAST, "--from", "2030-01-01T00:00");
  }

  private void assertRefused(String mend, Object... arguments) {
    Outcome outcome =
        Outcome.of(
            Stream.concat(Stream.of("check", RECORDED, "--out", folder), Stream.of(arguments))
                .toArray());
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(mend);
    assertThat(folder).isEmptyDirectory();
  }
}
