package regionsim.studies.findings;

import static regionsim.settings.CompactionSettings.LARGE_THREADS;
import static regionsim.settings.CompactionSettings.SMALL_THREADS;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import regionsim.result.Cause;
import regionsim.result.Result;
import regionsim.result.Timeline;
import regionsim.settings.Settings;

/**
 * Stores pass their blocking count of files, or the queue of compactions keeps growing.
 *
 * @param shareOver the share of the timeline's rows in which a store was over {@code blockingFiles}
 * @param spikes the spikes that delayed flushes caused
 */
public record CompactionLag(
    int mostFiles,
    int blockingFiles,
    double shareOver,
    int longestQueue,
    boolean queueGrows,
    long spikes)
    implements RunFinding {
  /** Stands for a blocking count or a queue that logs do not give. */
  public static final int UNKNOWN = -1;

  /** Less of the run than this is an incident, which its spike explains if it had one. */
  private static final double LASTING = 0.05;

  static Optional<CompactionLag> of(Result result, List<Timeline.Row> rows) {
    // The timeline does not say whose store it was, so only the highest count is surely passed.
    int blocking = FileGrowth.blocking(result.scenario());
    double over =
        (double) rows.stream().filter(row -> row.peaks().storeFiles() > blocking).count()
            / rows.size();
    long spikes = result.spikes().countByCause().getOrDefault(Cause.STORE_FILES, 0L);
    boolean growing = keepsGrowing(rows, result.scenario().settings());
    int files = rows.stream().mapToInt(row -> row.peaks().storeFiles()).max().orElseThrow();
    return new CompactionLag(files, blocking, over, queues(rows).getMax(), growing, spikes)
        .ifNotable();
  }

  /** Logs show a store over its count by the flushes that wait for it, and show no queue. */
  static Optional<CompactionLag> logged(int mostFiles, double shareDelayed, long stalls) {
    return new CompactionLag(mostFiles, UNKNOWN, shareDelayed, UNKNOWN, false, stalls).ifNotable();
  }

  private Optional<CompactionLag> ifNotable() {
    return shareOver < LASTING && spikes == 0 && !queueGrows ? Optional.empty() : Optional.of(this);
  }

  @Override
  public Kind kind() {
    return Kind.COMPACTION_BEHIND;
  }

  @Override
  public Map<String, Number> figures() {
    return Map.of("most_files", mostFiles, "longest_queue", longestQueue);
  }

  /** Whether the shortest queue rises from quarter to quarter, as that of a backlog does not. */
  private static boolean keepsGrowing(List<Timeline.Row> rows, Settings site) {
    if (rows.size() < 4) {
      return false;
    }
    int[] shortest =
        IntStream.range(0, 4)
            .map(i -> queues(rows.subList(i * rows.size() / 4, (i + 1) * rows.size() / 4)).getMin())
            .toArray();
    return shortest[3] > site.get(SMALL_THREADS) + site.get(LARGE_THREADS)
        && shortest[3] > shortest[2]
        && shortest[2] > shortest[1];
  }

  private static IntSummaryStatistics queues(List<Timeline.Row> rows) {
    return rows.stream().mapToInt(row -> row.peaks().compactionQueue()).summaryStatistics();
  }
}
