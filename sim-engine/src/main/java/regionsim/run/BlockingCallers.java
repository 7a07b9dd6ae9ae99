package regionsim.run;

import java.util.List;
import regionsim.client.Callers;
import regionsim.client.RequestSource;
import regionsim.clock.Clock;
import regionsim.clock.Task;
import regionsim.clock.Timer;
import regionsim.env.Environment;
import regionsim.ipc.CallerPace;
import regionsim.ipc.RpcServer;
import regionsim.master.ServerManager;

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

  private static final double MOMENT = 0.01;

  private final Clock clock;
  private final ServerManager servers;
  private final List<CallerThreads> workloads;
  private final CallerRates rates;
  private final Task review;
  private final Timer nextReview;
  private final Timer nextMeasure;

  private double fellBehindAt;

  BlockingCallers(Environment env, ServerManager servers, List<RequestSource> sources) {
    this.servers = servers;
    clock = env.clock();
    workloads =
        sources.stream()
            .map(source -> source.callers)
            .filter(Callers::isBlocking)
            .distinct()
            .map(callers -> new CallerThreads(env, callers, sources))
            .toList();
    rates = new CallerRates(workloads, sources.size());
    review = env.clock().task(this::review);
    nextReview = env.clock().timer(review::request);
    nextMeasure = clock.timer(this::measureWaits);
    if (!workloads.isEmpty()) {
      nextMeasure.set(0);
    }
  }

  private void measureWaits() {
    servers.all().forEach(server -> server.rpc.scheduler.measureWaits());
    review.request();
    clock.spend(servers.all().size());
    double period = Math.min(LONGEST_PERIOD, PERIOD_OF_AGE * (clock.now() - fellBehindAt));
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
    CallerPace pace = rates.update(all);
    if (pace != null) {
      all.forEach(server -> server.setPace(pace));
    }
    clock.spend(all.size());
    double next = Double.POSITIVE_INFINITY;
    for (int i = 0; i < workloads.size(); i++) {
      setLimit(workloads.get(i), rates.limit(i));
      next = Math.min(next, workloads.get(i).nextChange());
    }
    nextReview.set(next);
  }

  private void setLimit(CallerThreads threads, double found) {
    Callers callers = threads.callers;
    double due = callers.dueRate();
    // Callers that fall behind get a larger share of a full server, with which they may catch up at
    // once. They then keep up, or the two states would alternate for ever.
    boolean justCaughtUp = !callers.isBehind() && clock.now() - threads.fellBehindAt() < MOMENT;
    boolean allHeld = found == 0 && threads.isHeld();
    double limit = justCaughtUp && !allHeld ? Math.max(found, due) : found;
    if (limit == 0 || limit < due) {
      threads.blame(limit);
    }
    if (Math.abs(limit - callers.limit()) > TOLERANCE * limit
        || (limit < due) != (callers.limit() < due)) {
      if (limit < due && !callers.isBehind()) {
        fellBehindAt = clock.now();
        threads.fallBehind();
        nextMeasure.set(Math.min(nextMeasure.mark(), clock.now() + SHORTEST_PERIOD));
      }
      callers.setLimit(limit);
    }
  }
}
