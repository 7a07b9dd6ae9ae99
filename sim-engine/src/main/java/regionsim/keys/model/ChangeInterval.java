package regionsim.keys.model;

import regionsim.keys.template.Part;
import regionsim.keys.template.PartValue;

/**
 * How often a rising part changes: every {@code period} milliseconds if it is {@code timed}, or
 * else requests, counted from {@code phase}. It comes round again after {@code cycle} values.
 */
record ChangeInterval(
    RequestSchedule timeline, boolean timed, double period, double phase, double cycle) {
  /** Beyond the end of any run, in milliseconds or requests. */
  private static final long FAR = 1L << 46;

  static ChangeInterval of(Part leaf, RequestValues requests) {
    RequestSchedule timeline = requests.timeline;
    RisingVariable clock = (RisingVariable) requests.variable(leaf);
    long middle = timeline.requests() / 2;
    if (clock instanceof RisingVariable.Newest newest) {
      long row = newest.at(timeline, middle);
      double rows = Cardinality.grain(leaf, PartValue::of, row, row + FAR).count();
      double period = rows * 1000 / newest.perSecond();
      return new ChangeInterval(
          timeline, true, period, (double) timeline.startMillis(), Double.MAX_VALUE);
    }
    boolean timed = clock instanceof RisingVariable.Time;
    long from = timed ? timeline.millis((double) middle) : middle;
    Stratum grain =
        Cardinality.grain(
            leaf, n -> PartValue.of(timed ? n : clock.at(timeline, n)), from, from + FAR);
    double period = grain.count();
    // A part that never changes again has been the same for as long.
    double phase = grain.high() == from + FAR ? -1 : (double) grain.low();
    return new ChangeInterval(timeline, timed, period, phase, Double.MAX_VALUE);
  }

  ChangeInterval repeatingAfter(double values) {
    return new ChangeInterval(timeline, timed, period, phase, values);
  }

  boolean isUnique() {
    return !timed && period == 1 && cycle >= (double) timeline.requests();
  }

  /** How many ticks the requests between two ordinals touch. */
  double count(double from, double to) {
    if (!timed && period == 1) {
      return to - from;
    }
    return index(Math.max(from, to - 1)) - index(from) + 1;
  }

  double index(double ordinal) {
    return Math.floor(((timed ? (double) timeline.millis(ordinal) : ordinal) - phase) / period);
  }

  /** The first ordinal of a tick. */
  double start(double index) {
    double start = phase + index * period;
    return timed ? timeline.firstAt(start) : start;
  }
}
