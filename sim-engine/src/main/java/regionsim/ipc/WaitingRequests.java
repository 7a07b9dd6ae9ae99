package regionsim.ipc;

import java.util.List;
import org.jspecify.annotations.Nullable;
import regionsim.client.RequestSource;
import regionsim.observe.Origin;

/** A running sum of requests that have been sent and have no answer yet. */
public final class WaitingRequests {
  private double count;
  private double rate;
  private @Nullable Origin origin;
  private double largest;

  public static WaitingRequests of(List<RequestSource> sources, List<RpcServer> servers) {
    WaitingRequests waiting = new WaitingRequests();
    for (RpcServer server : servers) {
      for (RequestSource source : sources) {
        server.addWaiting(source, waiting);
      }
    }
    for (RequestSource source : sources) {
      waiting.count += source.fanOut.waiting();
    }
    return waiting;
  }

  public double count() {
    return count;
  }

  /** How fast the count is changing. */
  public double rate() {
    return rate;
  }

  /** What holds up the largest group of them; null if none waits. */
  public @Nullable Origin origin() {
    return origin;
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
