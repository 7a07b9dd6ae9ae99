package regionsim.keys.rows;

import regionsim.keys.model.RequestSchedule;
import regionsim.keys.model.RisingVariable;
import regionsim.keys.model.ZipfDomain;

/** Finds the requests at which a rising variable takes some values. */
record RisingValues(RisingVariable variable, RequestSchedule schedule) {
  /** The ranks behind the newest row are taken in stretches that grow by this factor. */
  private static final int RANK_GROWTH = 3;

  /** Whether a request's value follows from its ordinal, without chance. */
  boolean isSure() {
    return !(variable instanceof RisingVariable.Newest);
  }

  /** The least value that the requests from an ordinal on can have. */
  long least(double from) {
    return variable.at(schedule, (long) from)
        - (variable instanceof RisingVariable.Newest newest ? newest.ranks().last() : 0);
  }

  /** The greatest value that the requests before an ordinal can have. */
  long greatest(double to) {
    return variable.at(schedule, (long) to - 1);
  }

  /** The first request whose value, or whose newest row, is at least this. */
  double firstReaching(long value) {
    if (variable instanceof RisingVariable.Counter counter) {
      return (double) value - (double) counter.first();
    }
    if (variable instanceof RisingVariable.Newest newest) {
      return schedule.firstAt(
          (double) schedule.startMillis()
              + 1000 * ((double) value - (double) newest.ranks().last()) / newest.perSecond());
    }
    if (variable instanceof RisingVariable.Snowflake ids) {
      return schedule.firstAt((double) ids.millisOf(value));
    }
    return schedule.firstAt((double) value);
  }

  /**
   * The requests that have a value from {@code low} to {@code high}, for a variable that is sure.
   */
  Ordinals having(long low, long high) {
    double first = firstReaching(low);
    if (variable instanceof RisingVariable.Snowflake ids && low == high) {
      // Ids are out of order within their millisecond.
      double end = schedule.firstAt((double) ids.millisOf(low) + 1);
      while (first < end && ids.at(schedule, (long) first) != low) {
        first++;
      }
      return new Ordinals(first, Math.min(end, first + 1));
    }
    return new Ordinals(first, firstReaching(high + 1));
  }

  /** The requests from one ordinal up to but not including another. */
  record Ordinals(double from, double to) {}

  /** How many of the requests between two ordinals are expected to have one of the values. */
  double count(EqualValues.Runs values, double from, double to) {
    long first = variable.at(schedule, (long) from);
    long last = variable.at(schedule, (long) to - 1);
    if (variable instanceof RisingVariable.Newest newest) {
      return values.measure(
          first - newest.ranks().last(),
          last,
          (low, high) -> reachingBack(newest.ranks(), low, high, first, last, from, to));
    }
    return values.measure(
        first,
        Math.max(first, last),
        (low, high) -> {
          Ordinals having = having(low, high);
          return Math.max(0, Math.min(to, having.to) - Math.max(from, having.from));
        });
  }

  /** About how many runs of this length the requests between two ordinals go through. */
  double runs(EqualValues.Runs like, double from, double to) {
    double values =
        (double) (variable.at(schedule, (long) to - 1) - variable.at(schedule, (long) from))
            + (variable instanceof RisingVariable.Newest newest
                ? Math.min(newest.ranks().count(), to - from) / 2
                : 0);
    return Math.min(to - from, values / (double) (like.high() - like.low() + 1) + 1);
  }

  /**
   * The requests that reach back to some rows, while the newest goes from {@code first} to {@code
   * last}.
   */
  private double reachingBack(
      ZipfDomain ranks, long low, long high, long first, long last, double from, double to) {
    double count = 0;
    long end = Math.min(last, high + ranks.last());
    long newest = Math.max(first, low);
    double reached = newest <= end ? firstReaching(newest) : 0;
    while (newest <= end) {
      long edge = newest <= high ? low : high + 1;
      long until =
          Math.min(
              newest <= high ? Math.min(end, high) : end,
              newest + (RANK_GROWTH - 1) * (newest - edge));
      double passed = firstReaching(until + 1);
      double requests = Math.min(to, passed) - Math.max(from, reached);
      long middle = newest + (until - newest) / 2;
      // Whichever is longer, the stretch of newest rows or the run of wanted ones, is summed
      // exactly.
      double share =
          until - newest > high - low
              ? share(ranks, newest - (low + high) / 2, until - (low + high) / 2)
                  * (double) (high - low + 1)
                  / (double) (until - newest + 1)
              : share(ranks, middle - high, middle - low);
      count += Math.max(0, requests) * share;
      newest = until + 1;
      reached = passed;
    }
    return count;
  }

  private static double share(ZipfDomain ranks, long nearest, long farthest) {
    return nearest > ranks.last() || farthest < 0
        ? 0
        : ranks.share(Math.max(0, nearest), Math.min(ranks.last(), farthest));
  }
}
