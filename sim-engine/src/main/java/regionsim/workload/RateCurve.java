package regionsim.workload;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import regionsim.clock.Horizon;
import regionsim.keys.Arrivals;
import regionsim.numeric.Bisection;
import regionsim.scenario.Rate;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;

/**
 * A workload's rate as steps; a slope becomes short steps that keep its totals. What repeats is
 * held once, as a cycle that runs through a few epochs, so that a century takes little memory.
 */
public final class RateCurve implements Arrivals {
  private final RateCycle cycle;
  private final RateEpoch[] epochs;

  /** When the cycle starts. An epoch before that has its level as its rate. */
  private final double delay;

  // For each epoch: the requests before it, and the number of its first step.
  private final double[] totals;
  private final long[] firstSteps;

  // And where the cycle stands when it starts: its step, and its requests at the epoch's level.
  private final long[] cycleSteps;
  private final double[] cycleTotals;

  private RateCurve(RateCycle cycle, List<RateEpoch> list, double delay) {
    this.cycle = cycle;
    this.delay = delay;
    epochs = list.toArray(RateEpoch[]::new);
    totals = new double[epochs.length];
    firstSteps = new long[epochs.length];
    cycleSteps = new long[epochs.length];
    cycleTotals = new double[epochs.length];
    for (int i = 1; i < epochs.length; i++) {
      double start = epochs[i].start();
      totals[i] = dueBefore(i - 1, start);
      double inCycle = Math.max(0, start - delay);
      cycleSteps[i] = cycle.stepAt(inCycle);
      cycleTotals[i] = cycle.dueBefore(inCycle, epochs[i].level());
      long lastBefore = cycleSteps[i] - (cycle.startOf(cycleSteps[i]) < inCycle ? 0 : 1);
      long changes = isFlat(i - 1) ? 0 : Math.max(0, lastBefore - cycleSteps[i - 1]);
      firstSteps[i] = firstSteps[i - 1] + 1 + changes;
    }
  }

  public static RateCurve of(Workload workload, Scenario scenario) {
    if (workload.rate() instanceof Rate.Following following) {
      Workload followed = scenario.workload(following.leader());
      RateCurve leader = of(followed, scenario);
      Arrivals all = new AgedRate(followed, scenario).past().before(leader);
      return leader.following(all, following.after());
    }
    return new AgedRate(workload, scenario).run(scenario.duration());
  }

  /** {@code startOfWeek} is the seconds since Monday began, at time zero. */
  public static RateCurve of(Rate rate, double startOfWeek, double duration) {
    if (rate instanceof Rate.Limited limited) {
      return of(limited.rate(), startOfWeek, duration).endingAfter(limited.requests());
    }
    Rate.Shaped shaped =
        rate instanceof Rate.Plain plain
            ? new Rate.Shaped(plain, List.of(), List.of(), Optional.empty())
            : (Rate.Shaped) rate;
    List<PeriodicSteps> patterns = new ArrayList<>();
    List<Rate.Point> levels = shaped.base().points();
    if (!(shaped.base() instanceof Rate.Steps)) {
      double period = shaped.base() instanceof Rate.Daily ? PeriodicSteps.DAY : PeriodicSteps.WEEK;
      patterns.add(PeriodicSteps.ofLines(levels, period, startOfWeek % period));
      levels = Rate.constant(1).points();
    }
    if (!shaped.weekdays().isEmpty()) {
      patterns.add(PeriodicSteps.ofWeekdays(shaped.weekdays(), startOfWeek));
    }
    shaped.bursts().forEach(burst -> patterns.add(PeriodicSteps.ofBurst(burst)));
    // Query plans look to the next horizon, and key models a day ahead.
    double reach = Math.max(Horizon.after(Math.nextDown(duration)), duration + PeriodicSteps.DAY);
    return new RateCurve(
        new RateCycle(patterns, reach), RateEpoch.of(levels, shaped.growth(), duration, reach), 0);
  }

  /**
   * These steps so many seconds later, and until then those by which {@code all} led up to them.
   */
  public RateCurve following(Arrivals all, double after) {
    List<RateEpoch> later = new ArrayList<>(RateEpoch.sampled(all.later(after), after));
    for (RateEpoch epoch : epochs) {
      later.add(new RateEpoch(epoch.start() + after, epoch.level(), epoch.scale()));
    }
    return new RateCurve(cycle, later, delay + after);
  }

  private RateCurve endingAfter(double requests) {
    double end = timeOf(requests);
    if (end == Double.POSITIVE_INFINITY) {
      return this;
    }
    List<RateEpoch> before = new ArrayList<>(List.of(epochs));
    before.removeIf(epoch -> epoch.start() >= end);
    before.add(new RateEpoch(end, 0, 0));
    RateCurve curve = new RateCurve(cycle, before, delay);
    curve.totals[before.size() - 1] = requests; // without the rounding of its time
    return curve;
  }

  /** The steps are numbered from 0, on through the repeats. */
  public double rateOf(long step) {
    int i = epochOf(step);
    return isFlat(i)
        ? flatRate(i)
        : epochs[i].scale() * cycle.rateOf(cycleSteps[i] + step - firstSteps[i], epochs[i].level());
  }

  /** Infinite if there is no such step. */
  public double startOf(long step) {
    int i = epochOf(step);
    if (step == firstSteps[i]) {
      return epochs[i].start();
    }
    return isFlat(i)
        ? Double.POSITIVE_INFINITY
        : Math.max(epochs[i].start(), delay + cycle.startOf(cycleSteps[i] + step - firstSteps[i]));
  }

  @Override
  public double dueBefore(double time) {
    return time <= 0
        ? 0
        : dueBefore(Bisection.floor(epochs.length, i -> epochs[i].start(), time), time);
  }

  private double dueBefore(int i, double time) {
    RateEpoch epoch = epochs[i];
    double since =
        isFlat(i)
            ? flatRate(i) * (time - epoch.start())
            : epoch.scale() * (cycle.dueBefore(time - delay, epoch.level()) - cycleTotals[i]);
    return totals[i] + since;
  }

  @Override
  public double timeOf(double ordinal) {
    if (ordinal == Double.POSITIVE_INFINITY) {
      return ordinal;
    }
    double request = Math.max(0, ordinal);
    int i = Bisection.floor(totals.length, each -> totals[each], request);
    RateEpoch epoch = epochs[i];
    double rest = request - totals[i];
    if (isFlat(i)) {
      double rate = flatRate(i);
      return rate == 0 ? Double.POSITIVE_INFINITY : epoch.start() + rest / rate;
    }
    return Math.max(
        epoch.start(), delay + cycle.timeOf(cycleTotals[i] + rest / epoch.scale(), epoch.level()));
  }

  private int epochOf(long step) {
    return Bisection.floor(epochs.length, i -> (double) firstSteps[i], (double) step);
  }

  private boolean isFlat(int epoch) {
    return cycle.isFlat() || epochs[epoch].scale() == 0 || epochs[epoch].start() < delay;
  }

  private double flatRate(int epoch) {
    double level = epochs[epoch].level();
    return epochs[epoch].scale() * (epochs[epoch].start() < delay ? level : cycle.rateOf(0, level));
  }
}
