package regionsim.keys.rows;

import org.apache.commons.math3.util.FastMath;

/** The number of writes that go to one row, as a sum of independent binomial counts. */
public final class HitCount {
  /** Below this chance, a binomial count is as good as a Poisson one. */
  private static final double SMALL = 1e-3;

  /** Up to this limit the chance of each count is kept. */
  private static final int EXACT = 8;

  /** Beyond so many terms, a logistic curve stands in for their sum. */
  private static final int TERMS = 200;

  private final int limit;

  /** The chances of no write, of one, and so on. */
  private final double[] chances;

  private double mean;
  private double variance;

  /** A count of which only the chance of none is wanted. */
  public HitCount() {
    this(1);
  }

  /** A count of which the chance of fewer than {@code limit} is wanted too. */
  public HitCount(int limit) {
    this.limit = limit;
    chances = new double[limit <= EXACT ? limit : 1];
    chances[0] = 1;
  }

  /** Adds a count with this mean, each of whose trials has the given chance. */
  public HitCount add(double expected, double chance) {
    return add(expected, chance, 0);
  }

  /** The same, where the share {@code twice} of the hits write the row a second time. */
  public HitCount add(double expected, double chance, double twice) {
    if (expected <= 0) {
      return this;
    }
    mean += expected * (1 + twice);
    variance += expected * (1 + 3 * twice - chance * (1 + twice) * (1 + twice));
    double trials = expected / chance;
    double whole = Math.floor(trials + 1e-9);
    double part = Math.max(0, trials - whole) * chance;
    if (chances.length == 1) {
      chances[0] *=
          chance < SMALL ? FastMath.exp(-expected) : FastMath.pow(1 - chance, whole) * (1 - part);
    } else if (chance < SMALL) {
      addTrials(expected / SMALL, SMALL, twice);
    } else {
      // The recurrence loses its digits if a trial is nearly sure, so a few are taken one by one.
      for (int i = 0; i < Math.min(whole, limit); i++) {
        addTrial(chance, twice);
      }
      addTrials(Math.max(0, whole - limit), chance, twice);
      addTrial(part, twice);
    }
    return this;
  }

  private void addTrial(double chance, double twice) {
    for (int count = limit - 1; count >= 0; count--) {
      chances[count] *= 1 - chance;
      chances[count] += count > 0 ? chances[count - 1] * chance * (1 - twice) : 0;
      chances[count] += count > 1 ? chances[count - 2] * chance * twice : 0;
    }
  }

  /** Raises one trial's polynomial to a power by Miller's recurrence, and multiplies by it. */
  private void addTrials(double trials, double chance, double twice) {
    double miss = Math.max(1e-9, 1 - chance);
    double[] added = new double[limit];
    added[0] = FastMath.pow(miss, trials);
    for (int count = 1; count < limit && count <= 2 * trials; count++) {
      double once = (trials - count + 1) * (1 - twice) * added[count - 1];
      double again = count > 1 ? (2 * trials - count + 2) * twice * added[count - 2] : 0;
      added[count] = Math.max(0, (once + again) * chance / miss / count);
    }
    for (int count = limit - 1; count >= 0; count--) {
      double sum = 0;
      for (int earlier = 0; earlier <= count; earlier++) {
        sum += chances[earlier] * added[count - earlier];
      }
      chances[count] = sum;
    }
  }

  public double chanceOfNone() {
    return chances[0];
  }

  /** The chance of fewer writes than the limit. */
  public double chanceOfFewer() {
    if (limit > EXACT && mean > 0) {
      return byMoments();
    }
    double sum = 0;
    for (double chance : chances) {
      sum += chance;
    }
    return Math.min(1, sum);
  }

  /** From one binomial distribution that has the sum's mean and variance. */
  private double byMoments() {
    double chance = Math.max(1e-9, 1 - variance / mean);
    if (chance > 1 - SMALL) {
      return Math.max(0, Math.min(1, limit - mean));
    }
    double trials = mean / chance;
    double logNone = trials * FastMath.log1p(-chance);
    if (limit > TERMS || logNone < -3 * TERMS || variance > 1.01 * mean) {
      return 1 / (1 + FastMath.exp(1.7 * (mean - limit + 0.5) / Math.sqrt(variance)));
    }
    double exactly = FastMath.exp(logNone);
    double sum = 0;
    for (int hits = 0; hits < limit; hits++) {
      sum += exactly;
      exactly *= Math.max(0, trials - hits) / (hits + 1) * chance / (1 - chance);
    }
    return trials <= limit - 1 ? 1 : Math.min(1, sum);
  }
}
