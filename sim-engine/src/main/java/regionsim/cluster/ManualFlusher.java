package regionsim.cluster;

import java.util.LinkedHashSet;
import java.util.Set;
import regionsim.clock.Task;
import regionsim.result.FlushCause;
import regionsim.settings.FlushSettings;

/** The threads of a server that flush regions for the shell's {@code flush 'table'}. */
final class ManualFlusher {
  /** The master's first pause before it asks again for a region that was already flushing. */
  private static final double RETRY_PAUSE = 1;

  private final Context context;
  private final Set<Region> queue = new LinkedHashSet<>();
  private final Task dispatch;
  private int idle;

  ManualFlusher(Context context) {
    this.context = context;
    idle = context.get(FlushSettings.MANUAL_FLUSHERS);
    dispatch = context.clock().task(this::dispatch);
  }

  void request(Region region) {
    queue.add(region);
    dispatch.request();
  }

  private void dispatch() {
    while (idle > 0 && !queue.isEmpty()) {
      Region region = queue.iterator().next();
      queue.remove(region);
      if (region.state == Region.State.OPEN && region.flushing) {
        context.clock().after(RETRY_PAUSE, () -> region.server.manualFlusher.request(region));
      } else if (region.state == Region.State.OPEN) {
        idle--;
        Flush.start(
            region,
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
