package regionsim.validation.probe;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.regionserver.HRegion;
import org.apache.hadoop.hbase.regionserver.HStoreFile;
import org.apache.hadoop.hbase.regionserver.StoreFileReader;
import org.apache.hadoop.hbase.regionserver.compactions.CompactionRequest;
import org.jspecify.annotations.Nullable;
import regionsim.keys.KeyRange;
import regionsim.keys.RowKey;
import regionsim.result.Event;
import regionsim.result.Event.Kind;
import regionsim.result.FinalRegion;

/** Makes events of the moments in one user region's life. The {@link Probe}'s lock guards it. */
final class WatchedRegion {
  /** The start time of a flush, stall, delay or outage that is not under way. */
  private static final double NONE = -1;

  final RegionInfo info;
  String server;
  long puts;
  int files;
  long memStore;

  /** Whether the region has been told to close, and does not serve again yet. */
  boolean closing;

  private final RecordedEvents recorded;
  private final Map<String, Work> flushes = new TreeMap<>();
  private final Map<Thread, Work> compactions = new HashMap<>();
  private HRegion live;
  private String closedOn = "";
  private long bytes;
  private double flushStart = NONE;
  private double stallStart = NONE;
  private double delayStart = NONE;
  private double offlineStart = NONE;

  /** A flush or compaction of one store. */
  private record Work(
      Kind kind,
      double start,
      String family,
      String cause,
      int filesIn,
      long bytesIn,
      List<Long> outputs) {}

  WatchedRegion(RecordedEvents recorded, HRegion live, String server) {
    this.recorded = recorded;
    this.live = live;
    this.server = server;
    info = live.getRegionInfo();
  }

  void reopening(HRegion region, String destination) {
    live = region;
    server = destination;
    compactions.clear();
  }

  void flushStarted() {
    flushStart = recorded.now();
    delayStart = end(Kind.FLUSH_DELAY, delayStart, "");
  }

  void flushing(String family, String cause, long dataSize) {
    flushes.put(
        family, new Work(Kind.FLUSH, flushStart, family, cause, -1, dataSize, new ArrayList<>()));
  }

  void flushWrote(String family, long length) {
    wrote(flushes.get(family), length);
  }

  void flushFinished() {
    flushes.values().stream().filter(flush -> !flush.outputs.isEmpty()).forEach(this::finish);
    flushes.clear();
    if (!isOverBlockingSize()) {
      stallStart = end(Kind.STALL, stallStart, "memstore");
    }
  }

  void flushDelayed() {
    if (delayStart == NONE) {
      delayStart = recorded.now();
    }
  }

  void compactionStarted(String family, CompactionRequest request) {
    Kind kind = request.isMajor() ? Kind.MAJOR_COMPACTION : Kind.MINOR_COMPACTION;
    compactions.put(
        Thread.currentThread(),
        new Work(
            kind,
            recorded.now(),
            family,
            "",
            request.getFiles().size(),
            request.getSize(),
            new ArrayList<>()));
  }

  void compactionWrote(long length) {
    wrote(compactions.get(Thread.currentThread()), length);
  }

  /** Ends the calling thread's compaction, if it has one here. */
  void compactionFinished() {
    Work compaction = compactions.remove(Thread.currentThread());
    if (compaction != null) {
      finish(compaction);
    }
  }

  void bulkLoaded(String family, long length) {
    finish(new Work(Kind.BULK_LOAD, recorded.now(), family, "", -1, -1, List.of(length)));
  }

  void refusedPut() {
    recorded.count(RecordedEvents.Count.PUTS_REFUSED, 1);
    if (stallStart == NONE && isOverBlockingSize()) {
      stallStart = recorded.now();
    }
  }

  void wentOffline() {
    // Before a move the destination opens and closes a warm-up copy, which logs the same line.
    if (closing && live.isClosing() && offlineStart == NONE) {
      offlineStart = recorded.now();
      closedOn = server;
      endWaits();
    }
  }

  /** Records that the region serves again after a move, or both its daughters after a split. */
  void cameBack(Kind kind) {
    record(closedOn, new Work(kind, offlineStart, "", "", -1, -1, List.of()), -1);
    offlineStart = NONE;
    closing = false;
  }

  void endWaits() {
    stallStart = end(Kind.STALL, stallStart, "memstore");
    delayStart = end(Kind.FLUSH_DELAY, delayStart, "");
  }

  /** A region that does not serve keeps its last known files. */
  void measure(boolean serverIsUp) {
    memStore = 0;
    if (serverIsUp && live.isAvailable() && live.getOpenSeqNum() >= 0) {
      List<HStoreFile> all =
          live.getStores().stream().flatMap(store -> store.getStorefiles().stream()).toList();
      files = all.size();
      bytes = all.stream().mapToLong(WatchedRegion::ownLength).sum();
      memStore = live.getMemStoreHeapSize();
    }
  }

  FinalRegion asFinal() {
    KeyRange range = new KeyRange(RowKey.of(info.getStartKey()), RowKey.of(info.getEndKey()));
    // HBase keeps no count of rows.
    return new FinalRegion(
        info.getTable().getNameAsString(),
        range,
        server,
        files,
        Double.NaN,
        (double) bytes,
        (double) puts);
  }

  /** A reference reports the length of its parent's whole file, which two daughters share. */
  private static long ownLength(HStoreFile file) {
    StoreFileReader reader = file.getReader();
    return reader == null ? 0 : reader.length() / (file.isReference() ? 2 : 1);
  }

  private boolean isOverBlockingSize() {
    long multiplier =
        live.getReadOnlyConfiguration().getLong("hbase.hregion.memstore.block.multiplier", 4);
    return live.getMemStoreHeapSize() > multiplier * live.getMemStoreFlushSize();
  }

  private static void wrote(@Nullable Work work, long length) {
    if (work != null) {
      work.outputs.add(length);
    }
  }

  private double end(Kind kind, double start, String cause) {
    if (start != NONE) {
      record(server, new Work(kind, start, "", cause, -1, -1, List.of()), -1);
    }
    return NONE;
  }

  private void finish(Work work) {
    record(server, work, work.outputs.stream().mapToLong(Long::longValue).sum());
  }

  private void record(String on, Work work, long bytesOut) {
    recorded.add(
        new Event(
            work.start,
            work.kind,
            on,
            info.getTable().getNameAsString(),
            RowKey.of(info.getStartKey()),
            work.family,
            work.cause,
            recorded.now() - work.start,
            work.filesIn,
            (double) work.bytesIn,
            (double) bytesOut));
  }
}
