package regionsim.workload;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import regionsim.keys.Arrivals;
import regionsim.scenario.Rate;

/**
 * A stretch in which only the cycle changes a rate.
 *
 * @param level what the cycle's factors multiply
 * @param scale the growth so far, which multiplies the outcome
 */
record RateEpoch(double start, double level, double scale) {
  private static final double MINUTE = 60;
  private static final int MOST_SAMPLES = 1_000_000;

  /** The first step of growth, in seconds. Each later one is a share of the time so far. */
  private static final double FIRST_STEP = 60;

  private static final double STEP_OF_AGE = 0.125;

  /** Growth that is meant for a short run would overflow within a day after it. */
  private static final double MOST_FACTOR_AFTER_RUN = 1000;

  /** A rate that has declined by the exponential of this sends nothing more. */
  private static final double VANISHED = 50;

  /** One for each step of the levels and of the growth, which ends soon after {@code reach}. */
  static List<RateEpoch> of(
      List<Rate.Point> levels, Optional<Rate.Growth> growth, double duration, double reach) {
    TreeSet<Double> starts = new TreeSet<>(List.of(0.0));
    levels.forEach(level -> starts.add(level.at()));
    double last = growth.map(g -> addSteps(g, duration, reach, starts)).orElse(0.0);
    List<RateEpoch> epochs = new ArrayList<>();
    int next = 0;
    for (double start : starts) {
      if (next < levels.size() && levels.get(next).at() <= start) {
        next++;
      }
      Double end = starts.higher(start);
      double from = Math.min(start, last);
      double to = end == null ? last : Math.min(end, last);
      double scale = growth.map(g -> meanFactor(g, from, to)).orElse(1.0);
      epochs.add(new RateEpoch(start, next == 0 ? 0 : levels.get(next - 1).rate(), scale));
    }
    return epochs;
  }

  /** Steady rates from time zero to the end that keep the totals, found minute by minute. */
  static List<RateEpoch> sampled(Arrivals arrivals, double end) {
    List<RateEpoch> epochs = new ArrayList<>();
    double grid = Math.max(MINUTE, end / MOST_SAMPLES);
    double start = Math.max(0, Math.min(end, arrivals.timeOf(0)));
    if (start > 0) {
      epochs.add(new RateEpoch(0, 0, 1));
    }
    while (start < end) {
      double to = Math.min(end, start + grid);
      double first = meanRate(arrivals, start, to);
      while (to < end
          && Math.abs(meanRate(arrivals, to, to + grid) - first)
              <= PeriodicSteps.STEP_SHARE * first) {
        to = Math.min(end, to + grid);
      }
      epochs.add(new RateEpoch(start, meanRate(arrivals, start, to), 1));
      start = to;
    }
    return epochs;
  }

  private static double meanRate(Arrivals arrivals, double from, double to) {
    return Math.max(0, arrivals.dueBefore(to) - arrivals.dueBefore(from)) / (to - from);
  }

  /** Adds the starts of the steps of growth, and returns the last. */
  private static double addSteps(
      Rate.Growth growth, double duration, double reach, TreeSet<Double> starts) {
    double perSecond = Math.abs(StrictMath.log1p(growth.share())) / growth.period();
    double end = Math.min(reach, duration + StrictMath.log(MOST_FACTOR_AFTER_RUN) / perSecond);
    end = growth.share() < 0 ? Math.min(end, VANISHED / perSecond) : end;
    double at = 0;
    while (at <= end) {
      at += Math.min(PeriodicSteps.STEP_SHARE / perSecond, Math.max(FIRST_STEP, STEP_OF_AGE * at));
      starts.add(at);
    }
    return at;
  }

  private static double meanFactor(Rate.Growth growth, double from, double to) {
    double exponent = StrictMath.log1p(growth.share()) * (to - from) / growth.period();
    return growth.factorAfter(from) * (exponent == 0 ? 1 : StrictMath.expm1(exponent) / exponent);
  }
}
