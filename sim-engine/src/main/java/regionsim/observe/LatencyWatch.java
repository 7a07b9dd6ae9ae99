package regionsim.observe;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import regionsim.result.Reading;
import regionsim.scenario.Objective;

/** Measures a percentile of latency, over the whole run or in its worst window. */
public final class LatencyWatch implements RequestWatch {
  /** Stands for a request that was never answered: longer than any run, yet within the bins. */
  private static final double NEVER = 4e9;

  private static final double YOUNGEST = 1e-3;
  private static final double AGE_STEP = 1.02;

  private final Objective objective;
  private final Objective.Latency metric;
  private final double unit;
  private final double length;
  private final LatencyHistogram latencies = new LatencyHistogram();

  /** Requests that were kept waiting beyond the limit. */
  private final BlameTotals held = new BlameTotals();

  /** Seconds of queueing and cache misses, which all requests share. */
  private final BlameTotals queued = new BlameTotals();

  private Reading worst = Reading.of(Double.NaN);
  private double since;
  private double windowEnd;
  private double served;
  private double servedSeconds;

  /** {@code unit} is the window of an objective that names none. It divides any other. */
  public LatencyWatch(Objective objective, Objective.Latency metric, double unit) {
    this.unit = unit;
    length = metric.window() > 0 ? metric.window() : unit;
    this.objective = objective;
    this.metric = metric;
  }

  @Override
  public void served(double count, LatencyHump hump) {
    latencies.add(count, hump);
    served += count;
    servedSeconds += count * hump.mean() / LatencyHump.MEAN_OVER_MEDIAN;
  }

  @Override
  public void slowed(double count, double by, Origin origin) {
    queued.add(count * by, origin);
  }

  @Override
  public void delayed(double count, double from, double to, Origin origin) {
    latencies.addRange(count, from, to);
    held.add(Math.max(from, to) > objective.limit() ? count : 0, origin);
  }

  /** A client that gives up early has not been served in time. */
  @Override
  public void failed(double count, double after, Origin origin) {
    double latency = after > AGE_STEP * objective.limit() ? after : NEVER;
    delayed(count, latency, latency, origin);
  }

  @Override
  public void closeWindow(double now) {
    if (now > windowEnd - 1e-6) {
      worst = reading();
      restart(now);
    }
  }

  /** Each waiting request counts with the time that it has waited so far. */
  @Override
  public void endWith(DoubleUnaryOperator waitingLongerThan, double now, Origin origin) {
    double older = waitingLongerThan.applyAsDouble(YOUNGEST);
    for (double age = YOUNGEST; older > 1e-3 && age < now; age *= AGE_STEP) {
      double rest = waitingLongerThan.applyAsDouble(age * AGE_STEP);
      delayed(Math.max(0, older - rest), age, age * AGE_STEP, origin);
      older = rest;
    }
  }

  @Override
  public void endWarmUp(double now) {
    worst = Reading.of(Double.NaN);
    restart(now);
  }

  @Override
  public Reading reading() {
    double value = metric.quantile() == 1 ? latencies.max() : latencies.quantile(metric.quantile());
    if (value <= worst.value()) {
      return worst;
    }
    boolean mostlyHeld = held.total() > latencies.countOver(objective.limit()) / 2;
    return worst.orWorse(
        new Reading(
            value > 0.9 * NEVER ? Double.POSITIVE_INFINITY : value,
            metric.isOverall() ? OptionalDouble.empty() : OptionalDouble.of(since),
            mostlyHeld ? held.worst() : missesWhenIdle() ? Optional.empty() : queued.worst()));
  }

  @Override
  public boolean isLost(double mostRequests) {
    if (!metric.isOverall()) {
      return !Double.isNaN(worst.value()) && !objective.isMetBy(worst.value());
    }
    double allowed = metric.quantile() == 1 ? 0.5 : (1 - metric.quantile()) * mostRequests;
    return latencies.countOver(objective.limit()) > allowed;
  }

  /** Whether the service time alone is too long, so that no queue is to blame. */
  private boolean missesWhenIdle() {
    // The quantile is the median of the slowest of so many requests.
    double among =
        metric.quantile() == 1 ? served : StrictMath.log(0.5) / StrictMath.log(metric.quantile());
    return (servedSeconds - queued.total()) / served * LatencyHump.slowestOf(among)
        > objective.limit();
  }

  private void restart(double now) {
    latencies.clear();
    held.clear();
    queued.clear();
    since = now;
    // A warm-up may end within a window, which is then that much shorter.
    windowEnd = Math.floor((now + 1e-6) / unit) * unit + length;
    served = 0;
    servedSeconds = 0;
  }
}
