package regionsim.observe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;

class LatencyHistogramTest {
  private final LatencyHistogram histogram = new LatencyHistogram();

  private static LatencyHump usual(double median) {
    double skew = LatencyHump.MEAN_OVER_MEDIAN;
    return LatencyHump.of(median * skew, median * skew * Math.sqrt(skew * skew - 1));
  }

  @Test
  void aLogNormalHasItsMedianAndFourTimesThatAtP99() {
    histogram.add(1e6, usual(0.002));
    assertThat(histogram.quantile(0.5)).isCloseTo(0.002, withinPercentage(1));
    assertThat(histogram.quantile(0.99)).isCloseTo(0.00808, withinPercentage(1));
  }

  @Test
  void oneSlowRequestSetsTheMaximumAndNotP99() {
    histogram.add(1000, usual(0.001));
    histogram.addRange(1, 5, 5);
    assertThat(histogram.max()).isCloseTo(5, withinPercentage(1));
    assertThat(histogram.quantile(0.99)).isLessThan(0.005);
  }

  @Test
  void aRangeIsSpreadEvenly() {
    histogram.addRange(100, 4, 0);
    assertThat(histogram.countOver(1)).isCloseTo(75, within(2.0));
  }
}
