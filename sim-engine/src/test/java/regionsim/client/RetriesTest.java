package regionsim.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.clock.Clock;
import regionsim.settings.Settings;

class RetriesTest {
  private static final double RATE = 1000;

  /** The brute force follows each request through its pauses, until the region lets it in. */
  @ParameterizedTest
  @CsvSource({
    "0.25, SINGLE",
    "2, SINGLE",
    "13, ASYNC",
    "45, SINGLE",
    "140, SINGLE",
    "140, BATCH",
    "200, ASYNC"
  })
  void letsRequestsInWhenEachOfThemWouldGetIn(double outage, Backoff.Caller caller) {
    Backoff backoff = new Backoff(Settings.DEFAULTS, caller, 0.001);
    double[] admittedAt =
        IntStream.range(0, (int) (RATE * outage))
            .mapToDouble(request -> admittedAt((request + 0.5) / RATE, outage, backoff))
            .toArray();
    Clock clock = new Clock();
    Retries retries = new Retries(clock, backoff);
    double admitted = 0;

    while (clock.now() <= outage || !retries.isEmpty()) {
      double now = clock.now();
      boolean closed = now < outage;
      retries.route(closed ? RATE : 0, closed ? 0 : 1);
      double next = Math.min(retries.nextEdge(), closed ? outage : now + 1);
      admitted += retries.acceptedRate() * (next - now);
      clock.runUntil(next);

      assertThat(admitted)
          .isCloseTo(
              Arrays.stream(admittedAt).filter(time -> time < next).count(),
              within((double) backoff.retries()));
    }
    assertThat(admitted).isGreaterThan(0.9 * RATE * Math.min(outage, backoff.limit()));
    assertThat(retries.waiting().value()).isCloseTo(0, within(1e-6));
  }

  /** Infinite for a request that runs out of retries. */
  private static double admittedAt(double sent, double outage, Backoff backoff) {
    double time = sent;
    for (int retry = 0; time < outage && retry < backoff.retries(); retry++) {
      time += backoff.gap(retry);
    }
    return time < outage ? Double.POSITIVE_INFINITY : time;
  }
}
