package regionsim.imports.logs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The messages that tell of events, in the words of HBase 1.2 to 3.0. A name that ends in 1 is of a
 * message that only HBase 1 has. A message of the right logger that has the hint is of that kind,
 * and is reported if it does not match the pattern. In patterns, {@code <R>} is a region's name or
 * encoded name, {@code <E>} an encoded name and {@code <S>} a size.
 */
enum LogMessage {
  FLUSH_STARTED_1("HRegion", "^Flushing \\d+/\\d+ column families, memstore=", ""),
  FILE_FLUSHED_1(
      "DefaultStoreFlusher", "^Flushed, sequenceid", "memsize=<S>, .* into tmp file (.+)"),
  FLUSH_FINISHED_1(
      "HRegion",
      "^Finished memstore flush of",
      "^Finished memstore flush of ~[^/]+/(\\d+), currentsize=[^/]+/-?\\d+ for region <R> in (\\d{1,9}) ?ms"),
  REFUSED_1(
      "HRegion CallRunner RpcServer",
      "RegionTooBusyException: Above memstore limit",
      "regionName=<R>, server=.*, blockingMemStoreSize=(\\d{1,15})"),
  COMPACTION_STARTED_1(
      "HRegion",
      "^Starting compaction on ",
      "^Starting compaction on (.+?) in region <R>(?: as an off-peak compaction)?$"),
  SPLIT_STARTED_1("SplitTransaction SplitTransactionImpl", "^Starting split of", "of region <R>$"),
  SPLIT_FINISHED_1(
      "SplitRequest", "^Region split, ", "Parent=<R>, new regions: <R>, <R>\\. Split took (.+)"),
  MERGE_FINISHED_1(
      "RegionMergeRequest",
      "^Regions merged, ",
      "region_a=<R>, region_b=<R>, ?merged region=<R>\\. Region merge took (.+)"),
  FLUSH_STARTED(
      "HRegion", "^Flushing (?:\\S+ )?\\d+/", "^Flushing (?:<E> )?\\d+/\\d+ column families"),
  FILE_FLUSHED(
      "DefaultStoreFlusher", "^Flushed memstore", "^Flushed memstore data size=<S> at .* to=(.+)"),
  FILE_ADDED(
      "HStore", "^Added ", "^Added (.+), entries=(\\d{1,15}), sequenceid=\\d+, filesize=<S>$"),
  FLUSH_FINISHED(
      "HRegion",
      "^Finished flush",
      "^Finished flush of dataSize ~[^/]+/(\\d+), heapSize ~[^/]+/(\\d+), currentSize=[^/]+/\\d+"
          + " for <R> in (\\d{1,9}) ?ms"),
  GLOBAL_PRESSURE("MemStoreFlusher", "^Flush of region", "^Flush of region <R> due to global"),
  TOO_MANY_WALS("AbstractFSWAL FSHLog AsyncFSWAL", "^Too many WALs", "\\(s\\): (.+)"),
  PERIODIC_FLUSH(
      "HRegionServer",
      " requesting flush of ",
      " requesting flush of <R> because .* after random delay (\\d[\\d,. ']{0,11}?) ?ms"),
  MANUAL_FLUSH("RSRpcServices", "^Flushing ", "^Flushing <R>$"),
  FLUSH_DELAYED(
      "MemStoreFlusher",
      "; delaying flush",
      "^(?:Region )?<R> has too many store files(?:\\((\\d+)\\))?; delaying flush"),
  WAITED_ENOUGH(
      "MemStoreFlusher",
      "^Waited ",
      "^Waited (\\d{1,9}) ?ms on a .* proceeding with flush of <R>$"),
  /** An exception's message, at WARN from HRegion, and in older versions at DEBUG from the RPC. */
  REFUSED(
      "HRegion CallRunner RpcServer",
      "RegionTooBusyException: Over memstore limit",
      "Over memstore limit=<S>, regionName=<E>"),
  BLOCKING("MemStoreFlusher", "^Blocking updates", ""),
  STILL_BLOCKING("MemStoreFlusher", "^Memstore is above high water", "block (\\d{1,9}) ?ms"),
  UNBLOCKING("MemStoreFlusher", "^Unblocking updates", ""),
  COMPACTION_STARTED(
      "HRegion",
      "^Starting compaction of",
      "^Starting compaction of (?:\\w+/)?(.+?) in <R>(?: as an off-peak compaction)?$"),
  /** HBase's layout keeps only the last 1,000 characters of a message, which this often exceeds. */
  COMPACTION_INPUT("HStore", " into tmpdir=", " into tmpdir=.*/<E>/\\.tmp, totalSize=<S>$"),
  THROUGHPUT(
      "PressureAwareThroughputController PressureAwareCompactionThroughputController",
      " average throughput is ",
      "^<R>#([^#]+)#(?:(flush)#|compaction#)?\\d+ average throughput is .*, slept (\\d+) time"),
  COMPACTION_FINISHED(
      "HStore",
      "This selection was in queue|^Completed (?:major )?compaction",
      "^Completed (major )?compaction of (\\d{1,6}) (\\(all\\) )?file\\(s\\) in (?:\\w+/)?(.+?) of <R>"
          + " into (.*), total size for store is <S>\\. This selection was in queue for (.+), and"
          + " took (.+) to execute"),
  FILES_EXPIRED(
      "HStore",
      "^Completed removal of",
      "^Completed removal of (\\d{1,6}) .* file\\(s\\) in (?:<E>/(.+)|(.+?) of <R>); total size (?:for store )?is <S>$"),
  BULK_LOADED("HStore", "^Successfully loaded", "\\(new location: (.+)\\)$"),
  DAUGHTER("HStore", "recently split daughter", "recently split daughter region <R>$"),
  CLOSE_ASKED(
      "UnassignRegionHandler RSRpcServices",
      "^Close ",
      "^Close <R>(?: without moving|(, moving to .+))?$"),
  CLOSING("HRegion", "^Closing region ", "^Closing region <R>$"),
  CLOSED("HRegion", "^Closed ", "^Closed <R>$"),
  OPEN_ASKED("AssignRegionHandler RSRpcServices", "^Open ", "^Open <R>$"),
  OPENED("HRegion", "^O(?:pened|nlined) ", "^O(?:pened|nlined) <R>; next sequenceid"),
  SLOW_SYNC("AbstractFSWAL FSHLog AsyncFSWAL", "^Slow sync cost", LatencyLines.SLOW_SYNC),
  /** A new WAL's name ends with the time since the epoch, which tells the log's zone. */
  WAL_ROLLED("AbstractFSWAL FSHLog AsyncFSWAL", "; new WAL ", "(?:\\.(\\d{13})(?:\\.\\w+)?)?$"),
  JVM_PAUSE(LatencyLines.PAUSE_LOGGER, "^Detected pause", LatencyLines.PAUSE),
  /** The only line of the Master's that is read. */
  ASSIGNED(
      "RegionStateStore",
      "regionState=OPENING, regionLocation",
      "row=<R>, regionState=OPENING, regionLocation=([\\w.-]+),(\\d+),"),
  SERVING("HRegionServer", "^Serving as ", "");

