package regionsim.reads;

/**
 * How many of a table's rows some conditions leave.
 *
 * @param rising whether a condition is on time or a sequence, whose values each have their rows
 *     however many other rows there are
 */
public record Selectivity(double share, boolean rising) {
  /** {@code runRows} is how many rows are written by the plan's horizon. */
  public double of(double rows, double runRows) {
    return Math.min(rows, Math.max(1, (rising ? runRows : rows) * share));
  }
}
