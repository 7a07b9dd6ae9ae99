package regionsim.cluster;

import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import regionsim.observe.RecordedChain;
import regionsim.result.Cause;
import regionsim.result.FlushCause;
import regionsim.result.Link;
import regionsim.settings.FlushSettings;

/** The closing of a region for a split or a move. It serves until the last flush. */
final class Close {
  private final Region region;
  private final Cause cause;
  private final DoubleConsumer onClosed;
  private final RecordedChain trail;
  private RecordedChain.@Nullable Step offline;

  /** {@code onClosed} is told when the region went offline. */
  Close(Region region, Cause cause, DoubleConsumer onClosed) {
    this.region = region;
    this.cause = cause;
    this.onClosed = onClosed;
    trail = new RecordedChain(region.context.clock());
    if (cause == Cause.SPLIT) {
      region.server.splitter.explain(region, trail);
    }
  }

  void begin() {
    region.state = Region.State.CLOSING;
    region.load.changed(region);
    region.server.flusher.cancel(region);
    region.server.compactor.cancel(region);
    region.compactions.forEach(Compaction::abortAtNextCheck);
    region.whenQuiet(this::flushWhileServing);
  }

  /** The region serves again, or what took its place does. */
  void reopened() {
    if (offline != null) {
      offline.end();
    }
  }

  private double unflushedData() {
    region.memory.sync();
    return region.stores.stream().mapToDouble(store -> store.memStore.data()).sum();
  }

  private void flushWhileServing() {
    if (unflushedData() > region.table.settings.get(FlushSettings.PRECLOSE_SIZE)) {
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
    region.setRefusal(region.place.origin(cause, since, trail));
    RecordedChain.Step flush = trail.begin(Link.Kind.CLOSE_FLUSH, unflushedData(), Double.NaN);
    offline = trail.begin(Link.Kind.OFFLINE, Double.NaN, Double.NaN);
    Flush.start(
        region,
        FlushCause.CLOSE,
        region.stores,
        needsCompaction -> {
          flush.end();
          // What a flush leaves is under half a put.
          region.stores.forEach(store -> Flush.release(store, store.memStore.snapshot()));
          context.clock().after(context.hardware().regionClose(), () -> onClosed.accept(since));
        });
  }
}
