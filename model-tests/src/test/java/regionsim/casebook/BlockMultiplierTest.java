package regionsim.casebook;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.result.Cause;
import regionsim.result.Result;
import regionsim.studies.objectives.Check;

class BlockMultiplierTest {
  private static final Case STALL = new Case("block-multiplier");
  private static final int BLOCKING_FILES = 16;

  @ParameterizedTest
  @ValueSource(strings = {"seed=1", "seed=2", "seed=3"})
  void roomInTheMemStoreHidesTheBacklogAndOnlyFasterCompactionEndsIt(String seed) {
    Result base = STALL.base(seed);
    Result flush = STALL.variant("flush-256mb", seed);
    Result multiplier = STALL.variant("multiplier-8", seed);
    Result threads = STALL.variant("3-threads", seed);
    Result faster = STALL.variant("3-threads-faster", seed);

    assertThat(base.summary().stalls().seconds()).isGreaterThan(300);
    assertThat(base.spikes().countByCause()).containsKey(Cause.STORE_FILES);
    assertThat(Check.allMet(base)).isFalse();

    assertThat(Check.allMet(flush)).isTrue();
    assertThat(flush.summary().writeAmplification())
        .isLessThan(base.summary().writeAmplification());

    assertThat(Check.allMet(multiplier)).isTrue();
    assertThat(mostFiles(multiplier)).isGreaterThan(BLOCKING_FILES);

    assertThat(threads.summary().stalls().seconds())
        .isLessThan(base.summary().stalls().seconds() / 3);
    assertThat(mostFiles(threads)).isGreaterThanOrEqualTo(BLOCKING_FILES);

    assertThat(Check.allMet(faster)).isTrue();
    assertThat(mostFiles(faster)).isLessThan(BLOCKING_FILES);
  }

  private static int mostFiles(Result result) {
    return result.timeline().rows().stream()
        .mapToInt(row -> row.peaks().storeFiles())
        .max()
        .orElseThrow();
  }
}
