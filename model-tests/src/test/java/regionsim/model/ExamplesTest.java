package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.result.Cause;
import regionsim.result.Result;
import regionsim.result.Timeline;
import regionsim.scenarios.ScenarioFile;

/** The bundled examples outside the casebook, which has a package of its own. */
class ExamplesTest {
  private static Result run(String name, String... overrides) {
    return Runs.run(path(name), overrides);
  }

  private static Path path(String name) {
    return Path.of("..", "scenarios", "examples", name + ".yaml");
  }

  /** Scripts may rely on their exit status. */
  @ParameterizedTest
  @ValueSource(
      strings = {"crash-and-growth", "iot-split-spikes", "major-compaction-hdd", "rowkey-schemes"})
  void theFirstExamplesSetNoObjectiveThatCouldBeMissed(String name) {
    assertThat(new ScenarioFile(path(name)).read(List.of()).scenario().objectives()).isEmpty();
  }

  @Test
  void aMajorCompactionOnHddSlowsGetsAndLeavesPutsAlone() {
    Result hdd = run("major-compaction-hdd");
    Timeline.Latency during = getsAt(hdd, 4 * 3600 + 600);
    assertThat(during.p99()).isGreaterThan(2 * getsAt(hdd, 4 * 3600 - 600).p99());
    assertThat(during.spike()).isEqualTo(Cause.MAJOR_COMPACTION);
    assertThat(hdd.spikes().worst()).isEmpty();
    Result nvme = run("major-compaction-hdd", "cluster.hardware=nvme");
    assertThat(nvme.operations().get(1).spikes().worst()).isEmpty();
  }

  private static Timeline.Latency getsAt(Result result, double time) {
    return result.operations().get(1).rows().get((int) (time / result.timeline().step()));
  }
}
