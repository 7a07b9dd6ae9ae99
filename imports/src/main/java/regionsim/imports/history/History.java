package regionsim.imports.history;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import regionsim.keys.RowKey;
import regionsim.result.Event;

/**
 * What a real cluster did: the counterpart of a run's result. A figure that the logs do not give is
 * -1.
 *
 * @param start time zero, on the logs' clock
 * @param events the events of user tables, by start time
 * @param regions the regions that the logs name and that are open at the end, by table and start
 *     key
 * @param unreadable how many lines looked like events but could not be read
 * @param notes sentences about such lines, and about what else the logs leave open
 */
public record History(
    LocalDateTime start,
    double duration,
    Version version,
    List<String> servers,
    List<Event> events,
    List<OpenRegion> regions,
    Gauges gauges,
    Latencies latencies,
    List<FileCells> cells,
    Coverage coverage,
    HardwareFit hardware,
    long unreadable,
    List<String> notes) {

  /**
   * The version of HBase that wrote the logs.
   *
   * @param release with any vendor's suffix; empty if no line gives it
   * @param versionOne whether the wording is that of HBase 1, whose flushes give heap sizes only
   */
  public record Version(Optional<String> release, boolean versionOne) {}

  /** A region open at the end. Its files and bytes cover the families that the logs name. */
  public record OpenRegion(
      String table, RowKey start, String encodedName, String server, int files, double bytes) {}

  /** A value at a moment. */
  public record Reading(double time, double value) {}

  /**
   * Readings in order of time.
   *
   * @param memStores the heap size that each flush took from its region
   * @param blockLimit the lowest MemStore size at which a region refused writes
   * @param delayedFiles the files of a region, in all its stores, when its flush was delayed
   * @param storeFiles each change of the files that the store with most is known to have
   * @param regions each change of the count of regions
   * @param throttled the start of each flush or compaction that a throttle put to sleep
   */
  public record Gauges(
      List<Reading> memStores,
      double blockLimit,
      List<Reading> delayedFiles,
      List<Reading> storeFiles,
      List<Reading> regions,
      List<Reading> throttled) {}

  /**
   * What the logs can show.
   *
   * @param from when they begin, which is after zero if an earlier time was asked for
   * @param zone of their clock, if a line tells it
   * @param showsRefusals whether they would tell that a region refused writes
   */
  public record Coverage(double from, Optional<ZoneOffset> zone, boolean showsRefusals) {}

  /**
   * The cells of one flushed file.
   *
   * @param count those that the file kept, which leaves out any that were overwritten
   * @param overhead the heap that its MemStore took beyond the data; 0 in HBase 1
   */
  public record FileCells(
      double time, String table, String family, long count, double data, double overhead) {}

  /** The only latency that logs show. HBase logs a sync from 100 ms and a pause from 1 s. */
  public record Latencies(Waits slowSyncs, Waits pauses) {}

  /** {@code lengths} are seconds, by start time; of very many, only the longest of each stretch. */
  public record Waits(long count, List<Reading> lengths) {}

  /** How many families of the table have flushed. */
  public long families(String table) {
    return all(Event.Kind.FLUSH).stream()
        .filter(flush -> flush.table().equals(table))
        .map(Event::family)
        .distinct()
        .count();
  }

  public List<Event> all(Event.Kind... kinds) {
    Set<Event.Kind> wanted = Set.of(kinds);
    return events.stream().filter(event -> wanted.contains(event.kind())).toList();
  }
}
