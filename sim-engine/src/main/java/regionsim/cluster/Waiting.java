package regionsim.cluster;

import java.util.List;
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

  static Waiting of(List<Source> sources, List<RegionServer> servers) {
    Waiting waiting = new Waiting();
    for (RegionServer server : servers) {
      for (Source source : sources) {
        server.intake.addWaiting(source, waiting);
      }
    }
    return waiting;
  }

  void add(double moreCount, double moreRate, Origin cause) {
    count += moreCount;
    rate += moreRate;
    if (moreCount > largest) {
      largest = moreCount;
      origin = cause;
    }
  }
}