  /** The encoded name of any region but hbase:meta, whose own is a short number. */
  static final String ENCODED = "[0-9a-f]{32}";

  static final Pattern ENCODED_NAME = Pattern.compile(ENCODED);

  private static final Map<String, List<LogMessage>> BY_LOGGER = new HashMap<>();

  static {
    for (LogMessage kind : values()) {
      for (String logger : kind.loggers.split(" ", -1)) {
        BY_LOGGER.computeIfAbsent(logger, unused -> new ArrayList<>()).add(kind);
      }
    }
  }

  private final String loggers;
  private final Pattern hint;
  private final boolean anchored;
  private final Pattern pattern;

  LogMessage(String loggers, String hint, String pattern) {
    this.loggers = loggers;
    this.hint = Pattern.compile(hint);
    anchored = hint.startsWith("^");
    String encoded = ENCODED + "|1588230740";
    this.pattern =
        Pattern.compile(
            pattern
                .replace(
                    "<R>", "(" + encoded + "|[\\w:.-]+,.*?\\.(?:" + encoded + ")\\.?|hbase:\\S+)")
                .replace("<E>", "(" + encoded + ")")
                .replace("<S>", "(" + HadoopUnits.SIZE + ")"));
  }

  boolean isOfVersionOne() {
    return name().endsWith("_1");
  }

  /** Whether the class is one of a RegionServer's that tell of events. */
  static boolean isKnown(String logger) {
    return BY_LOGGER.containsKey(logger) && !logger.equals(LatencyLines.PAUSE_LOGGER);
  }

  static @Nullable LogMessage of(LogEntry entry) {
    for (LogMessage kind : BY_LOGGER.getOrDefault(entry.logger(), List.of())) {
      Matcher hint = kind.hint.matcher(entry.message());
      if (kind.anchored ? hint.lookingAt() : hint.find()) {
        return kind;
      }
    }
    return null;
  }

  /** The pattern's groups in order; empty text for one that is absent. */
  List<String> parts(String message) {
    Matcher match = pattern.matcher(message);
    if (!match.find()) {
      throw new IllegalArgumentException("its wording is unknown, or it is cut short");
    }
    List<String> parts = new ArrayList<>();
    for (int i = 1; i <= match.groupCount(); i++) {
      parts.add(Objects.requireNonNullElse(match.group(i), ""));
    }
    return parts;
  }
}
