package regionsim.observe;

import java.util.Arrays;
import java.util.Optional;
import regionsim.result.Blame;
import regionsim.result.Cause;

/** Sums delayed requests or seconds by cause, and keeps where each cause did the most at once. */
final class BlameTotals {
  private final double[] sums = new double[Cause.values().length];
  private final double[] largest = new double[sums.length];
  private final Blame[] places = new Blame[sums.length];

  void add(double amount, Origin origin) {
    int cause = origin.cause().ordinal();
    sums[cause] += amount;
    if (amount > largest[cause]) {
      largest[cause] = amount;
      places[cause] = origin.blame();
    }
  }

  double total() {
    return Arrays.stream(sums).sum();
  }

  Optional<Blame> worst() {
    int worst = 0;
    for (int cause = 1; cause < sums.length; cause++) {
      worst = sums[cause] > sums[worst] ? cause : worst;
    }
    return sums[worst] > 0 ? Optional.of(places[worst]) : Optional.empty();
  }

  void clear() {
    Arrays.fill(sums, 0);
    Arrays.fill(largest, 0);
  }
}
