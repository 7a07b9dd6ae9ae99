package regionsim.store;

import java.util.function.DoublePredicate;
import regionsim.numeric.Bisection;

/** The timestamps of a file's oldest and newest cells: when they were sent, in epoch millis. */
record TimeRange(long min, long max) {
  /** What HBase reports for a file without cells. */
  static final TimeRange EMPTY = new TimeRange(0, Long.MAX_VALUE);

  /** The range of contents that are not empty, and that are known to lie within the bounds. */
  static TimeRange of(Store store, FileContents contents, TimeRange bounds) {
    long min = bounds.max;
    long max = bounds.min;
    for (int i = 0; i < contents.sources(); i++) {
      SourceWrites writes = contents.of(i);
      if (writes.count() > 0) {
        min = Math.min(min, bounds.last(store, i, sent -> !writes.anyBefore(sent)));
        max = Math.max(max, bounds.last(store, i, sent -> !writes.allBefore(sent)));
      }
    }
    return new TimeRange(Math.min(min, max), max);
  }

  /** The last millisecond at which the number of requests sent passes the test. */
  private long last(Store store, int source, DoublePredicate test) {
    return Bisection.last(
        min, max, millis -> test.test(store.sentBy(source, store.family.wallClock.time(millis))));
  }
}
