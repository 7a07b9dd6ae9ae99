package regionsim.validation.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How cases are read, predicted and scored. */
class LabScoreTest {
  private static final String LAB = "{page_cache: cold, phases: {all: [2, 10]}}";

  @TempDir Path folder;

  @Test
  void anErrorIsTheFactorBeyondTheRunsAndTheFloor() throws IOException {
    LabCase labCase = labCase(LAB);
    summary(labCase.nextRun().resolve(LabCase.SUMMARY), 100, 0.2, 40);
    summary(labCase.nextRun().resolve(LabCase.SUMMARY), 120, 0.3, 80);
    summary(labCase.firstPrediction(), 180, 0.9, 25);

    LabScore score = LabScore.asFirstPredicted(List.of(labCase));

    // The puts' rate is an input, and their other figures agree.
    assertThat(score.text().lines().limit(5).map(line -> line.replaceAll(" .* x", " x")))
        .containsExactly("ok x1.00", "ok x1.00", "MISS x1.50", "ok x1.00", "ok x1.60");
    assertThat(score.misses()).isEqualTo(1);
    assertThat(score.worst()).isCloseTo(1.6, within(1e-9));
    assertThat(score.mean()).isCloseTo(Math.pow(1.5 * 1.6, 1.0 / 5), within(1e-9));
  }

  @Test
  void aPredictionTakesTheMachineAfterThePageCache() throws IOException {
    Path machine = folder.resolve("machine.yaml");
    Files.writeString(
        machine,
        """
        all: {workloads.puts.rate: 200/s, cluster.hardware: {preset: hdd, drives: 1}}
        cold: {workloads.puts.rate: 300/s}
        warm: {workloads.puts.rate: 400/s}
        """);

    JsonNode predicted = LabPrediction.of(labCase(LAB), LabMachine.read(machine));

    assertThat(predicted.at("/workloads/puts/all/per_s").asDouble()).isCloseTo(300, within(3.0));
    assertThat(predicted.at("/workloads/gets/all/p50").asDouble()).isPositive();
  }

  @Test
  void aBadCaseIsToldWhatToMend() throws IOException {
    assertThatThrownBy(() -> labCase("{page_cache: cold, phases: {all: [2, 11]}}"))
        .hasMessageContainingAll("scenario.yaml:2", "within the duration");
    assertThatThrownBy(() -> labCase("{page_cache: cool, phases: {all: [2, 10]}}"))
        .hasMessageContainingAll("scenario.yaml:2", "cold");
    assertThatThrownBy(() -> labCase("{page_cache: cold}")).hasMessageContaining("one phase");
    assertThatThrownBy(() -> LabCase.allIn(folder.resolve("none"))).hasMessageContaining("no case");

    LabCase labCase = labCase(LAB);
    summary(labCase.firstPrediction(), 1, 1, 1);
    assertThatThrownBy(() -> LabScore.asFirstPredicted(List.of(labCase)))
        .hasMessageContaining("no run");
    summary(labCase.nextRun().resolve(LabCase.SUMMARY), 1, 1, 1);
    LabCase changed = labCase("{page_cache: cold, phases: {late: [2, 10]}}");
    assertThatThrownBy(() -> LabScore.asFirstPredicted(List.of(changed)))
        .hasMessageContaining("puts.late.p50");
  }

  private LabCase labCase(String lab) throws IOException {
    Files.writeString(
        folder.resolve("scenario.yaml"),
        """
        duration: 10s
        # lab: %s
        tables: {t: {rowkey: "{id|pad(4)}"}}
        fields: {id: {uniform: 1000}}
        workloads:
          puts: {put: t, cells: {cf: {size: 100B}}, rate: 100/s}
          gets: {get: t, rows: 100M, threads: 2}
        """
            .formatted(lab));
    return LabCase.read(folder);
  }

  private static void summary(Path file, double rate, double p50, double p99) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(
        file,
        """
        {"workloads": {"puts": {"all": {"per_s": %1$s, "p50": 2, "p99": 20}},
                       "gets": {"all": {"per_s": %1$s, "p50": %2$s, "p99": %3$s}}}}
        """
            .formatted(rate, p50, p99));
  }
}
