package regionsim.policy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.settings.HBaseVersion;
import regionsim.settings.Settings;

class BalancerVersionsTest {
  private static StochasticLoadBalancer balancer(String version) {
    return new StochasticLoadBalancer(Settings.of(HBaseVersion.parse(version)));
  }

  /** So many servers have 100 regions of one table, and one more has the given number. */
  private static BalancerClusterState layout(int full, int last) {
    BalancerClusterState layout = new BalancerClusterState(full + 1, 1);
    for (int server = 0; server <= full; server++) {
      layout.addRegions(server, 0, server < full ? 100 : last);
    }
    return layout;
  }

  @ParameterizedTest
  @CsvSource({
    "1.2, 90, false",
    "1.2, 70, true",
    "1.3, 90, true",
    "1.4, 0, false",
    "1.7, 0, true",
    "2.2, 0, false",
    "2.3, 0, true",
    "2.4, 70, false",
    "2.5, 70, true"
  })
  void oneLightServerAmongAHundredStartsOnlySomeBalancers(
      String version, int regions, boolean starts) {
    assertThat(balancer(version).needsBalance(layout(99, regions))).isEqualTo(starts);
  }

  /** The distances from the mean add up to 150 of at most 450, and the fullest has 100 of 300. */
  @Test
  void olderCostsAreLinear() {
    double tableSkew = (100.0 - 75) / (300 - 75);

    assertThat(balancer("2.2").cost(layout(3, 0)))
        .isCloseTo((500 / 3.0 + 35 * tableSkew) / 602, within(1e-9));
    assertThat(balancer("2.3").cost(layout(3, 0))).isCloseTo(535 / 3.0 / 602, within(1e-9));
  }

  @Test
  void theRunningSumsAgreeWithFreshOnes() {
    SplittableRandom random = new SplittableRandom(1);
    SkewCost running = new SkewCost(5);
    for (int step = 0; step < 500; step++) {
      running.add(random.nextInt(5), 1);
      int from = random.nextInt(5);
      if (step > 20 && running.on(from) > 0) {
        running.add(from, -1);
      }
      SkewCost fresh = new SkewCost(5);
      IntStream.range(0, 5).forEach(server -> fresh.add(server, running.on(server)));
      assertThat(running.linearCost()).isCloseTo(fresh.linearCost(), within(1e-9));
      assertThat(running.peak()).isEqualTo(fresh.peak());
    }
  }
}
