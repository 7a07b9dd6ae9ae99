package regionsim.numeric;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BisectionTest {
  @Test
  void findsTheEdgeOfATest() {
    assertThat(Bisection.first(0, 100, x -> x >= 37)).isEqualTo(37);
    assertThat(Bisection.first(0, 100, x -> false)).isEqualTo(100);
    assertThat(Bisection.last(5, 100, x -> x <= 37)).isEqualTo(37);
    assertThat(Bisection.last(5, 100, x -> false)).isEqualTo(5);
    assertThat(Bisection.floor(new double[] {1, 2, 2, 5}, 2)).isEqualTo(2);
    assertThat(Bisection.largest(2, 1e-9, 0, x -> x * x <= 2))
        .isBetween(Math.sqrt(2) - 2e-9, Math.sqrt(2));
  }
}
