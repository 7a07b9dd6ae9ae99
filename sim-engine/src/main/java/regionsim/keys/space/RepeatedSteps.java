package regionsim.keys.space;

import java.util.Arrays;

/**
 * A share that goes through the same steps in each pass of a trace. Only one pass is held, so any
 * number of them keeps every step. The ordinals before the first pass get the mean.
 */
final class RepeatedSteps extends StepFunction {
  /** By position, from 0 to 1. */
  final StepFunction pass;

  private final double[] starts;
  private final double[] values;
  private final double past;
  private final double length;
  private final int passes;
  private final double mean;

  RepeatedSteps(double[] starts, double[] values, double past, double length, int passes) {
    super(starts, values);
    pass = new StepFunction(starts, values);
    this.starts = starts;
    this.values = values;
    this.past = past;
    this.length = length;
    this.passes = passes;
    mean = pass.sum(0, 1);
  }

  /** Another pass, repeated as this one is. */
  StepFunction repeating(StepFunction other) {
    return other.repeated(past, length, passes);
  }

  @Override
  public double at(double point) {
    return value(step(point));
  }

  @Override
  public double nextChange(double point) {
    long step = step(point);
    long next = step + 1;
    // A pass may begin as the one before ended.
    return start(value(next) == value(step) ? next + 1 : next);
  }

  @Override
  public double sum(double from, double to) {
    long first = step(from);
    return first == step(to) ? value(first) * (to - from) : before(to) - before(from);
  }

  @Override
  public double lastAboveZero(double point) {
    long step = step(point);
    return value(step) > 0 ? point : start(step > 0 && value(step - 1) == 0 ? step - 1 : step);
  }

  private double before(double point) {
    if (point <= past) {
      return mean * point;
    }
    double position = (point - past) / length;
    double whole = Math.min(passes - 1, Math.floor(position));
    return mean * past + length * (whole * mean + pass.sum(0, position - whole));
  }

  /** The steps are numbered on through the passes, and the past is step -1. */
  private long step(double point) {
    if (point < past) {
      return past > 0 ? -1 : 0;
    }
    double position = (point - past) / length;
    long whole = (long) Math.min(passes - 1, position);
    int found = Arrays.binarySearch(starts, position - (double) whole);
    long step = whole * starts.length + (found >= 0 ? found : Math.max(0, -found - 2));
    // Rounding must not part a step from the ordinal at which it was said to start.
    while (start(step + 1) <= point && start(step + 1) < Double.POSITIVE_INFINITY) {
      step++;
    }
    while (step > 0 && start(step) > point) {
      step--;
    }
    return step;
  }

  private double start(long step) {
    long whole = step / starts.length;
    if (whole >= passes) {
      return Double.POSITIVE_INFINITY;
    }
    return step < 0 ? 0 : past + ((double) whole + starts[(int) (step % starts.length)]) * length;
  }

  private double value(long step) {
    return step < 0 ? mean : values[(int) (step % values.length)];
  }
}
