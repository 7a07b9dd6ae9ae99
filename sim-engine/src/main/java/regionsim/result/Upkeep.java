package regionsim.result;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * What happened to the cluster beyond its flushes, compactions, splits and moves.
 *
 * @param expiredFiles store files dropped whole for their TTL
 * @param flushedBytes the lengths of the flushed files, with an entry for every cause
 * @param crashes the first hundred
 */
public record Upkeep(
    DiskSpace disk,
    long merges,
    long bulkLoadedFiles,
    double bulkLoadedBytes,
    long expiredFiles,
    Map<FlushCause, Double> flushedBytes,
    List<Crash> crashes,
    List<RollingMajors> rollingMajors,
    List<Load> loads) {

  /** A workload that sends so many rows as fast as it can, and when it finished, if it did. */
  public record Load(String workload, double rows, double sent, OptionalDouble finishedAt) {}

  /**
   * All copies of store files, compactions' outputs, files awaiting clean-up and WALs. The run goes
   * on past a full disk as if more had been bought.
   *
   * @param capacity of the servers at the end
   * @param fullAt when the space in use first reached the capacity of that time
   * @param projectedFullAt if it never did, when it will if the workloads go on
   */
  public record DiskSpace(
      double capacity,
      double peak,
      double atEnd,
      OptionalDouble fullAt,
      OptionalDouble projectedFullAt) {}

  /**
   * One server's death. The stages are durations, NaN if the run ended first.
   *
   * @param reopening from the end of the WAL splitting until the last region served again
   */
  public record Crash(
      String server,
      double time,
      int regions,
      double walBytes,
      double detection,
      double walSplitting,
      double reopening) {
    public double outage() {
      return detection + walSplitting + reopening;
    }
  }

  /**
   * The windows of one action that have ended.
   *
   * @param mostLeft the most regions that one window did not start
   * @param longestOverrun how far past its window the last compaction of one ran
   */
  public record RollingMajors(
      String table,
      int windows,
      int windowsTooShort,
      long regionsCompacted,
      int mostLeft,
      double longestOverrun) {}
}
