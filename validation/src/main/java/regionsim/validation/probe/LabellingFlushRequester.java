package regionsim.validation.probe;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.hbase.regionserver.FlushLifeCycleTracker;
import org.apache.hadoop.hbase.regionserver.FlushRequestListener;
import org.apache.hadoop.hbase.regionserver.FlushRequester;
import org.apache.hadoop.hbase.regionserver.HRegion;

/** Labels each request on its way into HBase's flush queue, so that the flush knows its cause. */
record LabellingFlushRequester(FlushRequester flusher) implements FlushRequester {
  /** The causes of flushes that bypass the queue, by a method on their stack. */
  private static final Map<String, String> BY_CALLER =
      Map.of(
          "doClose", "close",
          "flushOneForGlobalPressure", "global",
          // This flush stands for the closing one that a crash denied the region.
          "replayRecoveredEditsIfAny", "close");

  private record Label(String cause) implements FlushLifeCycleTracker {}

  /** The cause of the calling thread's flush. */
  static String of(FlushLifeCycleTracker tracker) {
    if (tracker instanceof Label label) {
      return label.cause;
    }
    // Only the periodic chore queues a flush without a label.
    boolean queued = Thread.currentThread().getName().startsWith("MemStoreFlusher");
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames
                    .map(frame -> BY_CALLER.get(frame.getMethodName()))
                    .filter(Objects::nonNull)
                    .findFirst())
        .orElse(queued ? "periodic" : "manual");
  }

  /** A full region calls this. */
  @Override
  public boolean requestFlush(HRegion region, FlushLifeCycleTracker unused) {
    return flusher.requestFlush(region, new Label("size"));
  }

  /** The WAL roller calls this. */
  @Override
  public boolean requestFlush(HRegion region, List<byte[]> families, FlushLifeCycleTracker unused) {
    return flusher.requestFlush(region, families, new Label("wal"));
  }

  @Override
  public boolean requestDelayedFlush(HRegion region, long delay) {
    return flusher.requestDelayedFlush(region, delay);
  }

  @Override
  public void registerFlushRequestListener(FlushRequestListener listener) {
    flusher.registerFlushRequestListener(listener);
  }

  @Override
  public boolean unregisterFlushRequestListener(FlushRequestListener listener) {
    return flusher.unregisterFlushRequestListener(listener);
  }

  @Override
  public void setGlobalMemStoreLimit(long limit) {
    flusher.setGlobalMemStoreLimit(limit);
  }
}
