package regionsim.studies.runs;

import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/** One figure on each of some seeds. */
public record Sample(List<Double> values) {
  private static final double CONFIDENCE = 0.95;

  public static <T> Sample of(List<T> bySeed, ToDoubleFunction<T> figure) {
    return new Sample(bySeed.stream().map(figure::applyAsDouble).toList());
  }

  /** The mean, which is NaN if the figure is missing on any seed. */
  public double mean() {
    return values.stream().mapToDouble(value -> value).average().orElseThrow();
  }

  /** Half the width of Student's 95% interval for the mean; NaN for one seed or a missing value. */
  public double halfWidth() {
    if (values.size() < 2) {
      return Double.NaN;
    }
    if (!varies()) {
      return Double.isFinite(mean()) ? 0 : Double.NaN;
    }
    double variance = StatUtils.variance(values.stream().mapToDouble(value -> value).toArray());
    return new TDistribution(null, values.size() - 1)
            .inverseCumulativeProbability((1 + CONFIDENCE) / 2)
        * Math.sqrt(variance / values.size());
  }

  /** No figure is negative, so the interval stops at 0. */
  public double low() {
    return Math.max(0, mean() - halfWidth());
  }

  public double high() {
    return mean() + halfWidth();
  }

  public double min() {
    return Collections.min(values);
  }

  public double max() {
    return Collections.max(values);
  }

  public boolean varies() {
    return values.stream().distinct().count() > 1;
  }

  /**
   * Whether chance could explain the difference, by a t-test on the pairs of one seed, as variants
   * share their random streams. Positive figures are paired by ratio, since a latency that is 10
   * times worse on one seed and 1,000 times on the next is no less clearly worse. False for one
   * seed.
   */
  public boolean isWithinNoiseOf(Sample other) {
    boolean ratios = min() > 0 && other.min() > 0;
    Sample differences =
        new Sample(
            IntStream.range(0, values.size())
                .mapToObj(
                    i ->
                        ratios
                            ? StrictMath.log(values.get(i) / other.values.get(i))
                            : values.get(i) - other.values.get(i))
                .toList());
    return Math.abs(differences.mean()) <= differences.halfWidth();
  }
}
