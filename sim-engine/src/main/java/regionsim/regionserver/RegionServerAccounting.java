package regionsim.regionserver;

import org.jspecify.annotations.Nullable;
import regionsim.clock.Ramp;
import regionsim.clock.Timer;
import regionsim.env.Environment;
import regionsim.ipc.RpcServer;
import regionsim.observe.Journal;
import regionsim.observe.Location;
import regionsim.observe.Origin;
import regionsim.observe.RecordedChain;
import regionsim.region.OnlineRegions;
import regionsim.region.Stall;
import regionsim.result.Cause;
import regionsim.result.Link;
import regionsim.settings.FlushSettings;

/**
 * All the MemStores of one server, against the marks that force flushes and hold writes. It models
 * RegionServerAccounting, and the blocking in MemStoreFlusher.reclaimMemStoreMemory.
 */
public final class RegionServerAccounting {
  public final double low;
  public final double high;

  private final Environment env;
  private final Location location;
  private final Journal journal;
  private final RpcServer rpc;
  private final OnlineRegions regions;
  private final Runnable onAboveLow;
  private final Ramp heap;
  private final Timer nextMark;
  private double markAt;
  private boolean aboveLow;
  private @Nullable Stall stall;

  RegionServerAccounting(
      Environment env,
      Location location,
      Journal journal,
      RpcServer rpc,
      OnlineRegions regions,
      Runnable onAboveLow) {
    this.env = env;
    this.location = location;
    this.journal = journal;
    this.rpc = rpc;
    this.regions = regions;
    this.onAboveLow = onAboveLow;
    high = env.scenario().cluster().heap() * env.get(FlushSettings.GLOBAL_SIZE);
    low = high * env.get(FlushSettings.GLOBAL_LOWER_LIMIT);
    heap = new Ramp(env.clock());
    nextMark = env.clock().timer(this::reached);
  }

  public double heap() {
    double bytes = heap.value();
    return bytes > 0 ? bytes : 0;
  }

  boolean isAboveLow() {
    return aboveLow;
  }

  double flushPressure() {
    return heap() / low;
  }

  void setRate(double bytesPerSecond) {
    heap.setRate(bytesPerSecond);
    arm();
    if (aboveLow) {
      onAboveLow.run();
    }
  }

  /** Changes the total at once: down at a flush, up at a replay. */
  void add(double bytes) {
    heap.add(bytes);
    aboveLow = heap.value() >= low;
    if (heap.value() < high) {
      endStall();
    }
    arm();
  }

  void endStall() {
    if (stall != null) {
      rpc.holdWrites(null);
      stall.end();
      stall = null;
    }
  }

  private void arm() {
    double left = (aboveLow ? high : low) - heap.value();
    markAt =
        stall == null && heap.rate() > 0
            ? env.now() + left / heap.rate()
            : Double.POSITIVE_INFINITY;
    // Every flush postpones the mark, and a server far below it need not move its timer each time.
    nextMark.setNoLaterThan(markAt);
  }

  private void holdWrites() {
    RecordedChain chain = new RecordedChain(env.clock());
    chain.note(Link.Kind.WRITE_RATE, heap.rate(), Double.NaN);
    chain.note(Link.Kind.REGIONS, regions.count(), regions.biggestMemStoreHeap());
    regions.flushes().stream().findFirst().ifPresent(flush -> flush.noteIn(chain));
    chain.note(Link.Kind.GLOBAL_MEMSTORE, heap(), high);
    Origin origin = location.origin(Cause.GLOBAL_MEMSTORE, env.now(), chain);
    rpc.holdWrites(origin);
    stall = new Stall(journal, origin, chain, Link.Kind.HELD);
  }

  private void reached() {
    if (env.now() < markAt) {
      nextMark.set(markAt);
      return;
    }
    if (aboveLow) {
      holdWrites();
    }
    aboveLow = true;
    onAboveLow.run();
    arm();
  }
}
