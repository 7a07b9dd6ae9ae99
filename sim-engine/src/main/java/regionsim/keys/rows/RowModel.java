package regionsim.keys.rows;

import java.util.random.RandomGenerator;

/** The rows of one operation's requests. It is for one thread. */
public interface RowModel {
  Row draw(double ordinal, RandomGenerator random);

  /** This operation's requests to a row, which may have been drawn from any model. */
  RowHits hits(Row row);

  /** Whether a row's place in the order of keys can say anything about its requests. */
  boolean isOrdered();

  /**
   * The share of its rows that it knows. It is below 1 only for a trace that is too long to hold.
   */
  default double coverage() {
    return 1;
  }

  /** Whether its own count of overwrites includes those by the other's requests. */
  default boolean countsOverwritesBy(RowModel other) {
    return equals(other);
  }
}
