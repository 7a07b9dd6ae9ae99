package regionsim.run;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import regionsim.ipc.CallerPace;
import regionsim.ipc.RpcServer;
import regionsim.numeric.Bisection;

/**
 * The rates at which Little's law holds for blocking callers: each workload's requests under way
 * are its rate times its latency, and that latency follows from all the rates.
 */
final class CallerRates {
  /** Rates stand while the callers' latency differs by no more than this from what they imply. */
  private static final double TOLERANCE = 0.01;

  /** Waits grow steeply near full use, so the rate that gives them must be found closely. */
  private static final double PRECISION = 1e-5;

  /** A rate that a full server limits is found this closely. */
  private static final double CAP_PRECISION = 1e-3;

  /** Several workloads are fitted to one another in so many rounds. */
  private static final int ROUNDS = 3;

  private final List<CallerThreads> workloads;
  private final double[] bySource;
  private final double[] rates;

  /** By workload: the speed that its latency implied when its rate was found. */
  private final double[] speeds;

  /** By workload: whether its rate is below that speed, and whether a full server is why. */
  private final boolean[] slower;

  private final boolean[] capped;

  private List<RpcServer> servers = List.of();

  CallerRates(List<CallerThreads> workloads, int sources) {
    this.workloads = workloads;
    bySource = new double[sources];
    rates = new double[workloads.size()];
    speeds = new double[workloads.size()];
    slower = new boolean[workloads.size()];
    capped = new boolean[workloads.size()];
  }

  /** The most that a workload can send each second. */
  double limit(int workload) {
    double rate = rates[workload];
    return rate < workloads.get(workload).wanted() ? rate : Math.max(rate, speeds[workload]);
  }

  /** Brings the rates up to date, and returns them; null if they still hold. */
  @Nullable CallerPace update(List<RpcServer> running) {
    servers = running;
    observe(rates);
    if (IntStream.range(0, rates.length).allMatch(this::holds)) {
      return null;
    }
    if (!followLatency()) {
      solve();
    }
    double[] unexplained = new double[bySource.length];
    for (int i = 0; i < rates.length; i++) {
      CallerThreads threads = workloads.get(i);
      speeds[i] = threads.speed();
      slower[i] = rates[i] < threads.wanted() && speeds[i] > (1 + TOLERANCE) * rates[i];
      capped[i] = slower[i] && isAtCap(i);
      threads.spread(slower[i] ? threads.unexplained(rates[i]) : 0, false, unexplained);
    }
    return new CallerPace(bySource.clone(), unexplained);
  }

  private boolean holds(int workload) {
    CallerThreads threads = workloads.get(workload);
    double rate = rates[workload];
    boolean alike = Math.abs(threads.speed() - speeds[workload]) <= TOLERANCE * speeds[workload];
    if (rate >= threads.wanted()) {
      return rate == threads.wanted() && threads.canSend(rate) && alike;
    }
    return alike
        && (slower[workload]
            ? threads.canSend(rate) && isAtCap(workload) == capped[workload]
            : isImplied(threads, rate));
  }

  private static boolean isImplied(CallerThreads threads, double rate) {
    return threads.canSend(rate * (1 - TOLERANCE)) && threads.speed() <= rate * (1 + TOLERANCE);
  }

  private boolean isAtCap(int workload) {
    CallerThreads threads = workloads.get(workload);
    double[] more = rates.clone();
    more[workload] *= 1 + TOLERANCE;
    observe(more);
    boolean full = !threads.canSend(more[workload]);
    observe(rates);
    return full;
  }

  /** Where latency hardly depends on the rates, one step finds them. */
  private boolean followLatency() {
    Arrays.setAll(rates, i -> Math.min(workloads.get(i).wanted(), workloads.get(i).speed()));
    observe(rates);
    for (int i = 0; i < rates.length; i++) {
      CallerThreads threads = workloads.get(i);
      if (rates[i] == threads.wanted()
          ? !threads.canSend(rates[i])
          : !isImplied(threads, rates[i])) {
        return false;
      }
    }
    return true;
  }

  /**
   * Workloads that wait for one resource share it as their latencies say, so they are first scaled
   * together. Then each takes what more it can get, as it may wait for another resource.
   */
  private void solve() {
    Arrays.fill(rates, 0);
    observe(rates);
    for (int round = 0; round < (rates.length > 1 ? ROUNDS : 1); round++) {
      if (rates.length > 1) {
        scaleTogether();
      }
      for (int i = 0; i < rates.length; i++) {
        fit(i, Math.min(workloads.get(i).wanted(), workloads.get(i).idleSpeed()));
      }
      observe(rates);
    }
    // The last may have slowed the others, and lowering a rate slows nobody.
    for (int i = 0; i < rates.length - 1; i++) {
      fit(i, rates[i]);
    }
    observe(rates);
  }

  private void scaleTogether() {
    double[] implied = workloads.stream().mapToDouble(CallerThreads::speed).toArray();
    Bisection.largest(2, 1e-12, CAP_PRECISION, factor -> fitScaled(implied, factor));
  }

  /** Keeps the scaled rates if all can be sent. */
  private boolean fitScaled(double[] implied, double factor) {
    double[] tried = new double[rates.length];
    Arrays.setAll(tried, i -> Math.min(workloads.get(i).wanted(), factor * implied[i]));
    observe(tried);
    boolean fits =
        IntStream.range(0, tried.length).allMatch(i -> workloads.get(i).canSend(tried[i]));
    if (fits) {
      System.arraycopy(tried, 0, rates, 0, rates.length);
    }
    return fits;
  }

  /**
   * Gives a workload the highest rate, up to a bound, that it can send beside the others. Each try
   * asks every server, so the search interpolates where it can and ends once Little's law holds.
   */
  private void fit(int workload, double most) {
    CallerThreads threads = workloads.get(workload);
    double low = 0;
    double high = most;
    // By how much the speed exceeds the rate at either end; NaN where a full server is the limit.
    double spare = Double.NaN;
    double lack = Double.NaN;
    for (double rate = most;
        high - low > (Double.isNaN(lack) ? CAP_PRECISION : PRECISION) * low
            && high > 1e-15 * most; ) {
      rates[workload] = rate;
      observe(rates);
      if (threads.canSend(rate)) {
        low = rate;
        spare = threads.speed() - rate;
        high = spare < TOLERANCE / 2 * rate ? rate : high;
      } else {
        high = rate;
        lack = rate > threads.speed() ? rate - threads.speed() : Double.NaN;
      }
      double place = spare / (spare + lack);
      rate = low + (high - low) * (Double.isNaN(place) ? 0.5 : Math.max(0.1, Math.min(0.9, place)));
    }
    rates[workload] = low;
  }

  private void observe(double[] tried) {
    for (int i = 0; i < tried.length; i++) {
      workloads.get(i).spread(tried[i], true, bySource);
    }
    for (RpcServer server : servers) {
      server.scheduler.tryCallers(bySource);
    }
    workloads.forEach(threads -> threads.observe(servers));
  }
}
