package regionsim.imports.corrected;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import regionsim.scenarios.ScenarioFile;
import regionsim.scenarios.sources.ScenarioFileSource;
import regionsim.studies.check.CorrectableScenario;
import regionsim.studies.check.Correction;
import regionsim.studies.check.Correction.Input;

class CorrectedScenarioTest {
  private static final String TEXT =
      """
      # Kept.
      duration: 1h
      cluster: {hardware: hdd}
      tables:
        a:
          rowkey: "{id}#x"  # why
          splits: ['001', 002]
          families: {io: {compression: gz, codec_ratio: 0.5}}
        b: {rowkey: "{id}"}
      fields: {id: {sample: ids.txt}}
      workloads:
        curve:
          put: a
          rate: {daily: {"04:00": 1k/s, "20:00": 3000/s}}
          bursts: {daily: "20:00", for: 5m, rate: 10/s}
          cells: {io: {size: {mix: {100B: 9, 1KB: 1}}}}
        replayed: {put: b, rate: {csv: rate.csv, scale: 2}}
        mixed:
          rate: [{at: 0s, rate: 100/s}, {at: 10m, rate: 60/min}]
          mix:
            - {put: a, cells: {io: {size: {median: 1KB, p99: 2KB}}}}
            - {get: a}
      variants:
        plain: {tables: {a: {splits: null}}}
      """;

  @TempDir private Path folder;
  private CorrectableScenario original;

  @BeforeEach
  void write() throws IOException {
    Files.writeString(folder.resolve("ids.txt"), "1\n2\n");
    Files.writeString(folder.resolve("rate.csv"), "time,writes\n0,5\n3600,5\n");
    ScenarioFile file = new ScenarioFile(Files.writeString(folder.resolve("s.yaml"), TEXT));
    original = new CorrectedScenario(new ScenarioFileSource(file, Optional.empty(), List.of()));
  }

  private static List<String> changes(CorrectableScenario scenario) {
    return scenario.changes().stream().map(change -> change.path() + "=" + change.now()).toList();
  }

  @Test
  void everyFormOfRateIsScaled() {
    assertThat(
            changes(
                original.corrected(
                    List.of(
                        new Correction(Input.WRITE_RATE, "a", "", 3),
                        new Correction(Input.WRITE_RATE, "b", "", 0.5)))))
        .containsExactly(
            "workloads.curve.rate={daily: {'04:00': 3000/s, '20:00': 9000/s}}",
            "workloads.curve.bursts={daily: '20:00', for: 5m, rate: 30/s}",
            "workloads.replayed.rate.scale=1",
            "workloads.mixed.mix.0.weight=1.5",
            "workloads.mixed.mix.1.weight=0.5",
            "workloads.mixed.rate=[{at: 0s, rate: 200/s}, {at: 10m, rate: 2/s}]");
  }

  @Test
  void everyFormOfSizeIsScaled() {
    assertThat(
            changes(
                original.corrected(
                    List.of(
                        new Correction(Input.VALUE_SIZE, "a", "io", 2),
                        new Correction(Input.CELL_COUNT, "b", "cf", 2.8)))))
        .containsExactly(
            "workloads.curve.cells={io: {size: {mix: {'200B': 9, '2048B': 1}}}}",
            "workloads.replayed.cells={cf: {count: 3, size: 100B}}",
            "workloads.mixed.mix.0.cells={io: {size: {median: 2048B, p99: 4096B}}}");
  }

  @Test
  void theTextIsTheSameScenarioFromAnotherFolder() throws IOException {
    CorrectableScenario corrected =
        original.corrected(
            List.of(
                new Correction(Input.WRITE_RATE, "a", "", 3),
                new Correction(Input.COMPRESSION_RATIO, "a", "io", 0.25),
                new Correction(Input.FLUSH, "", "", 50 << 20)));
    Path out = Files.createDirectory(folder.resolve("out"));
    String text = corrected.text(out);
    ScenarioFile saved = new ScenarioFile(Files.writeString(out.resolve("s.yaml"), text));

    assertThat(text)
        .startsWith("# Kept.\n")
        .contains("'{id}#x'  # why", "preset: hdd", "flush: 50MB/s  # FITTED")
        .doesNotContain("codec_ratio");
    assertThat(saved.read(List.of()).scenario())
        .usingRecursiveComparison()
        .isEqualTo(corrected.read(List.of()).scenario());
    assertThat(saved.readVariant("plain", List.of()).scenario().table("a").splits()).isEmpty();
  }
}
