package regionsim.reads;

import java.util.List;
import regionsim.keys.Field;

/**
 * How many of a table's rows some conditions leave.
 *
 * @param share at time zero
 * @param rising whether a condition is on time or a sequence, whose values each have their rows
 *     however many other rows there are
 * @param growing the fields of the conditions that gain values, each of which then has a smaller
 *     share
 */
public record Selectivity(double share, boolean rising, List<Field.Growing> growing) {
  public Selectivity(double share, boolean rising) {
    this(share, rising, List.of());
  }

  /** {@code runRows} is how many rows are written by the plan's horizon. */
  public double of(double rows, double runRows, double seconds) {
    double now = share;
    for (Field.Growing field : growing) {
      now *= (double) field.countAt(0) / (double) field.countAt(seconds);
    }
    return Math.min(rows, Math.max(1, (rising ? runRows : rows) * now));
  }
}
