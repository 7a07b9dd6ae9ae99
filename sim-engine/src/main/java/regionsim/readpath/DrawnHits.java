package regionsim.readpath;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.apache.commons.math3.util.FastMath;
import regionsim.keys.rows.RowHits;
import regionsim.numeric.Bisection;

/**
 * The latest of a leader's requests to one row, drawn one by one so that its followers repeat the
 * very same ones. Earlier requests to a busy row stay a matter of chance.
 */
final class DrawnHits {
  private static final int MOST = 12;

  /** The requests before this ordinal are not drawn. */
  final double from;

  /** The share of the ordinals at which the leader sends anything. */
  final double weight;

  private final double[] ordinals;

  /** Draws among the requests before {@code to}, except the one that is {@code known}. */
  DrawnHits(RowHits hits, double weight, double to, double known, RandomGenerator random) {
    this.weight = weight;
    double[] drawn = new double[MOST];
    int count = 0;
    double chance = Math.min(1 - 1e-9, Math.max(1e-9, weight * hits.chance()));
    long end = (long) Math.ceil(to);
    while (count < MOST && end > 0) {
      // The trials up to the next hit are geometric, and each adds its chance to the expected hits.
      double trials = Math.ceil(FastMath.log1p(-random.nextDouble()) / FastMath.log1p(-chance));
      double gap = (trials - 0.5) * chance / weight;
      long last = end;
      if (hits.between(0, (double) last) < gap) {
        end = 0;
      } else {
        end = Bisection.last(0, last - 1, n -> hits.between((double) n, (double) last) >= gap);
        drawn[count] = (double) end;
        count += drawn[count] == known ? 0 : 1;
      }
    }
    from = (double) end;
    ordinals = Arrays.copyOf(drawn, count);
  }

  int between(double start, double end) {
    int count = 0;
    for (double ordinal : ordinals) {
      count += ordinal >= start && ordinal < end ? 1 : 0;
    }
    return count;
  }
}
