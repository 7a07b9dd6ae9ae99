package regionsim.casebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import regionsim.result.Cause;
import regionsim.result.FinalRegion;
import regionsim.result.Result;
import regionsim.studies.objectives.Check;

class SplitsMissKeysTest {
  private static final Case SPLITS = new Case("splits-miss-keys");

  @Test
  void theLastOfElevenRegionsTakesEveryPutAndOverloadsItsServer() {
    Result result = SPLITS.base();

    assertThat(result.regions()).hasSize(11);
    assertThat(result.regions())
        .filteredOn(region -> region.puts() > 0)
        .containsExactly(result.regions().get(10));
    assertThat(result.spikes().countByCause()).containsKey(Cause.HANDLERS);
    assertThat(Check.of(result)).map(Check::met).containsExactly(false, false);
  }

  @Test
  void equalStepsFollowTheIdsAndSampledSplitsTheLoad() {
    Result steps = SPLITS.variant("equal-steps");
    Result sampled = SPLITS.variant("sampled");

    assertThat(share(steps, steps.regions().get(0))).isCloseTo(0.4, within(0.01));
    assertThat(Check.of(steps)).map(Check::met).containsExactly(false, true);
    assertThat(sampled.regions())
        .hasSize(10)
        .allSatisfy(region -> assertThat(share(sampled, region)).isCloseTo(0.1, within(0.005)));
    assertThat(Check.allMet(sampled)).isTrue();
  }

  private static double share(Result result, FinalRegion region) {
    return region.puts() / result.summary().puts().done();
  }
}
