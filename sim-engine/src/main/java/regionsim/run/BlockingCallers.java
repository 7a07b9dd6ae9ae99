package regionsim.run;

import java.util.List;
import regionsim.client.Callers;
import regionsim.client.RequestSource;
import regionsim.clock.Clock;
import regionsim.clock.Task;
import regionsim.clock.Timer;
import regionsim.env.Environment;
import regionsim.ipc.ResourceUse;
import regionsim.ipc.RpcServer;
import regionsim.master.ServerManager;
import regionsim.numeric.Bisection;

/**
 * Holds the workloads whose threads wait for their requests to the rates that the servers allow.
 */
final class BlockingCallers {
  /** A limit is left alone until it is off by this much, since a change touches every server. */
  private static final double TOLERANCE = 0.02;

  // Waits are measured each second after callers fall behind, and more rarely as that recedes.
  private static final double SHORTEST_PERIOD = 1;
  private static final double LONGEST_PERIOD = 60;
  private static final double PERIOD_OF_AGE = 1.0 / 20;

  private final Clock clock;
  private final ServerManager servers;
  private final List<CallerThreads> workloads;
  private final int threadCount;
  private final Task review;
  private final Timer nextReview;
  private final Timer nextMeasure;
  private final double longestPeriod;

  private double fellBehindAt;

  BlockingCallers(Environment env, ServerManager servers, List<RequestSource> sources) {
    this.servers = servers;
    clock = env.clock();
    longestPeriod = Math.max(LONGEST_PERIOD, env.scenario().window().orElse(0));
    workloads =
        sources.stream()
            .map(source -> source.callers)
            .filter(Callers::isBlocking)
            .distinct()
            .map(callers -> new CallerThreads(env, callers, sources))
            .toList();
    threadCount =
        workloads.stream().mapToInt(threads -> threads.callers.workload().threads()).sum();
    review = env.clock().task(this::review);
    nextReview = env.clock().timer(review::request);
    nextMeasure = clock.timer(this::measureWaits);
    if (!workloads.isEmpty()) {
      nextMeasure.set(0);
    }
  }

  private void measureWaits() {
    servers.all().forEach(server -> server.rpc.measureWait());
    review.request();
    clock.spend(servers.all().size());
    double period = Math.min(longestPeriod, PERIOD_OF_AGE * (clock.now() - fellBehindAt));
    nextMeasure.set(clock.now() + Math.max(SHORTEST_PERIOD, period));
  }

  void requestReview() {
    if (!workloads.isEmpty()) {
      review.request();
    }
  }

  private void review() {
    List<RpcServer> all = servers.all().stream().map(server -> server.rpc).toList();
    workloads.forEach(threads -> threads.measure(all));
    all.forEach(this::share);
    double next = Double.POSITIVE_INFINITY;
    for (CallerThreads threads : workloads) {
      double old = threads.callers.limit();
      double due = threads.callers.dueRate();
      if (Math.abs(threads.limit() - old) > TOLERANCE * threads.limit()
          || (threads.limit() < due) != (old < due)) {
        if (threads.limit() < due && !threads.callers.isBehind()) {
          fellBehindAt = clock.now();
          nextMeasure.set(Math.min(nextMeasure.mark(), clock.now() + SHORTEST_PERIOD));
        }
        threads.callers.setLimit(threads.limit());
      }
      next = Math.min(next, threads.nextChange());
    }
    nextReview.set(next);
  }

  /** Slows all the callers of a server by one factor, until the server can take them. */
  private void share(RpcServer server) {
    double room = server.admission().roomFor(threadCount);
    if (useOf(server, 1) > room) {
      double factor = Bisection.largest(1, 1e-12, 1e-3, tried -> useOf(server, tried) <= room);
      workloads.forEach(threads -> threads.slowTo(factor, server));
    }
  }

  private double useOf(RpcServer server, double factor) {
    ResourceUse use = new ResourceUse();
    workloads.forEach(threads -> threads.addUse(use, server, factor));
    return use.of(server.admission().capacity());
  }
}
