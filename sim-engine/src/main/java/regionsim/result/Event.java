package regionsim.result;

import regionsim.keys.RowKey;

/**
 * Something that HBase did. Text that does not apply is empty, and figures are -1.
 *
 * @param region the region's start key
 * @param cause a flush's cause in lower case, or a stall's: memstore or global
 */
public record Event(
    double time,
    Kind kind,
    String server,
    String table,
    RowKey region,
    String family,
    String cause,
    double duration,
    int filesIn,
    double bytesIn,
    double bytesOut) {
  /** A flush has one event for each file. */
  public enum Kind {
    FLUSH,
    MINOR_COMPACTION,
    MAJOR_COMPACTION,
    SPLIT,
    MOVE,
    STALL,
    FLUSH_DELAY,
    MERGE,
    BULK_LOAD,
    CRASH
  }
}
