package regionsim.studies.findings;

import java.util.Collections;
import java.util.List;
import regionsim.result.Cause;
import regionsim.result.Operation;
import regionsim.result.Result;
import regionsim.result.Spikes;
import regionsim.result.Summary;
import regionsim.result.Timeline;
import regionsim.studies.runs.SeedResults;

/** How the cluster coped, from worst to best. A run gets the worst of its writes and its reads. */
public enum RunVerdict {
  DISK_FULL,
  PUTS_FAILED,
  READS_FAILED,
  FELL_BEHIND,
  STALLED,
  OUTAGE,
  SLOW_READS,
  KEPT_UP_WITH_SPIKES,
  KEPT_UP,
  NO_LOAD;

  // Some requests are always on their way, and any split delays a few. Beyond this share of the
  // run's requests, or this many seconds, a delay is no longer a spike.
  private static final double BEHIND_SHARE = 0.05;
  private static final double BEHIND_SECONDS = 60;

  /** The worst verdict of any seed. */
  public static RunVerdict of(SeedResults runs) {
    return Collections.min(runs.bySeed().stream().map(RunVerdict::of).toList());
  }

  public static RunVerdict of(Result result) {
    if (result.upkeep().disk().fullAt().isPresent()) {
      return DISK_FULL;
    }
    RunVerdict worst = ofWrites(result);
    for (Operation read : Reads.of(result)) {
      RunVerdict verdict = ofRead(read, result);
      worst = verdict.compareTo(worst) < 0 ? verdict : worst;
    }
    return worst;
  }

  public static RunVerdict ofWrites(Result result) {
    Summary summary = result.summary();
    RequestCounts puts = RequestCounts.of(summary.puts());
    if (puts.offered() == 0 && result.upkeep().bulkLoadedFiles() == 0) {
      return NO_LOAD;
    }
    if (puts.failed() > 0) {
      return PUTS_FAILED;
    }
    if (endsWithBacklog(summary.puts(), result) || loadsOutranCompaction(result)) {
      return FELL_BEHIND;
    }
    if (summary.stalls().count() > 0) {
      return STALLED;
    }
    return isSlow(puts, summary.putLatency())
        ? outageOr(FELL_BEHIND, result.spikes())
        : keptUp(result.spikes());
  }

  /** A long scan is slow without any queue, so slow reads alone have not fallen behind. */
  public static RunVerdict ofRead(Operation read, Result result) {
    RequestCounts counts = RequestCounts.of(read.requests());
    if (counts.offered() == 0) {
      return NO_LOAD;
    }
    if (counts.failed() > 0) {
      return READS_FAILED;
    }
    if (endsWithBacklog(read.requests(), result)) {
      return FELL_BEHIND;
    }
    return isSlow(counts, read.latency())
        ? outageOr(SLOW_READS, read.spikes())
        : keptUp(read.spikes());
  }

  public static boolean endsWithBacklog(Summary.Counts requests, Result result) {
    double measured = result.scenario().duration() - result.scenario().warmUp();
    double share = Math.min(BEHIND_SHARE, BEHIND_SECONDS / measured);
    return requests.waiting() > Math.max(1, share * requests.offered());
  }

  /** Nothing refuses a bulk load, so only the files that pile up show that it is too much. */
  public static boolean loadsOutranCompaction(Result result) {
    return result.upkeep().bulkLoadedFiles() > 0
        && mostFilesAtEnd(result) > FileGrowth.blocking(result.scenario());
  }

  public static int mostFilesAtEnd(Result result) {
    List<Timeline.Row> rows = result.timeline().rows();
    return rows.get(rows.size() - 1).peaks().storeFiles();
  }

  private static boolean isSlow(RequestCounts counts, Summary.Latency latency) {
    return counts.slowShare() > BEHIND_SHARE || latency.max() > BEHIND_SECONDS;
  }

  /** Recovery from a crash takes over a minute by default, however ample the cluster is. */
  private static RunVerdict outageOr(RunVerdict slow, Spikes spikes) {
    boolean crashed =
        spikes.worst().stream().limit(1).anyMatch(spike -> spike.blame().cause() == Cause.CRASH);
    return crashed ? OUTAGE : slow;
  }

  private static RunVerdict keptUp(Spikes spikes) {
    return SpikeList.count(spikes) > 0 ? KEPT_UP_WITH_SPIKES : KEPT_UP;
  }

  /** Whether the load was carried, however slowly at times. */
  public boolean copes() {
    return compareTo(FELL_BEHIND) > 0;
  }
}
