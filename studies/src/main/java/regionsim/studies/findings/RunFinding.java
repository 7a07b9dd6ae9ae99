package regionsim.studies.findings;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import regionsim.result.Event;
import regionsim.result.Result;
import regionsim.result.Timeline;
import regionsim.studies.runs.Episodes;

/** Something that a planner should know of a run beyond its spikes, with the evidence for it. */
public sealed interface RunFinding
    permits DisksFill,
        CompactionLag,
        HotSpot,
        MajorsAtPeak,
        UncachedIndexes,
        PinnedWal,
        CrowdedHeap,
        SmallFlushes,
        FlushWaves {
  /** The kinds of finding, the most pressing first. */
  enum Kind {
    DISK_FILLS,
    COMPACTION_BEHIND,
    HOT_REGION,
    HOT_SERVER,
    MAJORS_AT_PEAK,
    INDEXES_UNCACHED,
    WAL_PINNED,
    TOO_MANY_REGIONS,
    SMALL_FLUSHES,
    FLUSH_WAVES
  }

  Kind kind();

  /** The main evidence, under the names that the Java API promises. */
  Map<String, Number> figures();

  /** The findings that apply to a run, the most pressing first. */
  static List<RunFinding> of(Result result) {
    List<Timeline.Row> rows = result.timeline().rows();
    int first = (int) Math.ceil(result.scenario().warmUp() / result.timeline().step() - 1e-9);
    // A row that began in the warm-up is no evidence, unless it is the last.
    List<Timeline.Row> measured = rows.subList(Math.min(first, rows.size() - 1), rows.size());
    FlushActivity flushes = FlushActivity.of(result);
    return Stream.of(
            DisksFill.of(result),
            CompactionLag.of(result, measured),
            HotSpot.of(result, measured),
            MajorsAtPeak.of(result, measured),
            UncachedIndexes.of(result),
            PinnedWal.of(flushes),
            CrowdedHeap.of(result),
            SmallFlushes.of(flushes),
            FlushWaves.of(flushes))
        .<RunFinding>flatMap(Optional::stream)
        .toList();
  }

  /**
   * Those of the findings that a real cluster's logged events can show, in the same order.
   *
   * @param mostFiles in any store
   * @param stallsFromFiles the stalls that came of a delayed flush
   */
  static List<RunFinding> logged(
      List<Event> events, double seconds, int servers, int mostFiles, long stallsFromFiles) {
    FlushActivity flushes = FlushActivity.logged(events, seconds);
    List<Event> delays =
        events.stream().filter(event -> event.kind() == Event.Kind.FLUSH_DELAY).toList();
    return Stream.of(
            CompactionLag.logged(mostFiles, Episodes.covered(delays) / seconds, stallsFromFiles),
            HotSpot.logged(flushes, servers),
            PinnedWal.of(flushes),
            SmallFlushes.of(flushes),
            FlushWaves.of(flushes))
        .<RunFinding>flatMap(Optional::stream)
        .toList();
  }
}
