package regionsim.imports.logs;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import regionsim.keys.RowKey;

/** What the logs have told of one region so far. Most lines give only its encoded name. */
final class LoggedRegion {
  /** A time that no line has given. */
  static final long NEVER = Long.MIN_VALUE;

  final String encodedName;
  final Map<String, LoggedStore> stores = new TreeMap<>();
  String table = "";
  @Nullable RowKey start;

  /** The time of its creation, which the daughters of a split share. */
  long id;

  boolean replica;
  String server = "";

  /** When it first opened, unless it was seen at work before that. */
  long firstOpen = NEVER;

  /** Whether it has references to a parent's files. */
  boolean daughter;

  long opened = NEVER;
  long closeAsked = NEVER;
  boolean moving;

  /** When its split began; only HBase 1 says. */
  long splitAsked = NEVER;

  /** Whether a line has named the regions that took its place. */
  boolean replaced;

  long offline = NEVER;

  /** The milliseconds spent in flushes since the region went offline. */
  long finalFlushTime;

  /** When it closed, if it has not opened since. */
  long closed = NEVER;

  LoggedRegion(String encodedName) {
    this.encodedName = encodedName;
  }

  /** Runs and recordings count only user tables. */
  boolean isOfUser() {
    return !replica && !table.startsWith("hbase:") && !table.equals("master:store");
  }

  /**
   * The start key, or the encoded name if no line gave one. An empty key would claim to be the
   * table's first region.
   */
  RowKey key() {
    return start != null ? start : RowKey.utf8("<" + encodedName + ">");
  }

  LoggedStore store(String family) {
    return stores.computeIfAbsent(family, name -> new LoggedStore(this, name));
  }
}
