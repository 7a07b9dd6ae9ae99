package regionsim.workload;

import regionsim.keys.Arrivals;
import regionsim.scenario.Rate;

/**
 * The requests that a workload sent before time zero.
 *
 * @param seconds how long before time zero it began
 * @param sent its requests, with times that count from then
 */
public record PastRequests(double seconds, Arrivals sent) {
  public static final PastRequests NONE = even(0, 1);

  /** So many requests, evenly over so many seconds. */
  public static PastRequests even(double requests, double seconds) {
    return new PastRequests(seconds, RateCurve.of(Rate.constant(requests / seconds), 0, seconds));
  }

  public double requests() {
    return sent.dueBefore(seconds);
  }

  /** These, and then the given ones. */
  public Arrivals before(Arrivals run) {
    double requests = requests();
    if (requests == 0) {
      return run;
    }
    return new Arrivals() {
      @Override
      public double dueBefore(double time) {
        return time < 0 ? sent.dueBefore(time + seconds) : requests + run.dueBefore(time);
      }

      @Override
      public double timeOf(double ordinal) {
        return ordinal < requests
            ? Math.min(0, sent.timeOf(ordinal) - seconds)
            : run.timeOf(ordinal - requests);
      }
    };
  }
}
