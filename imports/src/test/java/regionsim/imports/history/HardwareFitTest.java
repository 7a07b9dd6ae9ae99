package regionsim.imports.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import regionsim.imports.history.WriteTimings.TimedWrite;

class HardwareFitTest {
  private static final double MB = 1 << 20;

  /** With a commit of 80 ms, and a long pause in every tenth. */
  private static List<TimedWrite> writings(double speed, double smallest, double largest) {
    Random random = new Random(1);
    List<TimedWrite> all = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      double bytes = MB * smallest * Math.pow(largest / smallest, random.nextDouble());
      double commit = 0.08 * Math.exp(0.3 * random.nextGaussian());
      all.add(new TimedWrite(bytes, commit + bytes / (speed * MB) + (i % 10 == 0 ? 5 : 0)));
    }
    return all;
  }

  private static HardwareFit fit(List<TimedWrite> flushes, List<TimedWrite> compactions) {
    return HardwareFit.of(flushes, compactions, List.of(), List.of(1.0, 9.0, 2.0), 0);
  }

  @Test
  void recoversSpeedsAndFixedCostDespitePauses() {
    HardwareFit fit = fit(writings(90, 40, 41), writings(60, 1, 500));
    assertThat(fit.flush().value().orElseThrow()).isCloseTo(90 * MB, withinPercentage(5));
    assertThat(fit.compaction().value().orElseThrow()).isCloseTo(60 * MB, withinPercentage(5));
    assertThat(fit.fileCommit().value().orElseThrow()).isCloseTo(0.08, withinPercentage(15));
    assertThat(fit.regionOpen().value()).hasValue(2);
    assertThat(fit.regionClose().value()).isEmpty();
  }

  @Test
  void filesOfOneSizeGiveASpeedOnlyIfTheyAreLarge() {
    HardwareFit fit = fit(writings(90, 2, 2.1), writings(60, 300, 310));
    assertThat(fit.fileCommit().value()).isEmpty();
    assertThat(fit.flush().value()).isEmpty();
    assertThat(fit.compaction().value().orElseThrow()).isCloseTo(60 * MB, withinPercentage(5));
  }

  @Test
  void tinyFilesGiveOnlyTheFixedCost() {
    HardwareFit fit = fit(writings(90, 0.001, 0.05), List.of());
    assertThat(fit.flush().value()).isEmpty();
    assertThat(fit.fileCommit().value().orElseThrow()).isCloseTo(0.08, withinPercentage(15));
  }
}
