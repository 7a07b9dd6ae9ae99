package regionsim.reports.findings;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import regionsim.result.Result;
import regionsim.result.Timeline;

/**
 * Something that a planner should know of a run, beyond its spikes.
 *
 * @param evidence figures of this run
 * @param levers the settings that bear on it, as the run began
 */
public record RunFindingText(
    Kind kind, String title, String evidence, String advice, List<Fact> levers) {
  /** The most pressing first. */
  public enum Kind {
    DISK_FILLS,
    COMPACTION_BEHIND,
    HOT_REGION,
    HOT_SERVER,
    MAJORS_AT_PEAK,
    WAL_PINNED,
    TOO_MANY_REGIONS,
    SMALL_FLUSHES
  }

  /** Those that apply. */
  public static List<RunFindingText> of(Result result) {
    return Stream.of(
            DiskText.finding(result),
            CompactionLag.of(result),
            HotSpot.of(result),
            MajorsAtPeak.of(result),
            PinnedWal.of(result),
            CrowdedHeap.of(result),
            SmallFlushes.of(result))
        .flatMap(Optional::stream)
        .toList();
  }

  /** The timeline's rows after the warm-up, and at least the last. */
  static List<Timeline.Row> measuredRows(Result result) {
    List<Timeline.Row> rows = result.timeline().rows();
    int first = (int) Math.ceil(result.scenario().warmUp() / result.timeline().step() - 1e-9);
    return rows.subList(Math.min(first, rows.size() - 1), rows.size());
  }
}
