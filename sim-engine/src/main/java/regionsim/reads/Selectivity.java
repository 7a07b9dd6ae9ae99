package regionsim.reads;

import java.util.Optional;
import regionsim.keys.Field;

/**
 * What a run of values, or a time, leaves of a group of rows.
 *
 * @param share above 1 if a coarse part, such as an hour, takes in more than was asked for
 * @param rising whether the run is of a sequence, whose values each have their rows however many
 *     other rows there are
 * @param growing the run's field if it gains values, so that the share is that of time zero
 */
public record Selectivity(double share, boolean rising, Optional<Field.Growing> growing) {
  public Selectivity(double share, boolean rising) {
    this(share, rising, Optional.empty());
  }

  /** {@code growth} is the factor by which the table will have grown at the plan's horizon. */
  public double of(double rows, double growth, double seconds) {
    double now =
        share
            * growing
                .map(field -> (double) field.countAt(0) / (double) field.countAt(seconds))
                .orElse(1.0);
    return Math.max(Math.min(1, rows), rows * (rising ? Math.min(1, now * growth) : now));
  }
}
