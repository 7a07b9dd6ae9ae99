package regionsim.regionserver;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BooleanSupplier;
import regionsim.env.CostVariation;
import regionsim.env.Environment;
import regionsim.region.Region;
import regionsim.result.FlushCause;
import regionsim.scenario.Hardware;
import regionsim.settings.MasterSettings;

/**
 * The threads of a server that open regions after a crash: replay, flush, serve. It models
 * AssignRegionHandler and HRegion.replayRecoveredEdits.
 */
public final class RegionOpener {
  private final Environment env;
  private final BooleanSupplier isRunning;
  private final Deque<Runnable> queue = new ArrayDeque<>();
  private int idle;

  RegionOpener(Environment env, BooleanSupplier isRunning) {
    this.env = env;
    this.isRunning = isRunning;
    idle = env.get(MasterSettings.OPEN_THREADS);
  }

  /** Opens a region that is attached to this server already. */
  public void request(Region region, double openTime, Runnable onOpen) {
    queue.add(() -> open(region, openTime, onOpen));
    dispatch();
  }

  private void open(Region region, double openTime, Runnable onOpen) {
    double time =
        CostVariation.REGION_OPEN.draw(openTime, region.random("open at " + env.now()))
            + replayTime(region);
    env.clock()
        .after(
            time,
            () -> {
              // If this server has crashed since, so have its threads.
              if (isRunning.getAsBoolean()) {
                flushAndServe(region, onOpen);
              }
            });
  }

  private void flushAndServe(Region region, Runnable onOpen) {
    region.memory.replayEdits();
    region.flush(
        FlushCause.CLOSE,
        region.stores,
        needsCompaction -> {
          region.serve();
          onOpen.run();
          idle++;
          dispatch();
        });
  }

  private void dispatch() {
    for (; idle > 0 && !queue.isEmpty(); idle--) {
      queue.removeFirst().run();
    }
  }

  /** The edits are read back and put in the MemStores again. */
  private double replayTime(Region region) {
    Hardware hardware = env.hardware();
    return region.stores.stream()
        .mapToDouble(
            store ->
                store.memStore.data() / hardware.compaction()
                    + store.memStore.cells() * hardware.cpu().perCell())
        .sum();
  }
}
