package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import regionsim.Simulation;
import regionsim.result.Event;
import regionsim.result.Result;

/** Whole runs of families with an encoding or a codec. */
class EncodingTest {
  /** Each of 100,000 devices writes once in a flush of 100 s, on average. */
  private static final String DEVICES =
      """
      duration: 110s
      cluster: {servers: 1}
      hbase: {hbase.hstore.compaction.min: 99, hbase.hstore.blockingStoreFiles: 99}
      tables: {t: {rowkey: '{device|md5}{time}', families: {cf: {bloomfilter: NONE}}}}
      fields: {device: {uniform: 100000}}
      workloads: {w: {put: t, rate: 1000/s, cells: {cf: {size: 8B}}}}
      actions: [{at: 100s, every: 100s, flush: t}]
      """;

  private static final String FAST_DIFF = "tables.t.families.cf.data_block_encoding=fast_diff";

  private static double flushed(String... overrides) {
    return Runs.events(Runs.run(DEVICES, overrides), Event.Kind.FLUSH).get(0).bytesOut();
  }

  /** A device's first row in a file pays for its hash, less the 4 bytes that neighbours share. */
  @Test
  void aCompactionSharesTheKeysThatEachOfItsFilesHadToRepeat() {
    Result result =
        Runs.run(
            DEVICES,
            FAST_DIFF,
            "duration=2100s",
            "actions=[{at: 100s, every: 100s, flush: t}, {at: 2010s, major_compact: t}]");
    double inFlush = Runs.events(result, Event.Kind.FLUSH).get(0).bytesOut() / 100_000;
    double compacted = Runs.events(result, Event.Kind.MAJOR_COMPACTION).get(0).bytesOut() / 2e6;

    double firstRows = (1 - Math.exp(-1)) - 1.0 / 20;
    assertThat(inFlush - compacted).isCloseTo(firstRows * (28 + 8), within(3.0));
  }

  @Test
  void aRatioWinsOverTheEncodingAndACodecsRatioComesOnTop() {
    double plain = flushed();
    double encoded = flushed(FAST_DIFF);

    assertThat(encoded).isBetween(0.5 * plain, 0.65 * plain);
    assertThat(flushed(FAST_DIFF, "tables.t.families.cf.compression_ratio=0.5"))
        .isCloseTo(plain / 2, withinPercentage(1));
    assertThat(flushed(FAST_DIFF, "tables.t.families.cf.codec_ratio=0.5"))
        .isCloseTo(encoded / 2, withinPercentage(1));
  }

  @Test
  void valuesShrinkOnlyIfASampleShowsThatTheyDo(@TempDir Path folder) throws IOException {
    Path values = Files.write(folder.resolve("v.txt"), Collections.nCopies(10_000, "shipped,"));
    String large = "workloads.w.cells.cf.size=1000B";
    String gz = "tables.t.families.cf.compression=gz";

    assertThat(flushed(large, gz) / 100_000).isBetween(1000.0, 1060.0);
    assertThat(flushed(large, gz, "tables.t.families.cf.compression_sample=" + values) / 100_000)
        .isBetween(15.0, 60.0);
  }

  @Test
  void existingDataHasItsSizeAndARunBeginsAlikeWhateverItsLength() {
    List<Result> results =
        List.of("duration=10m", "duration=3d").stream()
            .map(
                duration ->
                    Runs.scenario(DEVICES, FAST_DIFF, duration, "tables.t.existing={size: 5GB}"))
            .map(scenario -> Simulation.beginning(scenario, 300))
            .toList();

    assertThat(results.get(0).events()).isNotEmpty().isEqualTo(results.get(1).events());
    assertThat(results.get(0).summary().storeBytes())
        .isCloseTo(5.0 * (1 << 30), withinPercentage(3));
  }
}
