package regionsim.keys.rows;

/** When one operation's requests go to one row. Times are that operation's ordinals. */
public interface RowHits {
  RowHits NONE = (from, to) -> 0;

  /** How many requests are expected, from one ordinal up to but not including another. */
  double between(double from, double to);

  /**
   * The same, where {@code from} is the moment of the row's own request. A trace knows the order of
   * its requests more exactly than their times say.
   */
  default double afterOwn(double from, double to) {
    return between(from, to);
  }

  /**
   * The chance that a request which could go to the row does: 1 if it is sure, and 0 if it is small
   * or unknown.
   */
  default double chance() {
    return 0;
  }
}
