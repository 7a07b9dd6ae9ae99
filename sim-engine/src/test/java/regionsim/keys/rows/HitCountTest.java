package regionsim.keys.rows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.apache.commons.math3.distribution.BinomialDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HitCountTest {
  @ParameterizedTest
  @CsvSource({
    "1, 1, 1",
    "1, 0.3, 1",
    "2, 1, 3",
    "5, 0.5, 2",
    "40, 0.1, 3",
    "100000, 0.00002, 4",
    "1000, 0.5, 510"
  })
  void followsTheBinomialDistribution(int trials, double chance, int versions) {
    HitCount count = new HitCount(versions).add(trials * chance, chance);

    assertThat(count.chanceOfFewer())
        .isCloseTo(
            new BinomialDistribution(trials, chance).cumulativeProbability(versions - 1),
            within(versions > 200 ? 0.01 : 1e-4));
  }

  @Test
  void aSureHitBesideRandomOnesTakesExactlyOneVersion() {
    assertThat(new HitCount(2).add(1, 1).add(0.1, 0).chanceOfFewer())
        .isCloseTo(Math.exp(-0.1), within(1e-3));
  }

  @Test
  void hitsThatComeTwiceFillTwoVersionsAtOnce() {
    assertThat(new HitCount(2).add(1, 0, 1).chanceOfFewer()).isCloseTo(Math.exp(-1), within(1e-3));
    assertThat(new HitCount(3).add(1, 0, 1).chanceOfFewer())
        .isCloseTo(2 * Math.exp(-1), within(1e-3));
  }

  @Test
  void aSureHitLeavesNoChanceOfNone() {
    assertThat(new HitCount().add(0.1, 0).add(1, 1).chanceOfNone()).isZero();
  }
}
