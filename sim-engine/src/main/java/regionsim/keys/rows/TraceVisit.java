package regionsim.keys.rows;

import java.util.List;

/**
 * Some requests of a trace to one of the rows whose whole history is kept.
 *
 * @param line that of the last of them, which gives their order
 * @param seconds since the trace began
 * @param requests how many it stands for: more than one only for a busy row
 */
public record TraceVisit(WatchedRow row, long line, double seconds, int requests) {
  /** A row of a trace. All the trace's operations share one of these for it. */
  public static final class WatchedRow {
    final List<String> values;
    final long millis;
    final double coverage;

    /**
     * @param values those of the rowkey's columns
     * @param millis the time of its first request, since the trace began
     * @param coverage the chance with which it was chosen
     */
    public WatchedRow(List<String> values, long millis, double coverage) {
      this.values = values;
      this.millis = millis;
      this.coverage = coverage;
    }
  }
}
