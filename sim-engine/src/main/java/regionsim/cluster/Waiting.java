package regionsim.cluster;

import org.jspecify.annotations.Nullable;
import regionsim.observe.Origin;

/** A running sum of requests that have been sent and have no answer yet. */
final class Waiting {
  double count;

  /** How fast the count is changing. */
  double rate;

  /** What holds the largest group. */
  @Nullable Origin origin;

  private double largest;

  void add(double moreCount, double moreRate, Origin cause) {
    count += moreCount;
    rate += moreRate;
    if (moreCount > largest) {
      largest = moreCount;
      origin = cause;
    }
  }
}
