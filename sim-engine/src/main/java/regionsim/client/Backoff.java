package regionsim.client;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import regionsim.clock.Chore;
import regionsim.numeric.Bisection;
import regionsim.scenario.Workload;
import regionsim.settings.RpcSettings;
import regionsim.settings.Settings;

/**
 * When a client retries a refused request, and when it gives up. It models RpcRetryingCallerImpl,
 * AsyncRequestFutureImpl and AsyncRpcRetryingCaller, with each pause's jitter at its mean.
 */
public final class Backoff {
  private static final int[] MULTIPLIERS = {1, 2, 3, 5, 10, 20, 40, 100, 100, 100, 100, 200, 200};

  /** HBase adds between 0 and 1% to each pause. */
  private static final double MEAN_JITTER = 1.005;

  /** The asynchronous client sleeps on a timer wheel, which fires on the tick after the pause. */
  private static final double TIMER_TICK = 0.01;

  private final double[] gaps;
  private final double[] elapsed;
  private final double patience;

  /** HBase's three ways to send a request. */
  public enum Caller {
    SINGLE,
    BATCH,
    ASYNC;

    static Caller of(Workload workload) {
      if (workload.batch() > 1 || workload.writeBuffer() > 0) {
        return BATCH;
      }
      return workload.threads() > 0 ? SINGLE : ASYNC;
    }
  }

  public Backoff(Settings settings, Caller caller, double roundTrip) {
    boolean blocking = caller != Caller.ASYNC;
    long retries = RpcSettings.retries(settings);
    // A batch also goes on until a pause for each attempt is over, which leaves room for one more.
    retries += caller == Caller.BATCH && retries > 0 ? 1 : 0;
    double timeout = settings.get(RpcSettings.OPERATION_TIMEOUT);
    double pause = settings.get(RpcSettings.PAUSE);
    DoubleStream.Builder found = DoubleStream.builder();
    double total = 0;
    for (int retry = 0; retry < retries && total < timeout; retry++) {
      double gap = pause(pause, retry) * MEAN_JITTER + roundTrip + (blocking ? 0 : TIMER_TICK);
      // The blocking client fails rather than sleep past its timeout; the other cuts the sleep.
      if (total + gap <= timeout || !blocking) {
        found.add(Math.min(gap, timeout - total));
      }
      total += gap;
    }
    gaps = found.build().toArray();
    elapsed = gaps.clone();
    Arrays.parallelPrefix(elapsed, Double::sum);
    patience =
        Math.min(timeout, limit() + (gaps.length + 1) * settings.get(RpcSettings.RPC_TIMEOUT));
  }

  /** HBase's sleep before a retry, counted from 0, without its jitter. */
  public static double pause(double base, int retry) {
    return base * MULTIPLIERS[Math.min(retry, MULTIPLIERS.length - 1)];
  }

  public int retries() {
    return gaps.length;
  }

  /** The time from the attempt before this retry. */
  public double gap(int retry) {
    return gaps[retry];
  }

  /** The time from the first attempt to this retry. */
  public double elapsed(int retry) {
    return elapsed[retry];
  }

  /** The next tick of a clock that all regions share, a little faster than the shortest pause. */
  public double tickAfter(double time) {
    return gaps.length == 0
        ? Double.POSITIVE_INFINITY
        : new Chore(0, gaps[0] * 0.99).tickAfter(time);
  }

  /** When a request that is refused every time fails. */
  public double limit() {
    return gaps.length == 0 ? 0 : elapsed[gaps.length - 1];
  }

  /** When a request that is never answered fails. */
  public double patience() {
    return patience;
  }

  /** The retry that a request of this age is waiting for; the last if it is older than them all. */
  public int nextRetry(double age) {
    int found = Arrays.binarySearch(elapsed, age);
    return Math.min(gaps.length - 1, found >= 0 ? found : -found - 1);
  }

  /** The mean time that a request sleeps when each attempt is refused with this probability. */
  public double meanSleep(double refusal) {
    double sleep = 0;
    for (int retry = gaps.length - 1; retry >= 0; retry--) {
      sleep = refusal * (gaps[retry] + sleep);
    }
    return sleep;
  }

  /** The inverse of {@link #meanSleep}. */
  public double refusalFor(double meanSleep) {
    return Bisection.largest(1, 1e-4, 0, refusal -> meanSleep(refusal) <= meanSleep);
  }
}
