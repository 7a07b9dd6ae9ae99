package regionsim.keys.rows;

import java.util.Arrays;
import regionsim.keys.model.GrowingDomain;
import regionsim.keys.model.RequestSchedule;
import regionsim.numeric.Bisection;

/**
 * Weighs each request by how much likelier it is to draw a value of a growing field than it would
 * be if the field had all its values. Every sampled row asks, so the sums are tabled.
 */
final class GrowthWeights {
  /** Each step of the table is longer than the one before by this factor. */
  private static final double STEP = 1.01;

  private final GrowingDomain field;
  private final RequestSchedule schedule;
  private double[] ordinals = {0};
  private double[] sums = {0};

  GrowthWeights(GrowingDomain field, RequestSchedule schedule) {
    this.field = field;
    this.schedule = schedule;
  }

  /** The first request that can draw a value; infinite if none can. */
  double firstHaving(long value) {
    long first =
        Bisection.first(
            0, schedule.requests(), n -> field.lastAt(schedule.seconds((double) n)) >= value);
    return first < schedule.requests() ? (double) first : Double.POSITIVE_INFINITY;
  }

  /** The weight of the requests between two ordinals. */
  double between(double from, double to) {
    return before(to) - before(from);
  }

  private double before(double ordinal) {
    while (ordinals[ordinals.length - 1] <= ordinal) {
      extend();
    }
    int i = Bisection.floor(ordinals, ordinal);
    return sums[i]
        + (sums[i + 1] - sums[i]) * (ordinal - ordinals[i]) / (ordinals[i + 1] - ordinals[i]);
  }

  private void extend() {
    int known = ordinals.length;
    ordinals = Arrays.copyOf(ordinals, 2 * known);
    sums = Arrays.copyOf(sums, 2 * known);
    for (int i = known; i < ordinals.length; i++) {
      ordinals[i] = Math.floor(ordinals[i - 1] * STEP) + 1;
      double middle = schedule.seconds((ordinals[i - 1] + ordinals[i] - 1) / 2);
      sums[i] = sums[i - 1] + (ordinals[i] - ordinals[i - 1]) / field.shareAt(middle);
    }
  }
}
