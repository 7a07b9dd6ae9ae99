package regionsim.run;

import java.util.List;
import org.jspecify.annotations.Nullable;
import regionsim.client.BatchSize;
import regionsim.client.Callers;
import regionsim.client.RequestSource;
import regionsim.env.Environment;
import regionsim.ipc.CallQueue;
import regionsim.ipc.RpcServer;
import regionsim.ipc.WaitingRequests;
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

  /** Callers are too few, rather than slowed by a server, if it lengthens their calls no more. */
  private static final double HARDLY_SLOWED = 1.5;

  final Callers callers;
  private final Environment env;
  private final List<RequestSource> sources;
  private final int count;
  private final double batch;

  /** A batch holds its thread for as long as any of its rows waits. */
  private double rowsPerThread = 1;

  /** How long a batch took when no region refused any of it. */
  private double batchTime;

  private double fellBehindAt = Double.NEGATIVE_INFINITY;
  private double held;
  private double heldRate;
  private @Nullable Origin heldBy;

  /** The mean latency of a request on idle servers. */
  private double idleLatency;

  // As last observed.
  private double latency;
  private boolean overfull;
  private boolean anyRefused;
  private @Nullable Origin slowest;

  CallerThreads(Environment env, Callers callers, List<RequestSource> all) {
    this.env = env;
    this.callers = callers;
    sources = all.stream().filter(source -> source.callers.equals(callers)).toList();
    batch = BatchSize.of(callers, sources);
    count = BatchSize.threads(callers.workload(), batch);
  }

  /** Counts the threads that refusals and backlogs hold. */
  void measure(List<RpcServer> servers) {
    callers.record();
    WaitingRequests waiting = WaitingRequests.of(sources, servers);
    if (waiting.rate() > 0 && callers.issued().rate() > 0 && held < NO_THREAD) {
      rowsPerThread = Math.max(1, batch * waiting.rate() / callers.issued().rate());
    }
    if (batch > 1
        && waiting.count() < 1
        && waiting.rate() <= 0
        && callers.limit() > 0
        && !anyRefused) {
      batchTime = callers.isBehind() ? count * batch / callers.limit() : latency;
    }
    held = waiting.count() / rowsPerThread;
    heldRate = waiting.rate() / rowsPerThread;
    heldBy = held > NO_THREAD ? waiting.origin() : null;
  }

  boolean isHeld() {
    return held > NO_THREAD;
  }

  void fallBehind() {
    fellBehindAt = env.now();
  }

  double fellBehindAt() {
    return fellBehindAt;
  }

  /** The requests that its free threads have under way. */
  private double inFlight() {
    return count - held < NO_THREAD ? 0 : Math.max(1, count - held) * batch;
  }

  /** The most that it wants to send each second. */
  double wanted() {
    return callers.isBehind() ? Double.POSITIVE_INFINITY : callers.dueRate();
  }

  /** Spreads a figure of the workload over its sources, by their weights or to each in full. */
  void spread(double figure, boolean byWeight, double[] bySource) {
    for (RequestSource source : sources) {
      bySource[source.index] = byWeight ? figure * source.weight : figure;
    }
  }

  /** Reads its latency from servers that have just tried some rates. */
  void observe(List<RpcServer> servers) {
    latency = 0;
    idleLatency = 0;
    overfull = false;
    anyRefused = false;
    double longest = -1;
    for (RequestSource source : sources) {
      double open = 0;
      for (RpcServer server : servers) {
        CallQueue queue = server.queue(source);
        if (queue.share() > 0) {
          double part = source.weight * queue.share();
          double mean = server.scheduler.meanLatency(source);
          boolean full = server.scheduler.isOverfull(source);
          double wait = full ? Double.POSITIVE_INFINITY : part * (mean - queue.cost().typical());
          open += queue.share();
          latency += part * mean;
          idleLatency += part * queue.cost().typical();
          overfull |= full;
          slowest = wait > longest ? server.scheduler.bottleneck(source) : slowest;
          longest = Math.max(longest, wait);
        }
      }
      // A refusal takes one round trip. A refused batch is given its usual time, because its rows
      // come back at the pace at which they were refused, and the server has to work through them.
      double refused =
          source.weight * Math.max(0, 1 - open) * Math.max(env.hardware().put(), batchTime);
      anyRefused |= open < 0.999;
      latency += refused;
      idleLatency += refused;
    }
  }

  /** As last observed: what its threads would send each second at that latency. */
  double speed() {
    return inFlight() / latency;
  }

  double idleSpeed() {
    return inFlight() / idleLatency;
  }

  /** As last observed: whether its threads and the servers allow this rate. */
  boolean canSend(double rate) {
    return rate == 0 || (!overfull && rate <= speed());
  }

  /** As last observed: what Little's law leaves of a call's time at this rate. */
  double unexplained(double rate) {
    return rate > 0 ? Math.max(0, inFlight() / rate - latency) : 0;
  }

  /** Says what holds the callers to a limit below their rate. */
  void blame(double limit) {
    if (heldBy != null) {
      callers.blame(heldBy);
    } else if (slowest != null && limit * HARDLY_SLOWED < idleSpeed()) {
      callers.blame(slowest);
    } else {
      RecordedChain chain = new RecordedChain(env.clock()).note(Link.Kind.CALLERS, count, limit);
      callers.blame(Location.server("").origin(Cause.THREADS, env.now(), chain));
    }
  }

  /** When the last thread will be held or freed, or a quarter of them will. */
  double nextChange() {
    double distance = Math.min(Math.max(1, count / 4.0), heldRate > 0 ? count - held : held);
    return heldRate == 0 || distance < NO_THREAD
        ? Double.POSITIVE_INFINITY
        : env.clock().later(distance / Math.abs(heldRate));
  }
}
