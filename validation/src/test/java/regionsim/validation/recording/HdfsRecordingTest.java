package regionsim.validation.recording;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import regionsim.validation.lab.LabCase.Phase;
import regionsim.validation.load.Outcomes.Outcome;

class HdfsRecordingTest {
  @Test
  void aPhaseCountsTheRequestsThatSucceededInIt() {
    List<Outcome> requests =
        List.of(
            new Outcome(0.25, 0.5, false),
            new Outcome(0.5, 2.5, false),
            new Outcome(3, 3.125, false),
            new Outcome(0, 3.5, true),
            new Outcome(3, Double.POSITIVE_INFINITY, false));

    JsonNode summary =
        new ObjectMapper()
            .valueToTree(
                HdfsRecording.byPhase(
                    requests, Map.of("late", new Phase(2, 6), "empty", new Phase(1, 2))));

    assertThat(List.of("/failed", "/late/per_s", "/late/p50", "/late/max", "/empty/p99"))
        .map(path -> summary.requiredAt(path).asDouble())
        .containsExactly(1.0, 0.5, 125.0, 2000.0, 0.0);
  }
}
