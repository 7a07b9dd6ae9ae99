package regionsim.keys;

/** When a workload's requests are due. The first has ordinal 0; times are seconds into the run. */
public interface Arrivals {
  /** How many requests are due before the time. */
  double dueBefore(double time);

  /** When the request with this ordinal is due; infinite if it never is. */
  double timeOf(double ordinal);

  /** The same requests, each so many seconds later. */
  default Arrivals later(double seconds) {
    Arrivals earlier = this;
    return new Arrivals() {
      @Override
      public double dueBefore(double time) {
        return earlier.dueBefore(time - seconds);
      }

      @Override
      public double timeOf(double ordinal) {
        return earlier.timeOf(ordinal) + seconds;
      }
    };
  }
}
