package regionsim.keys.model;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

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

  private static final int PROBES = 64;

  double seconds(double ordinal) {
    return Math.min(duration, timeOf.applyAsDouble(Math.max(0, Math.min(ordinal, requests - 1.0))));
  }

  /** Whether the requests are evenly spaced, as far as some irregular probes can tell. */
  boolean isSteady() {
    return IntStream.range(1, PROBES)
        .mapToDouble(i -> Math.sqrt(i / (double) PROBES))
        .allMatch(
            part ->
                Math.abs(dueBefore.applyAsDouble(part * duration) - part * (double) requests) < 2);
  }

  /** For how many milliseconds the rate can be taken to stay the same. */
  double steadyMillis() {
    return 1000 * Math.min(3600, duration / PROBES);
  }

  long millis(double ordinal) {
    return startMillis + (long) (seconds(ordinal) * 1000 + SLACK);
  }

  /** The first request that is due at the instant or later. */
  public double firstAt(double millis) {
    return Math.max(0, Math.ceil(dueBefore.applyAsDouble((millis - startMillis - SLACK) / 1000)));
  }
}
