package regionsim.keys.model;

import java.util.List;

/** Numbers from {@code low} to {@code high}, both included, that have a share evenly. */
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

  /** From {@code low} to {@code high} evenly, parted at zero. */
  static List<Stratum> even(long low, long high) {
    if (low >= 0 || high < 0) {
      return List.of(new Stratum(low, high, 1));
    }
    double negative = -(double) low / ((double) high - (double) low + 1);
    return List.of(new Stratum(low, -1, negative), new Stratum(0, high, 1 - negative));
  }
}
