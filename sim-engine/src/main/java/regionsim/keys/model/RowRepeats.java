package regionsim.keys.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import regionsim.keys.space.Overwrites;
import regionsim.keys.space.RowWeights;
import regionsim.keys.space.Survival;

/**
 * Works out how many writes are overwritten. Requests can share a row only while the key's rising
 * parts stay the same, so a span is judged in intervals between their changes.
 */
public final class RowRepeats {
  /** With fewer intervals than this in a span, it matters that the first and last are partial. */
  private static final int FEW_INTERVALS = 32;

  /** A varying rate is sampled in so many windows, each one part in {@code WINDOW} of the span. */
  private static final int WINDOWS = 16;

  private static final int WINDOW = 1024;

  /** A rate that keeps within this share of its mean counts as steady. */
  private static final double STEADY = 0.05;

  private final ChangeInterval[] intervals;

  /** The intervals of time whose values never recur. */
  private final ChangeInterval[] ofTime;

  private final @Nullable RecentRows recent;

  RowRepeats(List<ChangeInterval> intervals, @Nullable RecentRows recent) {
    this.intervals = intervals.toArray(new ChangeInterval[0]);
    this.ofTime =
        intervals.stream()
            .filter(interval -> interval.timed() && interval.cycle() == Double.MAX_VALUE)
            .toArray(ChangeInterval[]::new);
    this.recent = recent;
  }

  /** The survival in a span with {@code accepted} writes per request and so many versions a row. */
  public Survival survival(double start, double end, double accepted, int versions) {
    return new Survival() {
      @Override
      public double[] pieces(double from, double to) {
        return RowRepeats.this.pieces(from, to);
      }

      @Override
      public DoubleUnaryOperator kept(double from, double to, int lag) {
        if (recent == null) {
          return spansRates(from, to)
              ? sampled(from, to, accepted, versions)
              : even(from, to, accepted, versions);
        }
        // Requests of other lags reach the same rows at other times in the span.
        double count = intervals(start, end);
        Overwrites overwrites = new Overwrites((end - start) / count, accepted, versions);
        double added = recent.added(start, end) / count;
        RowWeights rows =
            count > 1
                ? recent.rows(added, lag, 0, added)
                : recent.rows(added, lag, recent.added(to, end), recent.added(from, end));
        return weight -> rows.mean(own -> overwrites.applyAsDouble(own * weight));
      }
    };
  }

  private Overwrites even(double from, double to, double accepted, int versions) {
    return new Overwrites((to - from) / intervals(from, to), accepted, versions);
  }

  /** Whether the intervals are short in a span so long that the rate may vary within it. */
  private boolean spansRates(double from, double to) {
    for (ChangeInterval interval : ofTime) {
      double count = interval.count(from, to);
      if (count > FEW_INTERVALS * WINDOW) {
        return true;
      }
    }
    return false;
  }

  /** Averages short windows, placed irregularly so as not to fall in step with the days. */
  private DoubleUnaryOperator sampled(double from, double to, double accepted, int versions) {
    Overwrites overall = even(from, to, accepted, versions);
    List<Overwrites> windows = new ArrayList<>();
    return weight -> {
      if (overall.isRare(weight)) {
        return overall.applyAsDouble(weight);
      }
      if (windows.isEmpty()) {
        windows.addAll(windows(from, to, accepted, versions));
      }
      double sum = 0;
      for (Overwrites window : windows) {
        sum += window.applyAsDouble(weight);
      }
      return sum / windows.size();
    };
  }

  /** Where all windows have the rate of the whole span, that stands for them. */
  private List<Overwrites> windows(double from, double to, double accepted, int versions) {
    List<Overwrites> windows = new ArrayList<>();
    double length = (to - from) / WINDOW;
    double mean = intervals(from, to) / WINDOW;
    boolean steady = true;
    for (int i = 0; i < WINDOWS; i++) {
      double place = (i + (i * i * Math.sqrt(2) + 0.5) % 1) / WINDOWS;
      double start = from + place * (to - from - length);
      double count = intervals(start, start + length);
      steady &= Math.abs(count - mean) <= STEADY * mean + 2;
      windows.add(new Overwrites(length / count, accepted, versions));
    }
    return steady ? List.of(even(from, to, accepted, versions)) : windows;
  }

  /** How many different values the rising parts take together. */
  private double intervals(double from, double to) {
    double finest = 1;
    double fresh = 1;
    double cycles = 1;
    for (ChangeInterval interval : intervals) {
      double count = interval.count(from, to);
      finest = Math.max(finest, count);
      if (count > interval.cycle()) {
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
      if (count > 1 && count < FEW_INTERVALS && count <= interval.cycle()) {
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
