package regionsim.keys;

import org.jspecify.annotations.Nullable;

/** The part of a {@link KeySource} that falls in one key range. */
public interface RangeKeys {
  /** A number of versions under which every write survives, so that a quantile divides requests. */
  int ALL_VERSIONS = Integer.MAX_VALUE;

  /** The share of requests that falls in the range, from this ordinal until the next change. */
  double share(double ordinal);

  /** How that share comes and goes meanwhile, too quickly to follow; null if it does not. */
  default @Nullable DutyCycle dutyCycle(double ordinal) {
    return null;
  }

  /** The next ordinal, above this one, at which the share may differ; infinite if there is none. */
  double nextChange(double ordinal);

  /** How many of the span's requests fall in the range: the integral of the share. */
  double requests(Span span);

  /** The span without the requests at either end that cannot fall in the range. */
  Span trim(Span span);

  /**
   * How many of {@code writes} writes to the range, spread over the span, remain when each row
   * keeps at most {@code versions} of them. With one version this counts the distinct rows.
   */
  double surviving(Span span, double writes, int versions);

  /** The key with the given fraction of those surviving writes below it. */
  RowKey quantile(Span span, double writes, int versions, double fraction);

  /** A quantile that may be further off, but moves by one row when the fraction does. */
  default RowKey smoothQuantile(Span span, double writes, int versions, double fraction) {
    return quantile(span, writes, versions, fraction);
  }
}
