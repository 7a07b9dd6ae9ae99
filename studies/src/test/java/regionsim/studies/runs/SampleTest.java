package regionsim.studies.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class SampleTest {
  private static Sample of(Double... values) {
    return new Sample(List.of(values));
  }

  @Test
  void theIntervalIsStudents() {
    // The deviation is 1, and the table gives 4.303 for two degrees of freedom.
    assertThat(of(9.0, 10.0, 11.0).halfWidth()).isCloseTo(4.303 / Math.sqrt(3), within(1e-3));
    assertThat(of(0.0, 0.0, 9.0).low()).isZero();
    assertThat(of(5.0).halfWidth()).isNaN();
  }

  @Test
  void aSteadyGapIsNoNoiseThoughTheIntervalsOverlap() {
    Sample plain = of(10.0, 50.0, 90.0);

    assertThat(plain.isWithinNoiseOf(of(12.0, 61.0, 107.0))).isFalse();
    assertThat(plain.isWithinNoiseOf(of(61.0, 107.0, 12.0))).isTrue();
    assertThat(plain.isWithinNoiseOf(plain)).isTrue();
    assertThat(of(1.0).isWithinNoiseOf(of(1.1))).isFalse();
  }
}
