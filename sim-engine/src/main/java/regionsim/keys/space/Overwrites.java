package regionsim.keys.space;

import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.util.FastMath;

/**
 * The fraction of a row's writes that survives, as a function of the row's weight. While the key's
 * rising parts stay the same, a row's writes are binomial, with its weight as the chance.
 */
public final class Overwrites implements DoubleUnaryOperator {
  /** Below this many writes per row, three in one row are too rare to count. */
  private static final double RARE = 0.02;

  /** Above this many writes per row, the chance of none at all is too small for a double. */
  private static final double MANY = 600;

  private final double requests;
  private final double accepted;
  private final int versions;

  /** {@code accepted} is the number of writes for each request. */
  public Overwrites(double requestsPerInterval, double accepted, int versions) {
    this.requests = Math.max(1, requestsPerInterval * Math.max(1, accepted));
    this.accepted = Math.min(1, accepted);
    this.versions = versions;
  }

  /** Whether such a row is so seldom written twice that the exact rate hardly matters. */
  public boolean isRare(double weight) {
    return requests * accepted * weight < RARE;
  }

  @Override
  public double applyAsDouble(double weight) {
    double chance = Math.min(1, weight * accepted);
    double mean = requests * chance;
    // Evenly spaced requests give an interval either the whole number below or the one above.
    double fewer = Math.floor(requests);
    double more = requests - fewer;
    if (mean < RARE) {
      return versions > 1 ? 1 : 1 - chance / 2 * fewer * (fewer - 1 + 2 * more) / requests;
    }
    if (requests > 100) {
      return kept(requests, chance) / mean;
    }
    double kept = (1 - more) * kept(fewer, chance);
    return (more > 0 ? kept + more * kept(fewer + 1, chance) : kept) / mean;
  }

  /** The mean of the smaller of a binomial count and the number of versions. */
  private double kept(double trials, double chance) {
    double mean = trials * chance;
    double deviation = Math.sqrt(mean * (1 - chance));
    double gap = Math.abs(mean - versions);
    if (trials <= versions || chance > 1 - 1e-9 || gap > 5 * deviation + 4) {
      return Math.min(mean, versions);
    }
    double logNone = trials * (chance < 1e-4 ? -chance : FastMath.log1p(-chance));
    if (logNone < -MANY) {
      // The normal distribution's loss function, with a logistic curve for its integral.
      double z = gap / Math.max(deviation, 1e-9);
      return Math.min(mean, versions) - deviation * FastMath.log1p(FastMath.exp(-1.7 * z)) / 1.7;
    }
    double exactly = FastMath.exp(logNone);
    double kept = versions;
    for (int count = 0; count < versions; count++) {
      kept -= (versions - count) * exactly;
      exactly *= (trials - count) / (count + 1) * chance / (1 - chance);
    }
    return kept;
  }
}
