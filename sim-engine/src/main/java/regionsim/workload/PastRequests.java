package regionsim.workload;

import regionsim.keys.Arrivals;

/** The requests that a workload sent before time zero, evenly over so many seconds. */
public record PastRequests(double requests, double seconds) {
  public static final PastRequests NONE = new PastRequests(0, 0);

  /** These, and then the given ones. */
  public Arrivals before(Arrivals run) {
    if (requests == 0) {
      return run;
    }
    return new Arrivals() {
      @Override
      public double dueBefore(double time) {
        return time < 0
            ? requests * Math.max(0, 1 + time / seconds)
            : requests + run.dueBefore(time);
      }

      @Override
      public double timeOf(double ordinal) {
        return ordinal < requests
            ? seconds * (Math.max(0, ordinal) / requests - 1)
            : run.timeOf(ordinal - requests);
      }
    };
  }
}
