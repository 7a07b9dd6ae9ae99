package regionsim.cluster;

import java.util.List;
import regionsim.client.Callers;
import regionsim.observe.LatencyHistogram;
import regionsim.observe.Location;
import regionsim.observe.Origin;
import regionsim.observe.RecordedChain;
import regionsim.result.Cause;
import regionsim.result.Link;

/**
 * The blocking callers of one workload: how many are held by a request, and how fast the rest go.
 */
final class Threads {
  /** Less than this share of one thread counts as none. */
  private static final double NO_THREAD = 0.01;

  final Callers callers;

  private final Context context;
  private final List<Source> sources;
  private final List<RegionServer> servers;
  private final int count;
  private final double batch;

  /** A batch holds its thread for as long as any of its rows waits. */
  private double rowsPerThread = 1;

  private double held;
  private double heldRate;

  /** Requests a second that the free threads could send if no server were full. */
  private double speed;

  private double limit;

  Threads(Context context, Callers callers, List<Source> sources, List<RegionServer> servers) {
    this.context = context;
    this.callers = callers;
    this.sources = sources;
    this.servers = servers;
    count = callers.workload().threads();
    batch = Batches.size(callers, sources);
  }

  double limit() {
    return limit;
  }

  void measure() {
    callers.record();
    Waiting waiting = Waiting.of(sources, servers);
    if (waiting.rate > 0 && callers.issued().rate() > 0 && held < NO_THREAD) {
      rowsPerThread = Math.max(1, batch * waiting.rate / callers.issued().rate());
    }
    held = waiting.count / rowsPerThread;
    heldRate = waiting.rate / rowsPerThread;
    speed = count - held < NO_THREAD ? 0 : Math.max(1, count - held) * batch / meanLatency();
    limit = speed;
    if (speed == 0 || speed < callers.dueRate()) {
      callers.blame(waiting.origin != null && held > NO_THREAD ? waiting.origin : tooFew());
    }
  }

  private Origin tooFew() {
    RecordedChain trail = new RecordedChain(context.clock()).note(Link.Kind.CALLERS, count, speed);
    return Location.server("").origin(Cause.THREADS, context.now(), trail);
  }

  /** Adds what they would ask of a server at a share of their speed. */
  void addUse(Usage usage, RegionServer server, double factor) {
    double rate =
        Math.min(factor * speed, callers.isBehind() ? Double.POSITIVE_INFINITY : callers.dueRate());
    for (Source source : sources) {
      Lane lane = server.intake.lane(source);
      usage.add(lane.cost(), rate * source.weight * lane.share());
    }
  }

  /** Holds them to a share of their speed, if they send anything to this full server. */
  void slowTo(double factor, RegionServer server) {
    if (factor * speed < limit
        && sources.stream().anyMatch(source -> server.intake.lane(source).share() > 0)) {
      limit = factor * speed;
      if (limit < callers.dueRate() && held <= NO_THREAD) {
        callers.blame(server.intake.admission.bottleneck());
      }
    }
  }

  /** When the last thread will be caught or freed, or a quarter of them will. */
  double nextChange() {
    double distance = Math.min(Math.max(1, count / 4.0), heldRate > 0 ? count - held : held);
    return heldRate == 0 || distance < NO_THREAD
        ? Double.POSITIVE_INFINITY
        : context.clock().later(distance / Math.abs(heldRate));
  }

  private double meanLatency() {
    double latency = 0;
    for (Source source : sources) {
      double open = 0;
      double time = 0;
      for (RegionServer server : servers) {
        Lane lane = server.intake.lane(source);
        open += lane.share();
        time +=
            lane.share()
                * (lane.cost().typical() * LatencyHistogram.MEAN_OVER_MEDIAN
                    + server.intake.meanWait());
      }
      // A refusal takes one round trip.
      latency += source.weight * (time + Math.max(0, 1 - open) * context.hardware().put());
    }
    return latency;
  }
}
