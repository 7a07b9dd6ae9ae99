package regionsim.keys;

/** A value that each request draws once, however often its rowkeys name it. */
public sealed interface Field {
  /** {@code first}, {@code first + 1}, and so on; each workload counts for itself. */
  record Sequence(long first) implements Field {}

  /** Both ends are included. */
  record Uniform(long low, long high) implements Field {}

  /** From 0, the hottest, to {@code count - 1}. */
  record Zipf(long count, double exponent) implements Field {}
}
