package regionsim.region;

import java.util.List;
import org.jspecify.annotations.Nullable;
import regionsim.result.FlushCause;
import regionsim.store.Store;

/** Takes a region's requests for a flush, as in HBase. */
public interface FlushRequester {
  /** Null stores leave the choice to the table's flush policy. */
  void requestFlush(Region region, FlushCause cause, @Nullable List<Store> stores);

  /** Drops the request of a region that is closing. */
  void cancel(Region region);

  /** The chore that flushes old edits. It is told when to look, so that idle ticks cost nothing. */
  interface Periodic {
    /** Some edit will be due for a flush at this time. */
    void checkAfter(double time);

    void checkAtNextTick(Region region);
  }
}
