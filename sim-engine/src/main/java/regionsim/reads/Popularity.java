package regionsim.reads;

import org.jspecify.annotations.Nullable;
import regionsim.keys.RangeKeys;
import regionsim.keys.Span;

/** How often a stream of queries repeats itself. Null keys mean that it never does. */
public record Popularity(@Nullable RangeKeys keys, Span span) {
  /** How many of so many queries differ. */
  public double distinct(double queries) {
    return keys == null || queries <= 1 ? queries : keys.surviving(span, queries, 1);
  }

  /** The chance that the next query differs from so many before it. */
  public double chanceOfNew(double queries) {
    double more = 1 + queries / 10;
    return keys == null
        ? 1
        : Math.max(0, Math.min(1, (distinct(queries + more) - distinct(queries)) / more));
  }
}
