package regionsim.run;

import java.util.List;
import regionsim.client.RequestSource;
import regionsim.ipc.RpcServer;
import regionsim.ipc.WaitingRequests;
import regionsim.numeric.Bisection;
import regionsim.observe.Origin;
import regionsim.observe.RequestOutcomes;
import regionsim.regionserver.RegionServer;
import regionsim.result.Summary;

/** Counts the requests that have fallen due and have no answer yet, over all servers. */
final class OutstandingRequests {
  private final List<RpcServer> servers;

  OutstandingRequests(List<RegionServer> servers) {
    this.servers = servers.stream().map(server -> server.rpc).toList();
  }

  /** The requests that have fallen due so far. */
  static double offered(List<RequestSource> sources) {
    return sources.stream().mapToDouble(source -> source.weight * source.callers.offered()).sum();
  }

  /** The requests that have been sent and have no answer. */
  double waiting(List<RequestSource> sources) {
    return WaitingRequests.of(sources, servers).count();
  }

  /** What has become of the sources' requests, whose finished ones are in {@code outcomes}. */
  Summary.Counts count(List<RequestSource> sources, RequestOutcomes outcomes) {
    double waiting = waiting(sources);
    double slow = waitingLongerThan(sources, RequestOutcomes.SLOW);
    for (RequestSource source : sources) {
      waiting += source.weight * source.callers.late(0);
      slow += source.weight * source.callers.late(RequestOutcomes.SLOW);
    }
    waiting = Math.max(0, waiting);
    // The ages of parallel scans are scaled from their retries, which can count too many.
    return outcomes.counts(offered(sources), waiting, Math.min(slow, waiting));
  }

  /** Reports the requests that are still waiting when the run ends. */
  void report(List<RequestSource> sources, RequestOutcomes outcomes, double now) {
    WaitingRequests waiting = WaitingRequests.of(sources, servers);
    Origin origin = waiting.origin();
    if (origin != null) {
      double longest =
          Bisection.largest(2 * now, 1e-3, 0, age -> waitingLongerThan(sources, age) >= 0.5);
      outcomes.stillWaiting(waiting.count(), longest, origin);
    }
  }

  private double waitingLongerThan(List<RequestSource> sources, double age) {
    double count = 0;
    for (RequestSource source : sources) {
      count += servers.stream().mapToDouble(server -> server.waitingLongerThan(source, age)).sum();
    }
    return count;
  }
}
