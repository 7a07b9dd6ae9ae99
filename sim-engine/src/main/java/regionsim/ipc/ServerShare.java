package regionsim.ipc;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import regionsim.keys.DutyCycle;

/**
 * The share of a source's requests that goes to some regions of one server. Under a key that turns
 * quickly it has a duty cycle as well as a mean.
 */
public final class ServerShare {
  private double mean;
  private int regions;

  // The regions that have a duty cycle: their number, the sum of their means, and of their cycles.
  private int cycling;
  private double cyclingMean;
  private @Nullable DutyCycle sum;

  private @Nullable DutyCycle cycle;

  /** One region's mean share or duty cycle has changed. */
  void change(double from, @Nullable DutyCycle was, double to, @Nullable DutyCycle is) {
    regions += (to > 0 ? 1 : 0) - (from > 0 ? 1 : 0);
    mean = regions == 0 ? 0 : Math.max(to, mean + to - from);
    add(was, from, -1);
    add(is, to, 1);
    cycle = null;
  }

  private void add(@Nullable DutyCycle region, double share, int sign) {
    if (region != null) {
      if (sum == null) {
        sum = region.with(new double[region.shares().length]);
        cyclingMean = 0;
      }
      for (int i = 0; i < sum.shares().length; i++) {
        sum.shares()[i] += sign * region.shares()[i];
      }
      cyclingMean += sign * share;
      cycling += sign;
      sum = cycling == 0 ? null : sum;
    }
  }

  public double mean() {
    return mean;
  }

  /** Returns null if the share is steady. */
  public @Nullable DutyCycle cycle() {
    if (cycle == null && sum != null) {
      double steady = mean - cyclingMean;
      double[] shares = Arrays.stream(sum.shares()).map(s -> Math.max(0, s + steady)).toArray();
      cycle = sum.with(shares);
    }
    return cycle;
  }

  /** The share that the server has, on average, at the time when one of its requests comes. */
  double atATime() {
    DutyCycle turns = cycle();
    if (turns == null) {
      return mean;
    }
    double total = 0;
    double squares = 0;
    for (double share : turns.shares()) {
      total += share;
      squares += share * share;
    }
    return total > 1e-9 ? Math.max(mean, squares / total) : mean;
  }
}
