package regionsim.keys.space;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A share that changes in steps from point 0 on. The last step holds for ever. */
public sealed class StepFunction permits RepeatedSteps {
  public static final StepFunction ZERO = new Builder().add(0, 0).build();
  public static final StepFunction ONE = new Builder().add(0, 1).build();

  /** A share within this of 0 or 1 counts as none or all, so that stragglers do not matter. */
  private static final double STRAGGLERS = 0.02;

  private final double[] starts;
  private final double[] values;
  private final double[] sums;

  StepFunction(double[] starts, double[] values) {
    this.starts = starts;
    this.values = values;
    sums = new double[starts.length];
    for (int i = 1; i < starts.length; i++) {
      sums[i] = sums[i - 1] + values[i - 1] * (starts[i] - starts[i - 1]);
    }
  }

  public double at(double point) {
    return values[step(point)];
  }

  public double nextChange(double point) {
    return end(step(point));
  }

  /** The integral between two points. */
  public double sum(double from, double to) {
    int first = step(from);
    int last = step(to);
    if (first == last) {
      return values[first] * (to - from);
    }
    return values[first] * (end(first) - from)
        + (sums[last] - sums[first + 1])
        + values[last] * (to - starts[last]);
  }

  /** The first point from this one on with a share; infinite if there is none. */
  public double firstAboveZero(double point) {
    return at(point) > 0 ? point : nextChange(point);
  }

  /** The last point up to this one with a share; 0 if there is none. */
  public double lastAboveZero(double point) {
    return at(point) > 0 ? point : starts[step(point)];
  }

  /** Whether it goes from all to nothing, or from nothing to all, and never turns back. */
  public boolean crossesOnce() {
    long crossings =
        IntStream.range(1, values.length)
            .filter(i -> (values[i - 1] < 0.5) != (values[i] < 0.5))
            .count();
    return crossings == 1 && Math.abs(values[0] - values[values.length - 1]) >= 1 - STRAGGLERS;
  }

  /** Mixes two functions: this share of {@code one}, and the rest of {@code other}. */
  public StepFunction blend(StepFunction one, StepFunction other) {
    List<StepFunction> changing =
        Stream.of(this, one, other).filter(f -> f.values.length > 1).toList();
    if (!changing.isEmpty() && changing.stream().allMatch(RepeatedSteps.class::isInstance)) {
      return ((RepeatedSteps) changing.get(0))
          .repeating(onePass().blend(one.onePass(), other.onePass()));
    }
    Builder blend = new Builder();
    for (double point = 0; point < Double.POSITIVE_INFINITY; ) {
      double share = at(point);
      blend.add(point, share * one.at(point) + (1 - share) * other.at(point));
      point = Math.min(nextChange(point), Math.min(one.nextChange(point), other.nextChange(point)));
    }
    return blend.build();
  }

  private StepFunction onePass() {
    return this instanceof RepeatedSteps repeated ? repeated.pass : this;
  }

  /** Maps positions to ordinals, with one pass stretched over so many requests. */
  public StepFunction stretched(double length) {
    return new StepFunction(Arrays.stream(starts).map(start -> start * length).toArray(), values);
  }

  /** Maps positions to ordinals in each pass. The {@code past} ordinals get the mean. */
  public StepFunction repeated(double past, double length, int passes) {
    return values.length == 1 ? this : new RepeatedSteps(starts, values, past, length, passes);
  }

  private int step(double point) {
    int found = Arrays.binarySearch(starts, point);
    return found >= 0 ? found : Math.max(0, -found - 2);
  }

  private double end(int step) {
    return step + 1 < starts.length ? starts[step + 1] : Double.POSITIVE_INFINITY;
  }

  /** Takes steps in order, and leaves out those that change nothing. */
  public static final class Builder {
    private final DoubleStream.Builder starts = DoubleStream.builder();
    private final DoubleStream.Builder values = DoubleStream.builder();
    private double last = -1;

    public Builder add(double start, double value) {
      if (Math.abs(value - last) > 1e-12 * value) {
        starts.add(start);
        values.add(value);
        last = value;
      }
      return this;
    }

    public StepFunction build() {
      return new StepFunction(starts.build().toArray(), values.build().toArray());
    }
  }
}
