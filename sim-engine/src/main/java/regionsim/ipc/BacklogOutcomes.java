package regionsim.ipc;

import java.util.function.DoubleConsumer;
import regionsim.client.Backoff;
import regionsim.client.RequestSource;
import regionsim.observe.Origin;

/**
 * What reports a number of requests that were served out of a backlog. It holds only figures, since
 * it may be called after their queue has moved on.
 *
 * @param own their time in a handler
 */
record BacklogOutcomes(RequestSource source, double own, Origin cause) {
  /** After one block, requests are served in about the order they came. */
  DoubleConsumer inOrder(double firstWait, double lastWait) {
    return count -> source.outcomes.delayed(count, firstWait + own, lastWait + own, cause);
  }

  /**
   * In a lasting overload each attempt is a lottery, so the number of retries is geometric.
   *
   * @param meanSleep of a request in its backoff
   * @param lasted the overload so far
   */
  DoubleConsumer byLottery(double meanSleep, double queueWait, double lasted) {
    Backoff backoff = source.callers.backoff();
    double refusal = backoff.refusalFor(meanSleep);
    int attempts = backoff.nextRetry(lasted) + (lasted > backoff.limit() ? 2 : 1);
    double firstShare = (1 - refusal) / (1 - StrictMath.pow(refusal, attempts));
    return count -> {
      double part = count * firstShare;
      for (int attempt = 0; attempt < attempts; attempt++, part *= refusal) {
        double latency = own + queueWait + (attempt == 0 ? 0 : backoff.elapsed(attempt - 1));
        source.outcomes.delayed(part, latency, latency, cause);
      }
    };
  }

  /** What reports so many seconds in which sleeping requests got in, or failed, at these rates. */
  DoubleConsumer retried(double accepted, double longestWait, double failing) {
    Backoff backoff = source.callers.backoff();
    return seconds -> {
      if (accepted > 0) {
        double served = source.fanOut.withoutHeld(accepted * seconds);
        source.outcomes.delayed(served, backoff.gap(0), longestWait, cause);
      }
      source.outcomes.failed(source.fanOut.withoutHeld(failing * seconds), backoff.limit(), cause);
    };
  }
}
