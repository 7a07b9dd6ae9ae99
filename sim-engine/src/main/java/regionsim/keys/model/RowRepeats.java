package regionsim.keys.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import regionsim.keys.space.Overwrites;
import regionsim.keys.space.RowWeights;
import regionsim.keys.space.Survival;

/** How a key's rising parts keep requests apart that would otherwise write the same row. */
public final class RowRepeats {
  /** With fewer ticks than this in a span, it matters that the first and last are incomplete. */
  private static final int FEW_TICKS = 32;

  /** A varying rate is sampled in so many windows, each one part in {@code WINDOW} of the span. */
  private static final int WINDOWS = 16;

  private static final int WINDOW = 1024;

  private final ChangeInterval[] ticks;

  /** The ticks of time that never come round again, if the rate varies. */
  private final ChangeInterval[] unsteady;

  private final @Nullable RecentRows recent;

  RowRepeats(List<ChangeInterval> ticks, @Nullable RecentRows recent) {
    this.ticks = ticks.toArray(new ChangeInterval[0]);
    this.unsteady =
        ticks.stream()
            .filter(tick -> tick.timed() && tick.cycle() == Double.MAX_VALUE)
            .filter(tick -> !tick.timeline().isSteady())
            .toArray(ChangeInterval[]::new);
    this.recent = recent;
  }

  /** For a span with {@code accepted} writes per request, of which a row keeps so many versions. */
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
        double count = ticks(start, end);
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
    return new Overwrites((to - from) / ticks(from, to), accepted, versions);
  }

  /** Whether rows last a moment of a span in which the rate, and so their writes, may vary. */
  private boolean spansRates(double from, double to) {
    for (ChangeInterval tick : unsteady) {
      double count = tick.count(from, to);
      if (count > FEW_TICKS * WINDOW && count * tick.period() > tick.timeline().steadyMillis()) {
        return true;
      }
    }
    return false;
  }

  /** The mean over short windows, placed irregularly so as not to fall in step with the days. */
  private DoubleUnaryOperator sampled(double from, double to, double accepted, int versions) {
    Overwrites overall = even(from, to, accepted, versions);
    List<Overwrites> windows = new ArrayList<>();
    return weight -> {
      if (overall.isRare(weight)) {
        return overall.applyAsDouble(weight);
      }
      for (int i = windows.size(); i < WINDOWS; i++) {
        double length = (to - from) / WINDOW;
        double place = (i + (i * i * Math.sqrt(2) + 0.5) % 1) / WINDOWS;
        double start = from + place * (to - from - length);
        windows.add(even(start, start + length, accepted, versions));
      }
      double sum = 0;
      for (Overwrites window : windows) {
        sum += window.applyAsDouble(weight);
      }
      return sum / WINDOWS;
    };
  }

  /** How many different values the rising parts take together. */
  private double ticks(double from, double to) {
    double finest = 1;
    double fresh = 1;
    double cycles = 1;
    for (ChangeInterval tick : ticks) {
      double count = tick.count(from, to);
      finest = Math.max(finest, count);
      if (count > tick.cycle()) {
        cycles *= tick.cycle();
      } else {
        fresh = Math.max(fresh, count);
      }
    }
    return Math.min(finest, fresh * cycles);
  }

  private double[] pieces(double from, double to) {
    for (ChangeInterval tick : ticks) {
      double count = tick.period() > 1 ? tick.count(from, to) : 0;
      if (count > 1 && count < FEW_TICKS && count <= tick.cycle()) {
        double first = tick.index(from);
        return DoubleStream.of(from, tick.start(first + 1), tick.start(first + count - 1), to)
            .filter(edge -> edge >= from && edge <= to)
            .distinct()
            .toArray();
      }
    }
    return new double[] {from, to};
  }
}
