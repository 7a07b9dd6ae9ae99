package regionsim.keys.model;

import java.util.function.DoubleToLongFunction;

/**
 * The values that a growing field has reached at some moment. Earlier requests draw from the first
 * of them only, in the same proportions.
 *
 * @param countAt from seconds into the run to the number of values then
 */
public record GrowingDomain(Domain reached, DoubleToLongFunction countAt) implements Domain {
  /** A run has a model for each stage of the growth, so each holds few values one by one. */
  static final int HELD = 1 << 12;

  @Override
  public long first() {
    return reached.first();
  }

  @Override
  public long last() {
    return reached.last();
  }

  @Override
  public double share(long low, long high) {
    return reached.share(low, high);
  }

  @Override
  public long stratumEnd(long low) {
    return reached.stratumEnd(low);
  }

  @Override
  public long hot(int limit) {
    return reached.hot(limit);
  }

  /** The same values, all of which every request can draw. */
  public GrowingDomain halted() {
    return new GrowingDomain(reached, seconds -> last() - first() + 1);
  }

  /** The share that the values which exist at a time have among all. */
  public double shareAt(double seconds) {
    return share(first(), lastAt(seconds));
  }

  public long lastAt(double seconds) {
    return Math.min(last(), first() + countAt.applyAsLong(seconds) - 1);
  }
}
