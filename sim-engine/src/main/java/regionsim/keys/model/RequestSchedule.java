package regionsim.keys.model;

import java.util.function.DoubleUnaryOperator;

/**
 * When a run's requests are due.
 *
 * @param requests how many there are, at least one
 * @param timeOf from an ordinal to seconds into the run
 * @param dueBefore from seconds into the run to a number of requests
 */
public record RequestSchedule(
    long requests,
    double duration,
    long startMillis,
    DoubleUnaryOperator timeOf,
    DoubleUnaryOperator dueBefore) {

  /** Keeps a request that is due exactly on a millisecond from rounding into the one before. */
  private static final double SLACK = 1e-5;

  private static final double DAY = 86_400;

  /** A slow start must not make a part's values look few. */
  private static final double LEAST_IN_OPENING = 1 << 17;

  /** Ordinals up to this are exact as doubles. */
  public static final double MAX_REQUESTS = 0x1p52;

  /** The requests up to a day after the first of the run, whether or not the run lasts so long. */
  RequestSchedule opening() {
    double first = Math.max(0, timeOf.applyAsDouble(dueBefore.applyAsDouble(0)));
    double end = Double.isFinite(first) ? first + DAY : DAY;
    double farEnd = end + 3650 * DAY;
    double least = Math.min(LEAST_IN_OPENING, dueBefore.applyAsDouble(farEnd));
    double count = Math.ceil(Math.max(least, dueBefore.applyAsDouble(end)));
    return new RequestSchedule(
        (long) Math.max(1, Math.min(MAX_REQUESTS, count)), farEnd, startMillis, timeOf, dueBefore);
  }

  /** The requests before time zero, which wrote the existing data. */
  public double past() {
    return dueBefore.applyAsDouble(0);
  }

  public double seconds(double ordinal) {
    return Math.min(duration, timeOf.applyAsDouble(Math.max(0, Math.min(ordinal, requests - 1.0))));
  }

  /** The rate with which the run begins: the highest of its first second, minute and hour. */
  double openingRate() {
    double first = dueBefore.applyAsDouble(0);
    double start = timeOf.applyAsDouble(first);
    double rate = 0;
    for (double span = 3600; span > 0.5 && Double.isFinite(start); span /= 60) {
      rate = Math.max(rate, (dueBefore.applyAsDouble(start + span) - first) / span);
    }
    return rate;
  }

  long millis(double ordinal) {
    return startMillis + (long) (seconds(ordinal) * 1000 + SLACK);
  }

  /** The first request that is due at the instant or later. */
  public double firstAt(double millis) {
    return Math.max(0, Math.ceil(dueBefore.applyAsDouble((millis - startMillis - SLACK) / 1000)));
  }
}
