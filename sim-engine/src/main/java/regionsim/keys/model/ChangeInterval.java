package regionsim.keys.model;

import regionsim.keys.template.Part;
import regionsim.keys.template.PartValue;

/**
 * How often a rising part changes: every {@code period} milliseconds if it is {@code timed}, or
 * else every {@code period} requests, counted from {@code phase}. Its values recur after {@code
 * cycle} changes, or, if it is {@code hashed}, fall on so many at random.
 */
record ChangeInterval(
    RequestSchedule schedule,
    boolean timed,
    double period,
    double phase,
    double cycle,
    boolean hashed) {
  /** Beyond the end of any run, in milliseconds or requests. */
  private static final long FAR = 1L << 46;

  static ChangeInterval of(Part leaf, RequestValues requests) {
    RequestSchedule schedule = requests.schedule;
    RisingVariable variable = (RisingVariable) requests.variable(leaf);
    RequestSchedule opening = schedule.opening();
    long middle = opening.requests() / 2;
    if (variable instanceof RisingVariable.Newest newest) {
      long row = newest.at(opening, middle);
      double rows = Cardinality.sameValueRun(leaf, PartValue::of, row, row + FAR).count();
      double period = rows * 1000 / newest.perSecond();
      return new ChangeInterval(
          schedule, true, period, (double) schedule.startMillis(), Double.MAX_VALUE, false);
    }
    boolean timed = variable instanceof RisingVariable.Time;
    long from = timed ? opening.millis((double) middle) : middle;
    Stratum run =
        Cardinality.sameValueRun(
            leaf, n -> PartValue.of(timed ? n : variable.at(opening, n)), from, from + FAR);
    double period = run.count();
    // A part that never changes again has been the same for as long.
    double phase = run.high() == from + FAR ? -1 : (double) run.low();
    return new ChangeInterval(schedule, timed, period, phase, Double.MAX_VALUE, false);
  }

  ChangeInterval repeatingAfter(double values) {
    return new ChangeInterval(schedule, timed, period, phase, values, false);
  }

  ChangeInterval hashedInto(double values) {
    return new ChangeInterval(schedule, timed, period, phase, values, true);
  }

  boolean isUnique() {
    return !timed && !hashed && period == 1 && cycle >= (double) schedule.requests();
  }

  /** How many intervals the requests between two ordinals touch. */
  double count(double from, double to) {
    if (!timed && period == 1) {
      return to - from;
    }
    return index(Math.max(from, to - 1)) - index(from) + 1;
  }

  double index(double ordinal) {
    return Math.floor(((timed ? (double) schedule.millis(ordinal) : ordinal) - phase) / period);
  }

  /** The first ordinal of the interval with this index. */
  double start(double index) {
    double start = phase + index * period;
    return timed ? schedule.firstAt(start) : start;
  }
}
