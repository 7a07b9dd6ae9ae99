package regionsim.store;

import regionsim.keys.RangeKeys;
import regionsim.keys.Span;

/**
 * The accepted writes of one source to one key range, out of a span of its workload's requests.
 *
 * @param purged how many of them are deletes whose markers are gone
 */
public record SourceWrites(double count, Span span, double purged) {
  public static final SourceWrites NONE = new SourceWrites(0, new Span(0, 0), 0);

  /** Ordinals are sums of floating-point products, so they are compared with this slack. */
  private static final double SLACK = 0.01;

  boolean allBefore(double ordinal) {
    return count == 0 || (ordinal > 0 && span.to() <= ordinal + SLACK);
  }

  boolean anyBefore(double ordinal) {
    return count > 0 && span.from() + SLACK < ordinal;
  }

  /** The span without the requests at its ends that only rounding has put in it. */
  public Span inner() {
    return span.length() > 1 ? new Span(span.from() + SLACK, span.to() - SLACK) : span;
  }

  /**
   * The share of the writes from the ordinal on, if they fall on the range as {@code keys} says.
   */
  public double shareSince(double ordinal, RangeKeys keys) {
    if (allBefore(ordinal) || !anyBefore(ordinal)) {
      return allBefore(ordinal) ? 0 : 1;
    }
    double all = keys.requests(span);
    return all > 0
        ? keys.requests(new Span(ordinal, span.to())) / all
        : (span.to() - ordinal) / span.length();
  }

  /** The writes from the ordinal on. */
  SourceWrites since(double ordinal, RangeKeys keys) {
    if (allBefore(ordinal)) {
      return NONE;
    }
    return anyBefore(ordinal) ? part(keys, keys, new Span(ordinal, span.to()), 1) : this;
  }

  /** The writes before the ordinal. */
  SourceWrites before(double ordinal, RangeKeys keys) {
    if (allBefore(ordinal)) {
      return this;
    }
    return anyBefore(ordinal) ? part(keys, keys, new Span(span.from(), ordinal), 0) : NONE;
  }

  /**
   * The writes that fall in a part of the range during a part of the span.
   *
   * @param ifUnknown the share to take if no request of the span falls in the range
   */
  SourceWrites part(RangeKeys whole, RangeKeys part, Span during, double ifUnknown) {
    double all = count == 0 ? 0 : whole.requests(span);
    double share = all > 0 ? Math.min(1, part.requests(during) / all) : ifUnknown;
    return count * share > 0
        ? new SourceWrites(count * share, all > 0 ? part.trim(during) : during, purged * share)
        : NONE;
  }
}
