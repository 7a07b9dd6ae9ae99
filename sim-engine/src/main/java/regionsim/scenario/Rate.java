package regionsim.scenario;

import java.util.List;
import java.util.Optional;

/** Requests a second over time. */
public sealed interface Rate {
  /** A rate, and the second of the run, the day or the week at which it holds. */
  record Point(double at, double rate) {}

  /** A rate that is given by its points, which ascend. */
  sealed interface Plain extends Rate {
    List<Point> points();

    default Plain times(double factor) {
      List<Point> points =
          points().stream().map(point -> new Point(point.at, point.rate * factor)).toList();
      if (this instanceof Steps steps) {
        return new Steps(points, steps.meanOfRecording * factor);
      }
      return this instanceof Daily ? new Daily(points) : new Weekly(points);
    }
  }

  /**
   * Each rate holds until the next; before the first there is no load.
   *
   * @param meanOfRecording if they replay a recording that lasts the run, its mean rate; else 0
   */
  record Steps(@Override List<Point> points, double meanOfRecording) implements Plain {
    public Steps(List<Point> points) {
      this(points, 0);
    }

    public boolean isRecording() {
      return meanOfRecording > 0;
    }
  }

  /** Straight lines between times of day, round the clock. */
  record Daily(@Override List<Point> points) implements Plain {}

  /** Straight lines between times of the week, which starts on Monday. */
  record Weekly(@Override List<Point> points) implements Plain {}

  /**
   * A rate times the weekday's factor, then changed by each burst in turn, and all of that growing.
   *
   * @param weekdays seven factors from Monday, or none
   */
  record Shaped(Plain base, List<Double> weekdays, List<Burst> bursts, Optional<Growth> growth)
      implements Rate {}

  /**
   * For {@code length} in each period, a rate r becomes r * factor + rate.
   *
   * @param at when one of them starts
   */
  record Burst(double at, double every, double length, double factor, double rate) {}

  /** Growth by this share in each period, compounding all the while; negative for a decline. */
  record Growth(double share, double period) {
    public double factorAfter(double time) {
      return StrictMath.pow(1 + share, time / period);
    }
  }

  /** A rate that ends after so many requests. */
  record Limited(Rate rate, double requests) implements Rate {}

  /**
   * The requests of another workload, each so many seconds later and with the same number. Each
   * write goes to the row that the other's one put, increment or bulk load on its table wrote.
   *
   * @param share of the other's requests, those that are followed; the writes' weights hold it
   *     already
   */
  record Following(String leader, double after, double share) implements Rate {}

  /** The rate without its total of requests. */
  default Rate unlimited() {
    return this instanceof Limited limited ? limited.rate : this;
  }

  /** The rate for times beyond the run, in which a recording goes on at its mean. */
  default Rate unending() {
    if (this instanceof Limited limited) {
      return new Limited(limited.rate.unending(), limited.requests);
    } else if (this instanceof Shaped shaped) {
      return new Shaped(
          (Plain) shaped.base.unending(), shaped.weekdays, shaped.bursts, shaped.growth);
    }
    return this instanceof Steps steps && steps.isRecording()
        ? constant(steps.meanOfRecording)
        : this;
  }

  static Plain constant(double rate) {
    return new Steps(List.of(new Point(0, rate)));
  }
}
