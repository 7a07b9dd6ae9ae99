package regionsim.casebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static regionsim.casebook.Case.GB;
import static regionsim.casebook.Case.meanFlush;
import static regionsim.casebook.Case.outage;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import regionsim.result.FlushCause;
import regionsim.result.Result;
import regionsim.studies.objectives.Check;

class RegionsPerServerTest {
  private static final Case REGIONS = new Case("regions-per-server");
  private static final Result FEW = REGIONS.variant("20-a-server");
  private static final Result HUNDRED = REGIONS.variant("100-a-server");
  private static final Result MANY = REGIONS.variant("200-a-server");
  private static final Result CROWDED = REGIONS.variant("2000-a-server");

  /** MemStores are evenly spread from empty to the largest, which is thus twice the mean. */
  @Test
  void aFlushIsTwiceARegionsShareOfTheLowMark() {
    double low = 16 * GB * 0.4 * 0.95;
    double fileForHeap = 1086.0 / 1152;

    assertThat(Case.flushes(FEW, FlushCause.GLOBAL)).isZero();
    Map.of(100, HUNDRED, 200, MANY, 2000, CROWDED)
        .forEach(
            (regions, result) ->
                assertThat(meanFlush(result))
                    .isCloseTo(2 * low / regions * fileForHeap, withinPercentage(10)));
  }

  @Test
  void writeAmplificationIsLowestBetweenTheExtremes() {
    double best = MANY.summary().writeAmplification();

    assertThat(FEW.summary().writeAmplification()).isGreaterThan(1.2 * best);
    assertThat(CROWDED.summary().writeAmplification()).isGreaterThan(1.5 * best);
  }

  @Test
  void recoveryTakesLongerWithEveryStep() {
    assertThat(Stream.of(FEW, HUNDRED, MANY, CROWDED).map(Case::outage)).isSorted();
    assertThat(outage(CROWDED)).isGreaterThan(2 * outage(FEW));
    assertThat(Check.allMet(FEW)).isTrue();
    assertThat(Check.allMet(CROWDED)).isFalse();
  }
}
