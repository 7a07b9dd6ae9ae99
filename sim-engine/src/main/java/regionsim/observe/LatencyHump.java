package regionsim.observe;

import java.util.Arrays;
import org.apache.commons.math3.special.Erf;
import regionsim.numeric.Bisection;

/**
 * A log-normal of latencies, as a mixture of the two nearest of the widths that a histogram knows.
 * Both have its mean, so Little's law holds for what is reported.
 *
 * @param width the index of the narrower; the other is the next
 * @param wider the share of the requests that takes the wider
 * @param bin that of the narrower's median in a histogram, as {@code widerBin} is of the other's
 */
public record LatencyHump(double mean, int width, double wider, int bin, int widerBin) {
  /** The sigma of a round trip: p99 is four times the median, as on an idle recorded server. */
  public static final double USUAL_SIGMA = 0.6;

  /** A round trip's mean over its median. */
  public static final double MEAN_OVER_MEDIAN = StrictMath.exp(USUAL_SIGMA * USUAL_SIGMA / 2);

  static final double[] SIGMAS = {0.02, 0.1, 0.2, 0.3, 0.45, USUAL_SIGMA, 0.8};
  private static final double[] MEDIAN_OVER_MEAN =
      Arrays.stream(SIGMAS).map(sigma -> StrictMath.exp(-sigma * sigma / 2)).toArray();
  private static final double[] VARIATIONS =
      Arrays.stream(SIGMAS).map(sigma -> Math.sqrt(StrictMath.expm1(sigma * sigma))).toArray();

  /** A share below this is not worth a second log-normal. */
  private static final double SLIGHT = 0.1;

  /** The log-normal with this mean and standard deviation. */
  public static LatencyHump of(double mean, double deviation) {
    double variation = mean > 0 ? deviation / mean : 0;
    int width = Math.min(SIGMAS.length - 2, Bisection.floor(VARIATIONS, variation));
    double place = (variation - VARIATIONS[width]) / (VARIATIONS[width + 1] - VARIATIONS[width]);
    return new LatencyHump(
        mean,
        width,
        Math.max(0, Math.min(1, (place - SLIGHT) / (1 - 2 * SLIGHT))),
        LatencyHistogram.binOf(mean * MEDIAN_OVER_MEAN[width]),
        LatencyHistogram.binOf(mean * MEDIAN_OVER_MEAN[width + 1]));
  }

  /** The median of the slowest of so many round trips, over the median of one. */
  public static double slowestOf(double count) {
    return count <= 1
        ? 1
        : StrictMath.exp(
            USUAL_SIGMA * Math.sqrt(2) * Erf.erfInv(2 * StrictMath.pow(0.5, 1 / count) - 1));
  }

  /** Equal for humps that fall in the same bins of a histogram. */
  long bins() {
    return ((long) width << 32) + ((long) bin << 16) + widerBin;
  }

  /** These and a share of requests from another hump of the same bins. */
  LatencyHump mixedWith(LatencyHump other, double share) {
    return new LatencyHump(
        mean + share * (other.mean - mean),
        width,
        wider + share * (other.wider - wider),
        bin,
        widerBin);
  }
}
