package regionsim.keys.model;

/** A value that rises with the ordinal of the request. */
public sealed interface RisingVariable extends Variable {
  long at(RequestSchedule timeline, long ordinal);

  /** Epoch milliseconds. */
  record Time() implements RisingVariable {
    @Override
    public long at(RequestSchedule timeline, long ordinal) {
      return timeline.millis((double) ordinal);
    }
  }

  /** One more for each request. */
  record Counter(long first) implements RisingVariable {
    @Override
    public long at(RequestSchedule timeline, long ordinal) {
      return first + ordinal;
    }
  }

  /** Twitter's layout of an id. */
  record Snowflake(long epochMillis, int workers) implements RisingVariable {
    @Override
    public long at(RequestSchedule timeline, long ordinal) {
      long millis = timeline.millis((double) ordinal);
      long earlier = Math.max(0, ordinal - (long) timeline.firstAt((double) millis));
      long worker = ordinal % workers;
      return ((millis - epochMillis) << 22) | (worker << 12) | ((earlier / workers) & 0xfff);
    }
  }

  /** The newest of some rows, from which requests reach back by a rank. */
  record Newest(ZipfDomain ranks, double perSecond) implements RisingVariable {
    @Override
    public long at(RequestSchedule timeline, long ordinal) {
      return ranks.last() + (long) (perSecond * timeline.seconds((double) ordinal));
    }
  }
}
