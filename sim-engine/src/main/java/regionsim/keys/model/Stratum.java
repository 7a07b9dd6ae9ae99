package regionsim.keys.model;

import java.util.List;

/** The numbers from {@code low} to {@code high}, both included, which divide a share equally. */
public record Stratum(long low, long high, double share) {
  double count() {
    return (double) (high - low) + 1;
  }

  long middle() {
    return low + (high - low) / 2;
  }

  double each() {
    return share / count();
  }

  Stratum slice(long from, long to) {
    return new Stratum(from, to, each() * ((double) (to - from) + 1));
  }

  /** Equally likely numbers, in two strata if they have both signs. */
  static List<Stratum> even(long low, long high) {
    if (low >= 0 || high < 0) {
      return List.of(new Stratum(low, high, 1));
    }
    double negative = -(double) low / ((double) high - (double) low + 1);
    return List.of(new Stratum(low, -1, negative), new Stratum(0, high, 1 - negative));
  }
}
