package regionsim.keys.model;

/** A value that rises with the ordinal of the request. */
public sealed interface RisingVariable extends Variable {
  long at(RequestSchedule schedule, long ordinal);

  /** The time of the request, in epoch milliseconds. */
  record Time() implements RisingVariable {
    @Override
    public long at(RequestSchedule schedule, long ordinal) {
      return schedule.millis((double) ordinal);
    }
  }

  /** A sequence, which adds one for each request. */
  record Counter(long first) implements RisingVariable {
    @Override
    public long at(RequestSchedule schedule, long ordinal) {
      return first + ordinal;
    }
  }

  /** An id in Twitter's layout: milliseconds, then worker, then a count. */
  record Snowflake(long epochMillis, int workers) implements RisingVariable {
    public long millisOf(long id) {
      return (id >> 22) + epochMillis;
    }

    @Override
    public long at(RequestSchedule schedule, long ordinal) {
      long millis = schedule.millis((double) ordinal);
      long earlier = Math.max(0, ordinal - (long) schedule.firstAt((double) millis));
      long worker = ordinal % workers;
      return ((millis - epochMillis) << 22) | (worker << 12) | ((earlier / workers) & 0xfff);
    }
  }

  /** The number of the newest row, from which each request reaches back by a Zipf rank. */
  record Newest(ZipfDomain ranks, double perSecond) implements RisingVariable {
    @Override
    public long at(RequestSchedule schedule, long ordinal) {
      return ranks.last() + (long) (perSecond * schedule.seconds((double) ordinal));
    }
  }
}
