package regionsim.keys.space;

import java.util.function.DoubleUnaryOperator;
import regionsim.numeric.Bisection;

/**
 * How requests spread over rows: a few classes, each with its share of the requests and the share
 * that one of its rows gets. Rows within a factor of two share a class, which keeps the count of
 * surviving writes within about 1%.
 */
public final class RowWeights {
  /** Every request goes to the same row. */
  public static final RowWeights ONE = even(1);

  private final double[] shares;
  private final double[] weights;

  private RowWeights(double[] shares, double[] weights) {
    this.shares = shares;
    this.weights = weights;
  }

  public static RowWeights even(double weight) {
    return new RowWeights(new double[] {1}, new double[] {weight});
  }

  /** The mean over requests of a function of the row's weight. */
  public double mean(DoubleUnaryOperator function) {
    double sum = 0;
    for (int i = 0; i < shares.length; i++) {
      sum += shares[i] * function.applyAsDouble(weights[i]);
    }
    return sum;
  }

  public double heaviest() {
    return weights[0];
  }

  /**
   * The weight that a row gets from the others that fall on it, if a hash or a remainder makes only
   * so many rows of these.
   */
  public double background(double rows) {
    if (mean(weight -> 1 / weight) <= rows) {
      return 0;
    }
    double unit = 1 / rows / (1 << 30);
    return unit
        * (double)
            Bisection.first(
                0, 1 << 30, n -> mean(weight -> 1 / (weight + (double) n * unit)) <= rows);
  }

  /** These rows, each heavier by so much. */
  public RowWeights plus(double weight) {
    Builder heavier = new Builder();
    for (int i = 0; i < shares.length; i++) {
      heavier.add(shares[i], weights[i] + weight);
    }
    return heavier.build();
  }

  double typical() {
    return weights.length == 1 ? weights[0] : StrictMath.exp(mean(StrictMath::log));
  }

  /** The rows that two independent parts of a key make together. */
  public RowWeights times(RowWeights other) {
    if (shares.length == 1 && other.shares.length == 1) {
      return even(weights[0] * other.weights[0]);
    }
    Builder product = new Builder();
    for (int i = 0; i < shares.length; i++) {
      for (int j = 0; j < other.shares.length; j++) {
        product.add(shares[i] * other.shares[j], weights[i] * other.weights[j]);
      }
    }
    return product.build();
  }

  /** Collects rows in any order; the shares need not sum to one. */
  public static final class Builder {
    private static final int OCTAVES = 80;
    private static final double LIGHTEST = Math.scalb(1.0, 1 - OCTAVES);

    private final double[] shares = new double[OCTAVES];
    private final double[] counts = new double[OCTAVES];

    public void add(double share, double weight) {
      double bounded = Math.max(LIGHTEST, Math.min(1, weight));
      int octave = -Math.getExponent(bounded);
      shares[octave] += share;
      counts[octave] += share / bounded;
    }

    void add(double share, RowWeights rows) {
      for (int i = 0; i < rows.shares.length; i++) {
        add(share * rows.shares[i], rows.weights[i]);
      }
    }

    public RowWeights build() {
      double total = 0;
      int size = 0;
      for (double share : shares) {
        total += share;
        size += share > 0 ? 1 : 0;
      }
      if (size == 0) {
        return ONE;
      }
      RowWeights rows = new RowWeights(new double[size], new double[size]);
      int next = 0;
      for (int i = 0; i < OCTAVES; i++) {
        if (shares[i] > 0) {
          rows.shares[next] = shares[i] / total;
          rows.weights[next++] = shares[i] / counts[i];
        }
      }
      return rows;
    }
  }
}
