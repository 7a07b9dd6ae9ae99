package regionsim.workload;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import regionsim.numeric.Bisection;
import regionsim.scenario.LimitExceededException;
import regionsim.workload.PeriodicSteps.Step;

/**
 * All that repeats in a rate, as the steps of one common period. A step's rate is its factor times
 * a level, plus its own rate. The steps are numbered from 0, on through the repeats.
 */
final class RateCycle {
  private static final int MAX_STEPS = 1_000_000;
  private static final double MICROSECONDS = 1e6;

  private final double period;
  private final double[] times;
  private final double[] factors;
  private final double[] rates;

  /** Sums over time up to each step, and last over the whole period. */
  private final double[] factorSums;

  private final double[] rateSums;

  /** Later patterns act on the outcome of earlier ones. */
  RateCycle(List<PeriodicSteps> all, double reach) {
    period = commonPeriod(all, reach);
    List<Step> steps = steps(all, period);
    times = steps.stream().mapToDouble(Step::at).toArray();
    factors = steps.stream().mapToDouble(Step::factor).toArray();
    rates = steps.stream().mapToDouble(Step::rate).toArray();
    factorSums = new double[times.length + 1];
    rateSums = new double[times.length + 1];
    for (int i = 0; i < times.length; i++) {
      double length = (i + 1 < times.length ? times[i + 1] : period) - times[i];
      factorSums[i + 1] = factorSums[i] + factors[i] * length;
      rateSums[i + 1] = rateSums[i] + rates[i] * length;
    }
  }

  /** Where the periods do not meet within the time that is needed, that time is the cycle. */
  private static double commonPeriod(List<PeriodicSteps> all, double reach) {
    BigInteger common = BigInteger.ONE;
    double longest = reach;
    for (PeriodicSteps pattern : all) {
      BigInteger own = BigInteger.valueOf(Math.round(pattern.period() * MICROSECONDS));
      common = common.divide(common.gcd(own)).multiply(own);
      longest = Math.max(longest, pattern.period());
    }
    return Math.min(longest, common.doubleValue() / MICROSECONDS);
  }

  private static List<Step> steps(List<PeriodicSteps> all, double period) {
    double[] edges = edges(all, period);
    List<Step> steps = new ArrayList<>();
    Step last = new Step(0, -1, -1);
    for (int i = 0; i < edges.length; i++) {
      // Rounding could put an edge itself on either side of a step.
      double middle = (edges[i] + (i + 1 < edges.length ? edges[i + 1] : period)) / 2;
      double factor = 1;
      double rate = 0;
      for (PeriodicSteps pattern : all) {
        Step step = pattern.at(middle);
        factor *= step.factor();
        rate = rate * step.factor() + step.rate();
      }
      if (factor != last.factor() || rate != last.rate()) {
        last = new Step(edges[i], factor, rate);
        steps.add(last);
      }
    }
    return steps;
  }

  private static double[] edges(List<PeriodicSteps> all, double period) {
    if (all.stream().mapToDouble(s -> period / s.period() * s.steps().size()).sum() > MAX_STEPS) {
      throw new LimitExceededException(
          "a workload's rate has over a million steps before it repeats; let its bursts come less"
              + " often, or at a period that divides a day");
    }
    DoubleStream.Builder edges = DoubleStream.builder().add(0);
    for (PeriodicSteps pattern : all) {
      for (int repeat = 0; repeat * pattern.period() < period; repeat++) {
        for (Step step : pattern.steps()) {
          edges.add(repeat * pattern.period() + step.at());
        }
      }
    }
    return edges.build().filter(edge -> edge < period).sorted().distinct().toArray();
  }

  boolean isFlat() {
    return times.length == 1;
  }

  double rateOf(long step, double level) {
    int index = (int) (step % times.length);
    return level * factors[index] + rates[index];
  }

  double startOf(long step) {
    long repeats = step / times.length;
    return times[(int) (step % times.length)] + (double) repeats * period;
  }

  long stepAt(double time) {
    double repeats = Math.floor(time / period);
    return ((long) repeats) * times.length + indexAt(time - repeats * period);
  }

  double dueBefore(double time, double level) {
    double repeats = Math.floor(time / period);
    double rest = time - repeats * period;
    int index = indexAt(rest);
    return repeats * sum(times.length, level)
        + sum(index, level)
        + (level * factors[index] + rates[index]) * (rest - times[index]);
  }

  /** Infinite if nothing is ever due at this level. */
  double timeOf(double ordinal, double level) {
    double perCycle = sum(times.length, level);
    if (perCycle == 0) {
      return Double.POSITIVE_INFINITY;
    }
    double repeats = Math.floor(ordinal / perCycle);
    double rest = Math.max(0, ordinal - repeats * perCycle);
    int index = Bisection.floor(times.length, i -> sum(i, level), rest);
    double rate = level * factors[index] + rates[index];
    return repeats * period
        + (rate == 0 ? period : times[index] + (rest - sum(index, level)) / rate);
  }

  private int indexAt(double rest) {
    return Bisection.floor(times.length, i -> times[i], rest);
  }

  private double sum(int index, double level) {
    return level * factorSums[index] + rateSums[index];
  }
}
