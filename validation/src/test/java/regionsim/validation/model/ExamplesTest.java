package regionsim.validation.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import regionsim.result.Cause;
import regionsim.result.Result;
import regionsim.result.Timeline;
import regionsim.validation.Runs;

/** Each bundled example teaches what it says it does. */
class ExamplesTest {
  private static Result run(String name, String... overrides) {
    return Runs.run(Path.of("..", "scenarios", "examples", name + ".yaml"), overrides);
  }

  @Test
  void devicesSeeSpikesFromSplitsAndMoves() {
    assertThat(run("iot-split-spikes").spikes().countByCause())
        .containsOnlyKeys(Cause.SPLIT, Cause.MOVE);
  }

  @Test
  void aMajorCompactionRaisesP99OnHddAndNotOnNvme() {
    Result hdd = run("major-compaction-hdd");
    Timeline.Latency before = latencyAt(hdd, 4 * 3600 - 600);
    Timeline.Latency during = latencyAt(hdd, 4 * 3600 + 60);
    assertThat(during.p99()).isGreaterThan(3 * before.p99());
    assertThat(during.spike()).isEqualTo(Cause.MAJOR_COMPACTION);
    assertThat(run("major-compaction-hdd", "cluster.hardware=nvme").spikes().countByCause())
        .doesNotContainKey(Cause.MAJOR_COMPACTION);
  }

  private static Timeline.Latency latencyAt(Result result, double time) {
    return result.timeline().rows().get((int) (time / result.timeline().step())).latency();
  }
}
