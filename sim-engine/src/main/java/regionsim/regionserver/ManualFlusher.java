package regionsim.regionserver;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import regionsim.clock.Task;
import regionsim.env.Environment;
import regionsim.region.Region;
import regionsim.result.FlushCause;
import regionsim.settings.FlushSettings;

/**
 * The threads of a server that flush regions for the shell's {@code flush 'table'}. It models the
 * executor that runs FlushRegionCallable.
 */
public final class ManualFlusher {

  /** The regions that wait for a thread, each with what to do if it is flushing already. */
  private final Map<Region, Runnable> queue = new LinkedHashMap<>();

  private final Task dispatch;
  private final int serverIndex;
  private int idle;

  ManualFlusher(Environment env, int serverIndex) {
    this.serverIndex = serverIndex;

    idle = env.get(FlushSettings.MANUAL_FLUSHERS);
    dispatch = env.clock().task(this::dispatch);
  }

  public void request(Region region, Runnable ifFlushing) {
    queue.put(region, ifFlushing);
    dispatch.request();
  }

  private void dispatch() {
    while (idle > 0 && !queue.isEmpty()) {
      Region region = queue.keySet().iterator().next();
      Runnable ifFlushing = Objects.requireNonNull(queue.remove(region));
      boolean here = region.server().index() == serverIndex && region.isOpen();
      if (here && region.isFlushing()) {
        ifFlushing.run();
      } else if (here) {
        idle--;
        region.flush(
            FlushCause.MANUAL,
            region.stores,
            needsCompaction -> {
              idle++;
              dispatch.request();
            });
      }
    }
  }
}
