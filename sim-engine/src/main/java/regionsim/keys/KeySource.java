package regionsim.keys;

import regionsim.keys.rows.RowModel;

/** Where one operation's requests fall in the key space, as the ordinal of the request rises. */
public interface KeySource {
  /** Whether the keys depend on the ordinal, so that a range's share can change during a run. */
  boolean moves();

  /** Whether a range can have a {@link DutyCycle}. */
  default boolean turns() {
    return false;
  }

  /** The same keys, followed event by event wherever one turn has at least so many requests. */
  default KeySource following(double burst) {
    return this;
  }

  /** Whether the run has too many turns of so many requests for {@link #following} to hold. */
  default boolean cannotFollow(double burst) {
    return false;
  }

  /** The same model with {@link #rows} of its own, since those serve one thread at a time. */
  default KeySource forAnotherRun() {
    throw new UnsupportedOperationException("only a template's model is shared");
  }

  /** The keys as they would be if their fields always had the values of this moment. */
  default KeySource asAt(double ordinal) {
    return this;
  }

  /** The mean length of the rowkeys, in bytes. */
  double meanLength();

  /** The length by which requests are sized: the mean of the first day, however long the run is. */
  default double rowLength() {
    return meanLength();
  }

  /** The mean length of the keys that some requests put in a range, which sizes their file. */
  default double rowLength(Span span, RangeKeys range) {
    return rowLength();
  }

  /** Its requests row by row, for what they share with those of other sources. */
  RowModel rows();

  /** The requests that fall in one range. Each region asks once and keeps the answer. */
  RangeKeys in(KeyRange range);
}
