package regionsim.keys.rows;

import org.apache.commons.math3.util.FastMath;

/** The number of requests that go to one row, as a sum of independent binomial counts. */
public final class HitCount {
  /** Below this chance, a binomial count is as good as a Poisson one. */
  private static final double SMALL = 1e-3;

  /** Beyond so many terms, a logistic curve stands in for their sum. */
  private static final int TERMS = 200;

  private double none = 1;
  private double mean;
  private double variance;

  /** Adds a count with this mean, each of whose trials has the given chance. */
  public HitCount add(double expected, double chance) {
    return add(expected, chance, expected);
  }

  /**
   * The same, where only {@code unforeseen} of the hits can come without one that is counted
   * already.
   */
  public HitCount add(double expected, double chance, double unforeseen) {
    if (expected > 0) {
      double trials = unforeseen / chance;
      double whole = Math.floor(trials + 1e-9);
      none *=
          chance < SMALL
              ? FastMath.exp(-unforeseen)
              : FastMath.pow(1 - chance, whole) * (1 - Math.max(0, trials - whole) * chance);
      mean += expected;
      variance += expected * (1 - chance);
    }
    return this;
  }

  public double chanceOfNone() {
    return none;
  }

  /** From one binomial distribution that has the sum's mean and variance. */
  public double chanceOfFewerThan(int count) {
    if (count == 1 || mean == 0) {
      return none;
    }
    double chance = Math.max(1e-9, 1 - variance / mean);
    if (chance > 1 - SMALL) {
      return Math.max(0, Math.min(1, count - mean));
    }
    double trials = mean / chance;
    double logNone = trials * FastMath.log1p(-chance);
    if (count > TERMS || logNone < -3 * TERMS) {
      return 1 / (1 + FastMath.exp(1.7 * (mean - count + 0.5) / Math.sqrt(variance)));
    }
    double exactly = FastMath.exp(logNone);
    double sum = 0;
    for (int hits = 0; hits < count; hits++) {
      sum += exactly;
      exactly *= Math.max(0, trials - hits) / (hits + 1) * chance / (1 - chance);
    }
    return trials <= count - 1 ? 1 : Math.min(1, sum);
  }
}
