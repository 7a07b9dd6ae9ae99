package regionsim.client;

import java.util.ArrayList;
import java.util.List;
import regionsim.keys.Arrivals;
import regionsim.scenario.Rate;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;

/** A workload's rate as steps. A daily curve becomes short steps that keep its exact totals. */
public final class RateCurve implements Arrivals {
  private static final double DAY = 86_400;

  /** A sloping line is cut wherever it has changed by this share of the day's peak. */
  private static final double STEP_SHARE = 0.01;

  /** Or sooner in a short run, so that the slope still shows. */
  private static final int STEPS_PER_RUN = 100;

  private final double[] times;
  private final double[] rates;
  private final double[] totals;

  /** After this long the steps repeat; infinite if they do not. */
  private final double cycle;

  private final double perCycle;

  private RateCurve(List<Rate.Point> steps, double cycle) {
    times = steps.stream().mapToDouble(Rate.Point::at).toArray();
    rates = steps.stream().mapToDouble(Rate.Point::rate).toArray();
    totals = new double[times.length];
    for (int i = 1; i < times.length; i++) {
      totals[i] = totals[i - 1] + rates[i - 1] * (times[i] - times[i - 1]);
    }
    this.cycle = cycle;
    int last = times.length - 1;
    perCycle =
        cycle == DAY ? totals[last] + rates[last] * (DAY - times[last]) : Double.POSITIVE_INFINITY;
  }

  public static RateCurve of(Workload workload, Scenario scenario) {
    return of(
        workload.rate(), scenario.start().toLocalTime().toNanoOfDay() / 1e9, scenario.duration());
  }

  /** {@code startOfDay} is the second of the day at time zero. */
  public static RateCurve of(Rate rate, double startOfDay, double duration) {
    if (rate instanceof Rate.Limited limited) {
      RateCurve whole = of(limited.rate(), startOfDay, duration);
      double end = whole.timeOf(limited.requests());
      if (end > duration) {
        return whole;
      }
      List<Rate.Point> steps = new ArrayList<>();
      for (long step = 0; whole.startOf(step) < end; step++) {
        steps.add(new Rate.Point(whole.startOf(step), whole.rateOf(step)));
      }
      steps.add(new Rate.Point(end, 0));
      return new RateCurve(steps, Double.POSITIVE_INFINITY);
    }
    if (rate instanceof Rate.Daily daily) {
      return new RateCurve(cut(daily.points(), startOfDay, duration), DAY);
    }
    List<Rate.Point> steps = new ArrayList<>(((Rate.Steps) rate).points());
    if (steps.isEmpty() || steps.get(0).at() > 0) {
      steps.add(0, new Rate.Point(0, 0));
    }
    return new RateCurve(steps, Double.POSITIVE_INFINITY);
  }

  /** The steps of the run's first day. */
  private static List<Rate.Point> cut(List<Rate.Point> points, double startOfDay, double duration) {
    double peak = points.stream().mapToDouble(Rate.Point::rate).max().orElse(0);
    List<Rate.Point> steps = new ArrayList<>();
    int n = points.size();
    for (int i = -n; i < 2 * n; i++) {
      Rate.Point a = points.get(Math.floorMod(i, n));
      Rate.Point b = points.get(Math.floorMod(i + 1, n));
      double begin = a.at() + DAY * Math.floorDiv(i, n) - startOfDay;
      double end = b.at() + DAY * Math.floorDiv(i + 1, n) - startOfDay;
      double slope = (b.rate() - a.rate()) / (end - begin);
      double from = Math.max(0, begin);
      double length = Math.min(DAY, end) - from;
      double longest =
          slope == 0
              ? DAY
              : Math.min(
                  STEP_SHARE * peak / Math.abs(slope), Math.max(1, duration / STEPS_PER_RUN));
      int count = length > 0 ? (int) Math.ceil(length / longest) : 0;
      for (int step = 0; step < count; step++) {
        double at = from + length * step / count;
        steps.add(
            new Rate.Point(at, Math.max(0, a.rate() + slope * (at + length / count / 2 - begin))));
      }
    }
    return steps;
  }

  /** The steps are numbered from 0, on through the repeats. */
  double rateOf(long step) {
    return rates[(int) (step % times.length)];
  }

  /** Infinite if there is no such step. */
  double startOf(long step) {
    long repeats = step / times.length;
    return times[(int) (step % times.length)] + (repeats == 0 ? 0 : (double) repeats * cycle);
  }

  @Override
  public double dueBefore(double time) {
    if (time <= 0) {
      return 0;
    }
    double repeats = Math.floor(time / cycle);
    double rest = repeats == 0 ? time : time - repeats * cycle;
    int step = lastAtMost(times, rest);
    return (repeats == 0 ? 0 : repeats * perCycle)
        + totals[step]
        + rates[step] * (rest - times[step]);
  }

  @Override
  public double timeOf(double ordinal) {
    if (perCycle == 0 || ordinal == Double.POSITIVE_INFINITY) {
      return Double.POSITIVE_INFINITY;
    }
    double repeats = Math.floor(Math.max(0, ordinal) / perCycle);
    double rest = Math.max(0, repeats == 0 ? ordinal : ordinal - repeats * perCycle);
    int step = lastAtMost(totals, rest);
    double inCycle = rates[step] == 0 ? cycle : times[step] + (rest - totals[step]) / rates[step];
    return (repeats == 0 ? 0 : repeats * cycle) + inCycle;
  }

  private static int lastAtMost(double[] ascending, double value) {
    int low = 0;
    int high = ascending.length - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (ascending[middle] <= value) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }
}
