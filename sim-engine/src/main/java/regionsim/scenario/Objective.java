package regionsim.scenario;

/**
 * A limit that a run should keep to after its warm-up.
 *
 * @param text as the user wrote it
 * @param limit in the metric's unit
 * @param inclusive whether a value equal to the limit meets it
 */
public record Objective(
    String text, Metric metric, Subject subject, double limit, boolean inclusive) {

  /** The seconds of "every window", unless the scenario sets its own. */
  public static final double WINDOW = 60;

  /** What is measured. */
  public sealed interface Metric {}

  /**
   * A quantile of latency, in seconds. The quantile 1 stands for the slowest request.
   *
   * @param window the length of each stretch that is judged by itself: 0 for the default, and
   *     infinite for the run as a whole
   */
  public record Latency(double quantile, double window) implements Metric {
    public boolean isOverall() {
      return Double.isInfinite(window);
    }
  }

  /** The metrics that need no parameter. A share runs from 0 to 1. */
  public enum Figure implements Metric {
    /** Whole requests whose clients gave up. */
    FAILED,
    FAILED_SHARE,
    STALLS,
    /** Seconds in which any region or server refused or held writes for a MemStore limit. */
    STALL_TIME,
    STALL_SHARE,
    /** The most bytes in use, over all copies. */
    DISK_BYTES,
    DISK_SHARE,
    /** The regions of the server that has most. */
    REGIONS_PER_SERVER,
    /** The writes of the busiest server at a time, over those of the mean server. */
    SKEW
  }

  /** False for NaN: what could not be measured has not been shown to hold. */
  public boolean isMetBy(double value) {
    return inclusive ? value <= limit : value < limit;
  }
}
