package regionsim.keys;

/** When a workload's requests are due. The first has ordinal 0; times are seconds into the run. */
public interface Arrivals {
  /** How many requests are due before the time. */
  double dueBefore(double time);

  /** When the request with this ordinal is due; infinite if it never is. */
  double timeOf(double ordinal);
}
