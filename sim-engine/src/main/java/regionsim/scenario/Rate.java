package regionsim.scenario;

import java.util.List;

/** Requests a second over time. */
public sealed interface Rate {
  /** A rate, and the second of the run or of the day at which it holds. */
  record Point(double at, double rate) {}

  /** Each rate holds until the next; before the first there is no load. Points ascend. */
  record Steps(List<Point> points) implements Rate {}

  /** Straight lines between times of day, round the clock. Points ascend. */
  record Daily(List<Point> points) implements Rate {}

  /** Ends after so many requests. */
  record Limited(Rate rate, double requests) implements Rate {}

  static Rate constant(double rate) {
    return new Steps(List.of(new Point(0, rate)));
  }
}
