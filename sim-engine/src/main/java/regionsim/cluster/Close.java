package regionsim.cluster;

import java.util.function.DoubleConsumer;
import regionsim.result.Cause;
import regionsim.result.FlushCause;
import regionsim.settings.FlushSettings;

/** The closing of a region for a split or a move. It serves until the last flush. */
final class Close {
  private final Region region;
  private final Cause cause;
  private final DoubleConsumer onClosed;

  /** {@code onClosed} is told when the region went offline. */
  Close(Region region, Cause cause, DoubleConsumer onClosed) {
    this.region = region;
    this.cause = cause;
    this.onClosed = onClosed;
  }

  void begin() {
    region.state = Region.State.CLOSING;
    region.server.largest.changed(region);
    region.server.flusher.cancel(region);
    region.server.compactor.cancel(region);
    region.compactions.forEach(Compaction::abortAtNextCheck);
    region.whenQuiet(this::flushWhileServing);
  }

  private void flushWhileServing() {
    region.memory.sync();
    double data = region.stores.stream().mapToDouble(store -> store.memStore.data()).sum();
    if (data > region.table.settings.get(FlushSettings.PRECLOSE_SIZE)) {
      Flush.start(region, FlushCause.CLOSE, region.stores, needsCompaction -> goOffline());
    } else {
      goOffline();
    }
  }

  private void goOffline() {
    Context context = region.context;
    double since = context.now();
    region.state = Region.State.OFFLINE;
    region.memory.endStall();
    region.setRefusal(region.place.origin(cause, since));
    Flush.start(
        region,
        FlushCause.CLOSE,
        region.stores,
        needsCompaction -> {
          // What a flush leaves is under half a put.
          region.stores.forEach(store -> Flush.release(store, store.memStore.snapshot()));
          context.clock().after(context.hardware().regionClose(), () -> onClosed.accept(since));
        });
  }
}
