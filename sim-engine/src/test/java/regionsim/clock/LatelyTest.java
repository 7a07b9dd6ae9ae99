package regionsim.clock;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LatelyTest {
  @Test
  void aBurstCountsOnceAndThenPasses() {
    TrailingIncrease lately = new TrailingIncrease();
    assertThat(lately.since(-5, 5, 50)).isEqualTo(50);
    assertThat(lately.since(0, 10, 1000)).isEqualTo(1000);
    assertThat(lately.since(2, 12, 1020)).isEqualTo(1000);
    assertThat(lately.since(10, 20, 1100)).isEqualTo(100);
  }
}
