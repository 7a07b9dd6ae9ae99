package regionsim.studies.check;

import java.util.stream.IntStream;
import java.util.stream.Stream;

/** From one second to another. */
public record TimeSpan(double from, double to) {
  public double length() {
    return to - from;
  }

  public double middle() {
    return (from + to) / 2;
  }

  /** The start is left out, so that spans that meet share no event. */
  boolean holds(double time) {
    return from < time && time <= to;
  }

  /** The part that both cover; its length is not positive if there is none. */
  public TimeSpan within(TimeSpan other) {
    return new TimeSpan(Math.max(from, other.from), Math.min(to, other.to));
  }

  public TimeSpan join(TimeSpan other) {
    return new TimeSpan(Math.min(from, other.from), Math.max(to, other.to));
  }

  /** So many equal parts, in order. */
  Stream<TimeSpan> parts(int count) {
    return IntStream.range(0, count)
        .mapToObj(
            i -> new TimeSpan(from + length() * i / count, from + length() * (i + 1) / count));
  }

  /** The same span on a clock whose zero is at that time. */
  TimeSpan since(double zero) {
    return new TimeSpan(from - zero, to - zero);
  }
}
