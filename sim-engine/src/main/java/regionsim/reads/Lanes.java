package regionsim.reads;

/**
 * The places in the key space that take a writer's new rows in order.
 *
 * @param count infinite if its rows are scattered
 * @param timed whether the clock gives their order, and not a count of the writer's own
 */
public record Lanes(double count, boolean timed) {
  static final Lanes SCATTERED = new Lanes(Double.POSITIVE_INFINITY, false);
}
