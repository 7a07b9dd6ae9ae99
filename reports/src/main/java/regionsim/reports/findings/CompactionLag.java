package regionsim.reports.findings;

import static regionsim.settings.CompactionSettings.BLOCKING_FILES;
import static regionsim.settings.CompactionSettings.ENABLED;
import static regionsim.settings.CompactionSettings.LARGE_THREADS;
import static regionsim.settings.CompactionSettings.SMALL_THREADS;
import static regionsim.settings.CompactionSettings.THROUGHPUT_HIGHER;
import static regionsim.settings.FlushSettings.FLUSH_SIZE;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import regionsim.result.Cause;
import regionsim.result.Result;
import regionsim.result.Timeline;
import regionsim.scenario.Scenario;
import regionsim.settings.Settings;
import regionsim.studies.findings.FileGrowth;
import regionsim.studies.text.Units;

/** Finds stores that pass their blocking count, and a queue of compactions that keeps growing. */
final class CompactionLag {
  /** Less of the run than this is an incident, which its spike explains if it had one. */
  private static final double LASTING = 0.05;

  private CompactionLag() {}

  static Optional<RunFindingText> of(Result result) {
    List<Timeline.Row> rows = RunFindingText.measuredRows(result);
    // The timeline does not say whose store it was, so only the highest count is surely passed.
    int blocking = FileGrowth.blocking(result.scenario());
    double over =
        (double) rows.stream().filter(row -> row.peaks().storeFiles() > blocking).count()
            / rows.size();
    long spikes = result.spikes().countByCause().getOrDefault(Cause.STORE_FILES, 0L);
    boolean growing = queueGrows(rows, result.scenario().settings());
    if (over < LASTING && spikes == 0 && !growing) {
      return Optional.empty();
    }
    int files = rows.stream().mapToInt(row -> row.peaks().storeFiles()).max().orElseThrow();
    int queue = queues(rows).getMax();
    List<String> evidence = new ArrayList<>();
    evidence.add(
        "A store had up to %s%s."
            .formatted(
                Units.count(files, "file"),
                over > 0
                    ? ", and one was over the blocking count of %s in %s of the timeline's steps"
                        .formatted(blocking, Units.percent(over))
                    : ""));
    evidence.add(
        queue == 0
            ? "No compaction had to wait for a thread."
            : "A server had up to %s waiting%s."
                .formatted(
                    Units.count(queue, "compaction"),
                    growing ? ", and the queue grew through the run" : ""));
    if (spikes > 0) {
      evidence.add("Delayed flushes led to " + Units.count((double) spikes, "spike") + ".");
    }
    return Optional.of(finding(result.scenario(), String.join(" ", evidence), queue > 0));
  }

  private static RunFindingText finding(Scenario scenario, String evidence, boolean queued) {
    RelatedSettings levers = new RelatedSettings(scenario, "");
    boolean enabled = scenario.settings().get(ENABLED);
    return new RunFindingText(
        RunFindingText.Kind.COMPACTION_BEHIND,
        queued && enabled ? "Compaction cannot keep up" : "Store files pile up",
        evidence,
        enabled
            ? "Flush larger files, raise the throughput limit that a server's compactions share,"
                + " or spread the writes. A higher blocking count lets writes go on, and leaves"
                + " reads more files to look into."
            : "Compaction is switched off.",
        enabled
            ? List.of(
                levers.size(FLUSH_SIZE),
                levers.speed(THROUGHPUT_HIGHER),
                levers.plain(SMALL_THREADS),
                levers.plain(BLOCKING_FILES))
            : List.of(levers.plain(ENABLED)));
  }

  /** Each quarter's shortest queue is longer than that of the one before, unlike a backlog's. */
  private static boolean queueGrows(List<Timeline.Row> rows, Settings site) {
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
