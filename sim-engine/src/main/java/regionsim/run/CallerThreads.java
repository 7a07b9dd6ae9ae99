package regionsim.run;

import java.util.List;
import regionsim.client.BatchSize;
import regionsim.client.Callers;
import regionsim.client.RequestSource;
import regionsim.env.Environment;
import regionsim.ipc.CallQueue;
import regionsim.ipc.ResourceUse;
import regionsim.ipc.RpcServer;
import regionsim.ipc.WaitingRequests;
import regionsim.observe.LatencyHistogram;
import regionsim.observe.Location;
import regionsim.observe.Origin;
import regionsim.observe.RecordedChain;
import regionsim.result.Cause;
import regionsim.result.Link;

/**
 * The blocking callers of one workload: how many are held by a request, and how fast the rest go.
 */
final class CallerThreads {
  /** Less than this share of one thread counts as none. */
  private static final double NO_THREAD = 0.01;

  final Callers callers;

  private final Environment env;
  private final List<RequestSource> sources;

  private final int count;
  private final double batch;

  /** A batch holds its thread for as long as any of its rows waits. */
  private double rowsPerThread = 1;

  private double held;
  private double heldRate;

  /** Requests a second that the free threads could send if no server were full. */
  private double speed;

  private double limit;

  CallerThreads(Environment env, Callers callers, List<RequestSource> all) {
    this.env = env;
    this.callers = callers;
    sources = all.stream().filter(source -> source.callers.equals(callers)).toList();
    count = callers.workload().threads();
    batch = BatchSize.of(callers, sources);
  }

  double limit() {
    return limit;
  }

  void measure(List<RpcServer> servers) {
    callers.record();
    WaitingRequests waiting = WaitingRequests.of(sources, servers);
    if (waiting.rate() > 0 && callers.issued().rate() > 0 && held < NO_THREAD) {
      rowsPerThread = Math.max(1, batch * waiting.rate() / callers.issued().rate());
    }
    held = waiting.count() / rowsPerThread;
    heldRate = waiting.rate() / rowsPerThread;
    speed = count - held < NO_THREAD ? 0 : Math.max(1, count - held) * batch / meanLatency(servers);
    limit = speed;
    if (speed == 0 || speed < callers.dueRate()) {
      Origin origin = waiting.origin();
      callers.blame(origin != null && held > NO_THREAD ? origin : tooFew());
    }
  }

  private Origin tooFew() {
    RecordedChain chain = new RecordedChain(env.clock()).note(Link.Kind.CALLERS, count, speed);
    return Location.server("").origin(Cause.THREADS, env.now(), chain);
  }

  /** Adds what the threads would ask of a server at a share of their speed. */
  void addUse(ResourceUse usage, RpcServer server, double factor) {
    double rate =
        Math.min(factor * speed, callers.isBehind() ? Double.POSITIVE_INFINITY : callers.dueRate());
    for (RequestSource source : sources) {
      CallQueue queue = server.queue(source);
      usage.add(queue.cost(), rate * source.weight * queue.shareAtATime());
    }
  }

  /** Holds the threads to a share of their speed, if they send anything to this full server. */
  void slowTo(double factor, RpcServer server) {
    if (factor * speed < limit
        && sources.stream().anyMatch(source -> server.queue(source).share() > 0)) {
      limit = factor * speed;
      if (limit < callers.dueRate() && held <= NO_THREAD) {
        callers.blame(server.admission().bottleneck());
      }
    }
  }

  /** When the last thread will be held or freed, or a quarter of them will. */
  double nextChange() {
    double distance = Math.min(Math.max(1, count / 4.0), heldRate > 0 ? count - held : held);
    return heldRate == 0 || distance < NO_THREAD
        ? Double.POSITIVE_INFINITY
        : env.clock().later(distance / Math.abs(heldRate));
  }

  private double meanLatency(List<RpcServer> servers) {
    double latency = 0;
    for (RequestSource source : sources) {
      double open = 0;
      double time = 0;
      for (RpcServer server : servers) {
        CallQueue queue = server.queue(source);
        open += queue.share();
        time +=
            queue.share()
                * (queue.cost().typical() * LatencyHistogram.MEAN_OVER_MEDIAN + server.meanWait());
      }
      // A refusal takes one round trip.
      latency += source.weight * (time + Math.max(0, 1 - open) * env.hardware().put());
    }
    return latency;
  }
}
