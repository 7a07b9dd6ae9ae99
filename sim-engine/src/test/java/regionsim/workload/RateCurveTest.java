package regionsim.workload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import regionsim.scenario.Rate;

class RateCurveTest {
  private static final Rate DAILY =
      new Rate.Daily(List.of(new Rate.Point(4 * 3600, 200), new Rate.Point(20 * 3600, 800)));

  @Test
  void stepsAddUpAndInvert() {
    RateCurve curve =
        RateCurve.of(
            new Rate.Steps(
                List.of(
                    new Rate.Point(5, 10),
                    new Rate.Point(7, 0),
                    new Rate.Point(9, 100),
                    new Rate.Point(10, 0))),
            0,
            60);
    assertThat(DoubleStream.of(5, 6, 8, 60).map(curve::dueBefore))
        .containsExactly(0.0, 10.0, 20.0, 120.0);
    assertThat(DoubleStream.of(0, 10, 20, 120).map(curve::timeOf))
        .containsExactly(5.0, 6.0, 9.0, Double.POSITIVE_INFINITY);
  }

  @Test
  void aDailyCurveKeepsItsTotalFromAnyStart() {
    for (double start : new double[] {0, 4 * 3600, 23.5 * 3600}) {
      RateCurve curve = RateCurve.of(DAILY, start, 30 * 86_400);
      assertThat(curve.dueBefore(30 * 86_400)).isCloseTo(500.0 * 30 * 86_400, within(0.01));
      assertThat(curve.timeOf(curve.dueBefore(1_234_567))).isCloseTo(1_234_567, within(1e-6));
    }
  }

  @Test
  void aDailyCurveFallsAcrossMidnight() {
    RateCurve curve = RateCurve.of(DAILY, 0, 86_400);
    assertThat(curve.dueBefore(1)).isCloseTo(500, withinPercentage(1));
  }
}
