package regionsim.env;

import java.util.Arrays;
import java.util.SplittableRandom;
import regionsim.numeric.Normal;

/** How a fixed cost varies around its median: log-normally, by as much as in the recordings. */
public enum CostVariation {
  /** Of 674 recorded flushes, two in three were within a factor of 2.3 of the median. */
  FILE_COMMIT(0.85),
  /** Measured on 50 recorded splits. */
  REGION_OPEN(0.13);

  private static final int STEPS = 256;

  @SuppressWarnings("ImmutableEnumChecker") // Never written again.
  private final double[] factors;

  CostVariation(double sigma) {
    factors = Arrays.stream(Normal.quantiles(STEPS)).map(z -> StrictMath.exp(sigma * z)).toArray();
  }

  public double draw(double median, SplittableRandom random) {
    return median * factors[random.nextInt(STEPS)];
  }
}
