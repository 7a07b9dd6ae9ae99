package regionsim.result;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * A run's totals. Work counts when it has finished within the run.
 *
 * @param storeBytes one copy of the live store files at the end; a reference counts as its half
 * @param hottestServerShare the busiest server's share of completed puts
 * @param readings one for each of the scenario's objectives
 */
public record Summary(
    Counts puts,
    Latency putLatency,
    Flushes flushes,
    Compactions compactions,
    Splits splits,
    long moves,
    Stalls stalls,
    int regions,
    long storeFiles,
    double storeBytes,
    double hottestServerShare,
    List<Reading> readings) {

  /**
   * Requests are a flow, so these need not be whole: offered = done + failed + waiting.
   *
   * @param slow those that took, or by the end had waited, over a second
   */
  public record Counts(double offered, double done, double failed, double waiting, double slow) {}

  /** Latency counts from when a request was due, and is NaN when no request finished. */
  public record Latency(double p50, double p99, double p999, double max) {}

  /** Files written, with an entry for every cause. */
  public record Flushes(long count, double bytes, Map<FlushCause, Long> byCause) {}

  /** Finished compactions. The count includes the major ones. */
  public record Compactions(long count, long major, double bytesRead, double bytesWritten) {}

  /** Finished splits, and when the first took its region offline. */
  public record Splits(long count, OptionalDouble first) {}

  /** Writes refused or held for a MemStore limit; overlapping stalls count once in seconds. */
  public record Stalls(long count, double seconds, OptionalDouble first) {}

  /** Bytes written by flushes and compactions for each byte flushed; 0 without a flush. */
  public double writeAmplification() {
    return flushes.bytes() == 0 ? 0 : 1 + compactions.bytesWritten() / flushes.bytes();
  }
}
