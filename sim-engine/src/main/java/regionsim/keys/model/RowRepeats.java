package regionsim.keys.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.util.ArithmeticUtils;
import org.jspecify.annotations.Nullable;
import regionsim.keys.space.Overwrites;
import regionsim.keys.space.Survival;

/**
 * Works out how many writes are overwritten. Requests can share a row only while the key's rising
 * parts stay the same, so a span is judged in intervals between their changes.
 */
public final class RowRepeats {
  /** With fewer intervals than this in a span, it matters that the first and last are partial. */
  private static final int FEW_INTERVALS = 32;

  /** Where the rate varies, a span is cut into up to so many windows, of which some are sampled. */
  private static final int MOST_WINDOWS = 1024;

  private static final int SAMPLED = 48;

  /** A rate counts as steady if it is within this share of its mean at so many probes. */
  private static final double STEADY = 0.05;

  private static final int PROBES = 6;

  private final ChangeInterval[] intervals;

  /** The intervals that follow the time. */
  private final ChangeInterval[] ofTime;

  private final @Nullable RecentRows recent;

  RowRepeats(List<ChangeInterval> intervals, @Nullable RecentRows recent) {
    this.intervals = joinCycles(intervals).toArray(new ChangeInterval[0]);
    this.ofTime =
        intervals.stream()
            .filter(interval -> interval.timed() && !interval.hashed())
            .toArray(ChangeInterval[]::new);
    this.recent = recent;
  }

  /**
   * Parts that change together and come round again, as two remainders of one id, are one cycle.
   */
  private static List<ChangeInterval> joinCycles(List<ChangeInterval> all) {
    List<ChangeInterval> joined = new ArrayList<>();
    for (ChangeInterval next : all) {
      ChangeInterval interval = next;
      for (ChangeInterval other : List.copyOf(joined)) {
        if (isCycle(next)
            && isCycle(other)
            && next.timed() == other.timed()
            && next.period() == other.period()) {
          long common = ArithmeticUtils.gcd((long) next.cycle(), (long) other.cycle());
          interval = next.repeatingAfter(next.cycle() * other.cycle() / (double) common);
          joined.remove(other);
        }
      }
      joined.add(interval);
    }
    return joined;
  }

  private static boolean isCycle(ChangeInterval interval) {
    return !interval.hashed()
        && interval.cycle() >= 1
        && interval.cycle() < (double) Long.MAX_VALUE;
  }

  /** The survival in a span with {@code accepted} writes per request and so many versions a row. */
  public Survival survival(double start, double end, double accepted, int versions) {
    CyclePasses passes =
        recent == null && intervals.length == 1 ? CyclePasses.of(intervals[0], start, end) : null;
    RecentSurvival recentSurvival =
        recent == null
            ? null
            : new RecentSurvival(
                recent, start, end, intervalsApart(recent, start, end), accepted, versions);
    return new Survival() {
      /** A latest field's many lags mostly ask for the same. */
      private double[] last = {Double.NaN};

      @Override
      public double[] pieces(double from, double to) {
        if (passes != null) {
          return passes.pieces(from, to);
        }
        if (last[0] != from || last[last.length - 1] != to) {
          last = RowRepeats.this.pieces(from, to);
        }
        return last;
      }

      @Override
      public DoubleUnaryOperator kept(double from, double to, int lag) {
        if (passes != null) {
          return new Overwrites(passes.requestsPerValue(from, to), accepted, versions);
        }
        if (recentSurvival == null) {
          ChangeInterval finest = finestAcrossRates(from, to);
          return finest != null
              ? sampled(finest, from, to, accepted, versions)
              : even(from, to, accepted, versions);
        }
        return recentSurvival.kept(from, to, lag);
      }
    };
  }

  /** By the time a value comes round again, requests for the newest rows have moved on. */
  private double intervalsApart(RecentRows latest, double from, double to) {
    double count = intervals(from, to);
    for (ChangeInterval interval : intervals) {
      double all = interval.count(from, to);
      if (all > count && all > interval.cycle()) {
        count += (all - count) * latest.renewed(latest.added(from, to) * count / all);
      }
    }
    return count;
  }

  private Overwrites even(double from, double to, double accepted, int versions) {
    return new Overwrites((to - from) / intervals(from, to), accepted, versions);
  }

