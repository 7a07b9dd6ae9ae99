package regionsim.reads;

import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.util.FastMath;
import org.jspecify.annotations.Nullable;
import regionsim.keys.RangeKeys;
import regionsim.keys.Span;
import regionsim.numeric.Bisection;

/** How often an application repeats its queries. Every file asks, so the answers are tabled. */
public final class Popularity {
  /** The logarithm of the ratio between neighbouring numbers of queries in the table. */
  private static final double GRID = FastMath.log(1.1);

  private static final double MOST_QUERIES = 1e30;
  private static final double FEW = 4;

  private final @Nullable DoubleUnaryOperator count;

  /** Logarithms of the distinct queries; 0 until asked for. */
  private final double[] known = new double[(int) (FastMath.log(MOST_QUERIES) / GRID) + 2];

  /** The share of one value, if a few queries chose evenly; NaN until asked for. */
  private double each = Double.NaN;

  /** {@code keys} is null if no query is ever repeated. */
  public Popularity(@Nullable RangeKeys keys, Span span) {
    count = keys == null ? null : queries -> keys.surviving(span, queries, 1);
  }

  private Popularity(DoubleUnaryOperator count) {
    this.count = count;
  }

  /** Queries that are shared among some popularities, by weight, and never meet in one row. */
  public static Popularity mixed(Map<Popularity, Double> weights) {
    if (weights.size() == 1) {
      return weights.keySet().iterator().next();
    }
    return new Popularity(
        queries ->
            weights.entrySet().stream()
                .mapToDouble(one -> one.getKey().distinct(queries * one.getValue()))
                .sum());
  }

  /** How many of so many queries differ. */
  public double distinct(double queries) {
    if (count == null || queries <= 1) {
      return queries;
    }
    double place = FastMath.log(Math.min(queries, MOST_QUERIES)) / GRID;
    int below = (int) place;
    double low = tabled(count, below);
    return FastMath.exp(low + (tabled(count, below + 1) - low) * (place - below));
  }

  /**
   * How many differ of a random number of queries with a mean, and of one more that comes with a
   * chance. Counts of rows are never below one, so a small mean is judged from a larger one, as if
   * the queries chose evenly among so many values as would give that.
   */
  public double distinct(double mean, double oneMore) {
    if (count == null) {
      return mean + oneMore;
    }
    if (mean >= FEW) {
      return distinct(mean) + oneMore * chanceOfNew(mean);
    }
    if (Double.isNaN(each)) {
      double ofFew = distinct(FEW);
      each =
          Bisection.largest(1, 1e-6, 0.01, share -> -FastMath.expm1(-FEW * share) / share >= ofFew);
    }
    double untouched = FastMath.exp(-mean * each);
    return each > 0 ? (1 - untouched) / each + oneMore * untouched : mean + oneMore;
  }

  /** The chance that the next query differs from so many before it. */
  public double chanceOfNew(double queries) {
    double more = 1 + queries / 10;
    return count == null
        ? 1
        : Math.max(0, Math.min(1, (distinct(queries + more) - distinct(queries)) / more));
  }

  private double tabled(DoubleUnaryOperator exact, int place) {
    if (known[place] == 0) {
      known[place] = FastMath.log(exact.applyAsDouble(FastMath.exp(GRID * place)));
    }
    return known[place];
  }
}
