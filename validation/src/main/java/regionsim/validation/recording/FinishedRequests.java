package regionsim.validation.recording;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import regionsim.validation.load.Outcomes.Outcome;

/** The counts and latencies of those requests that ended within the run. */
final class FinishedRequests {
  final long done;
  final long failed;

  private final double[] latencies;

  FinishedRequests(List<Outcome> requests) {
    latencies =
        requests.stream()
            .mapToDouble(request -> request.end() - request.due())
            .filter(Double::isFinite)
            .sorted()
            .toArray();
    failed = requests.stream().filter(Outcome::failed).count();
    done = latencies.length - failed;
  }

  /** A quantile of their latency; null if none ended. */
  @Nullable BigDecimal millis(double quantile) {
    return latencies.length == 0
        ? null
        : rounded(1000 * latencies[(int) Math.ceil(quantile * latencies.length) - 1]);
  }

  static BigDecimal rounded(double value) {
    return BigDecimal.valueOf(value).setScale(4, RoundingMode.HALF_UP);
  }
}
