package regionsim.workload;

import java.util.ArrayList;
import java.util.List;
import regionsim.clock.Chore;
import regionsim.numeric.Bisection;
import regionsim.scenario.Rate;

/**
 * One thing that changes a rate in repeating steps: in each, r becomes r * factor + rate.
 *
 * @param steps those of the run's first period, from time zero
 */
record PeriodicSteps(double period, List<Step> steps) {
  private static final double HOUR = 3600;
  static final double DAY = 86_400;
  static final double WEEK = 7 * DAY;

  /** A slope is cut wherever it has changed by this share of its peak. */
  static final double STEP_SHARE = 0.01;

  record Step(double at, double factor, double rate) {}

  /** Short steps that keep the totals of straight lines. The run starts {@code phase} into them. */
  static PeriodicSteps ofLines(List<Rate.Point> points, double period, double phase) {
    double peak = points.stream().mapToDouble(Rate.Point::rate).max().orElse(0);
    List<Step> steps = new ArrayList<>();
    int n = points.size();
    for (int i = -n; i < 2 * n; i++) {
      Rate.Point a = points.get(Math.floorMod(i, n));
      Rate.Point b = points.get(Math.floorMod(i + 1, n));
      double begin = a.at() + period * Math.floorDiv(i, n) - phase;
      double end = b.at() + period * Math.floorDiv(i + 1, n) - phase;
      double slope = (b.rate() - a.rate()) / (end - begin);
      double from = Math.max(0, begin);
      double length = Math.min(period, end) - from;
      double grid = gridFor(slope == 0 ? period : STEP_SHARE * peak / Math.abs(slope));
      for (double at = from; at < from + length; ) {
        double next =
            slope == 0
                ? from + length
                : Math.min(from + length, new Chore(-phase - grid, grid).tickAfter(at));
        steps.add(new Step(at, Math.max(0, a.rate() + slope * ((at + next) / 2 - begin)), 0));
        at = next;
      }
    }
    return new PeriodicSteps(period, steps);
  }

  /** An hour, halved or doubled, so that many workloads step together and not one after another. */
  private static double gridFor(double longest) {
    return Math.scalb(HOUR, Math.getExponent(longest / HOUR));
  }

  static PeriodicSteps ofWeekdays(List<Double> factors, double startOfWeek) {
    List<Step> steps = new ArrayList<>();
    for (int day = (int) (startOfWeek / DAY); day * DAY < startOfWeek + WEEK; day++) {
      steps.add(new Step(Math.max(0, day * DAY - startOfWeek), factors.get(day % 7), 0));
    }
    return new PeriodicSteps(WEEK, steps);
  }

  static PeriodicSteps ofBurst(Rate.Burst burst) {
    double start = burst.at() % burst.every();
    double end = start + burst.length();
    Step on = new Step(start, burst.factor(), burst.rate());
    return new PeriodicSteps(
        burst.every(),
        end < burst.every()
            ? List.of(new Step(0, 1, 0), on, new Step(end, 1, 0))
            : List.of(
                new Step(0, on.factor(), on.rate()), new Step(end - burst.every(), 1, 0), on));
  }

  Step at(double time) {
    return steps.get(Bisection.floor(steps.size(), i -> steps.get(i).at(), time % period));
  }
}