  /** The shortest interval, if the span holds several that may differ in their rates. */
  private @Nullable ChangeInterval finestAcrossRates(double from, double to) {
    ChangeInterval finest = null;
    for (ChangeInterval interval : ofTime) {
      double count = interval.count(from, to);
      if (count > 1
          && count <= interval.cycle()
          && (finest == null || interval.period() < finest.period())) {

        finest = interval;
      }
    }
    return finest;
  }

  /** Averages some windows of whole intervals, each of which has a rate of its own. */
  private DoubleUnaryOperator sampled(
      ChangeInterval finest, double from, double to, double accepted, int versions) {
    Overwrites overall = even(from, to, accepted, versions);
    List<Window> windows = new ArrayList<>();
    return weight -> {
      if (overall.isRare(weight)) {
        return overall.applyAsDouble(weight);
      }
      if (windows.isEmpty()) {
        windows.addAll(
            isSteady(finest.schedule(), from, to)
                ? List.of(new Window(overall, 1))
                : windows(finest, from, to, accepted, versions));
      }
      double sum = 0;
      double total = 0;
      for (Window window : windows) {
        sum += window.weight * window.overwrites.applyAsDouble(weight);
        total += window.weight;
      }
      return total > 0 ? sum / total : overall.applyAsDouble(weight);
    };
  }

  /** A burst or a pause that the probes miss still shows, since it moves the mean. */
  static boolean isSteady(RequestSchedule schedule, double from, double to) {
    double length = (to - from) / MOST_WINDOWS;
    double mean = (schedule.seconds(to) - schedule.seconds(from)) / MOST_WINDOWS;
    for (int i = 0; i < PROBES; i++) {
      double start = from + place(i, PROBES) * (to - from - length);
      if (Math.abs(schedule.seconds(start + length) - schedule.seconds(start) - mean)
          > STEADY * mean) {
        return false;
      }
    }
    return true;
  }

  /** One of so many irregular places from 0 to 1, which do not fall in step with the days. */
  static double place(int index, int count) {
    return (index + (index * index * Math.sqrt(2) + 0.5) % 1) / count;
  }

  /** {@code weight} is in proportion to the requests that it stands for. */
  private record Window(Overwrites overwrites, double weight) {}

  /**
   * Half of the windows are placed by time and half by request, so that neither a quiet night nor a
   * burst is missed.
   */
  private List<Window> windows(
      ChangeInterval finest, double from, double to, double accepted, int versions) {
    double first = finest.index(from);
    double length = Math.ceil(finest.count(from, to) / MOST_WINDOWS);
    double all = Math.ceil(finest.count(from, to) / length);
    List<Window> windows = new ArrayList<>();
    for (int i = 0; i < Math.min(all, SAMPLED); i++) {
      double place = place(i, SAMPLED);
      double index =
          all <= SAMPLED
              ? i
              : Math.floor(
                  i % 2 == 0
                      ? place * all
                      : (finest.index(Math.floor(from + place * (to - from))) - first) / length);
      double start = Math.max(from, finest.start(first + index * length));
      double end = Math.min(to, finest.start(first + (index + 1) * length));
      double chance = all <= SAMPLED ? 1 : 1 / all + (end - start) / (to - from);
      if (end > start) {
        windows.add(new Window(even(start, end, accepted, versions), (end - start) / chance));
      }
    }
    return windows;
  }

  /** How many different values the rising parts take together. */
  private double intervals(double from, double to) {
    double finest = 1;
    double fresh = 1;
    double cycles = 1;
    for (ChangeInterval interval : intervals) {
      double count = interval.count(from, to);
      finest = Math.max(finest, count);
      if (interval.hashed()) {
        cycles *= Math.max(1, Cardinality.occupied(count, interval.cycle()));
      } else if (count > interval.cycle()) {
        cycles *= interval.cycle();
      } else {
        fresh = Math.max(fresh, count);
      }
    }
    return Math.min(finest, fresh * cycles);
  }

  private double[] pieces(double from, double to) {
    for (ChangeInterval interval : intervals) {
      double count = interval.period() > 1 ? interval.count(from, to) : 0;
      if (count > 1 && count < FEW_INTERVALS && count <= interval.cycle() && !interval.hashed()) {
        double first = interval.index(from);
        return DoubleStream.of(
                from, interval.start(first + 1), interval.start(first + count - 1), to)
            .filter(edge -> edge >= from && edge <= to)
            .distinct()
            .toArray();
      }
    }
    return new double[] {from, to};
  }
}
