package regionsim.observe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;

class LatencyHistogramTest {
  private final LatencyHistogram histogram = new LatencyHistogram();

  @Test
  void aLogNormalHasItsMedianAndFourTimesThatAtP99() {
    histogram.addLogNormal(1e6, 0.002);
    assertThat(histogram.quantile(0.5)).isCloseTo(0.002, withinPercentage(1));
    assertThat(histogram.quantile(0.99)).isCloseTo(0.00808, withinPercentage(1));
  }

  @Test
  void oneSlowRequestSetsTheMaximumAndNotP99() {
    histogram.addLogNormal(1000, 0.001);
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
