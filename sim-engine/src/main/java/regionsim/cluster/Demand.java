package regionsim.cluster;

import java.util.List;
import regionsim.client.Callers;
import regionsim.clock.Task;
import regionsim.clock.Timer;
import regionsim.observe.RequestOutcomes;
import regionsim.result.Summary;

/** Counts the workloads' requests, and holds blocking callers to what they can send. */
final class Demand {
  /** A limit is left alone until it is off by this much, since a change touches every server. */
  private static final double TOLERANCE = 0.02;

  final List<Source> sources;

  private final List<RegionServer> servers;
  private final List<Threads> blocking;
  private final int threadCount;
  private final Task review;
  private final Timer nextReview;

  Demand(Context context, List<RegionServer> servers, List<Source> sources) {

    this.servers = servers;
    this.sources = sources;
    blocking =
        sources.stream()
            .map(source -> source.callers)
            .filter(Callers::isBlocking)
            .distinct()
            .map(callers -> new Threads(context, callers, sourcesOf(callers, sources), servers))
            .toList();
    threadCount = blocking.stream().mapToInt(threads -> threads.callers.workload().threads()).sum();
    review = context.clock().task(this::review);
    nextReview = context.clock().timer(review::request);
  }

  static List<Source> sourcesOf(Callers callers, List<Source> all) {
    return all.stream().filter(source -> source.callers.equals(callers)).toList();
  }

  void requestReview() {
    if (!blocking.isEmpty()) {
      review.request();
    }
  }

  /** Requests that have fallen due so far. */
  double offered(List<Source> some) {
    return some.stream().mapToDouble(source -> source.weight * source.callers.offered()).sum();
  }

  /**
   * What has become of the requests of some sources, whose finished ones are in {@code outcomes}.
   */
  Summary.Counts count(List<Source> some, RequestOutcomes outcomes) {
    double waiting = Waiting.of(some, servers).count;
    double slow = waitingLongerThan(some, RequestOutcomes.SLOW);
    for (Source source : some) {
      waiting += source.weight * source.callers.late(0);
      slow += source.weight * source.callers.late(RequestOutcomes.SLOW);
    }
    return outcomes.counts(offered(some), Math.max(0, waiting), slow);
  }

  /** Tells the outcomes of requests that are still held when the run ends. */
  void reportWaiting(List<Source> some, RequestOutcomes outcomes, double now) {
    Waiting waiting = Waiting.of(some, servers);
    if (waiting.origin == null) {
      return;
    }
    double longest = 0;
    for (double step = now; step > 1e-3; step /= 2) {
      longest += waitingLongerThan(some, longest + step) >= 0.5 ? step : 0;
    }
    outcomes.stillWaiting(waiting.count, longest, waiting.origin);
  }

  private double waitingLongerThan(List<Source> some, double age) {
    double count = 0;
    for (Source source : some) {
      count +=
          servers.stream()
              .mapToDouble(server -> server.intake.waitingLongerThan(source, age))
              .sum();
    }
    return count;
  }

  private void review() {
    blocking.forEach(Threads::measure);
    servers.forEach(this::share);
    double next = Double.POSITIVE_INFINITY;
    for (Threads threads : blocking) {
      double old = threads.callers.limit();
      double due = threads.callers.dueRate();
      if (Math.abs(threads.limit() - old) > TOLERANCE * threads.limit()
          || (threads.limit() < due) != (old < due)) {
        threads.callers.setLimit(threads.limit());
      }
      next = Math.min(next, threads.nextChange());
    }
    nextReview.set(next);
  }

  /** Slows all the callers of a server by one factor, until the server can take them. */
  private void share(RegionServer server) {
    double room = server.intake.admission.roomFor(threadCount);
    if (useOf(server, 1) <= room) {
      return;
    }
    double factor = 0;
    for (double step = 0.5; step > 1e-3 * factor && step > 1e-12; step /= 2) {
      factor += useOf(server, factor + step) <= room ? step : 0;
    }
    for (Threads threads : blocking) {
      threads.slowTo(factor, server);
    }
  }

  private double useOf(RegionServer server, double factor) {
    Usage usage = new Usage();
    blocking.forEach(threads -> threads.addUse(usage, server, factor));
    return usage.of(server.intake.admission.capacity());
  }
}
