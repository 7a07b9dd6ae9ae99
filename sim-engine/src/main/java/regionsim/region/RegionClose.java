package regionsim.region;

import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import regionsim.env.Environment;
import regionsim.observe.RecordedChain;
import regionsim.result.Cause;
import regionsim.result.FlushCause;
import regionsim.result.Link;
import regionsim.settings.FlushSettings;

/**
 * The closing of a region for a split, a merge or a move. It models HRegion.doClose: the region
 * serves until its last flush.
 */
public final class RegionClose {
  private final Region region;
  private final Cause cause;
  private final DoubleConsumer onClosed;
  private final RecordedChain chain;
  private RecordedChain.@Nullable Step offline;

  RegionClose(Region region, Cause cause, DoubleConsumer onClosed) {
    this.region = region;
    this.cause = cause;
    this.onClosed = onClosed;
    chain = new RecordedChain(region.env().clock());
    if (cause == Cause.SPLIT) {
      region.splitCheck.explain(chain);
    }
  }

  /** The master's order has reached the server. */
  public void begin() {
    region.beginClosing(this::flushWhileServing);
  }

  /** The region serves again, or what took its place does. */
  public void reopened() {
    if (offline != null) {
      offline.end();
    }
  }

  private double unflushedData() {
    return region.stores.stream().mapToDouble(store -> store.memStore.data()).sum();
  }

  private void flushWhileServing() {
    if (unflushedData() > region.table.settings().get(FlushSettings.PRECLOSE_SIZE)) {
      region.flush(FlushCause.CLOSE, region.stores, needsCompaction -> goOffline());
    } else {
      goOffline();
    }
  }

  private void goOffline() {
    Environment env = region.env();
    double since = env.now();
    region.goOffline(region.location().origin(cause, since, chain));
    RecordedChain.Step flush = chain.begin(Link.Kind.CLOSE_FLUSH, unflushedData(), Double.NaN);
    offline = chain.begin(Link.Kind.OFFLINE, Double.NaN, Double.NaN);
    region.flush(
        FlushCause.CLOSE,
        region.stores,
        needsCompaction -> {
          flush.end();
          // The flush has left under half a put in each store, which is dropped.
          for (int i = 0; i < region.stores.size(); i++) {
            region.memory.release(region.memory.snapshot(i));
          }
          env.clock().after(env.hardware().regionClose(), () -> onClosed.accept(since));
        });
  }
}
