package regionsim.master;

import java.util.List;
import regionsim.clock.Samples;
import regionsim.regionserver.RegionServer;

/**
 * Something that reads all servers at the same moments. Each server writes its figures as it passes
 * such a moment, perhaps on a thread of its own, and they are combined once all have.
 */
public interface ServerSampler {
  /** The next moment; infinite if there is none. */
  double nextAfter(double time);

  /** The next moment, if no request is sent until a later time, so that it may leave some out. */
  default double nextAfter(double time, double idleUntil) {
    return nextAfter(idleUntil);
  }

  /** It may touch nothing that another server does. */
  void sample(RegionServer server, double time, Samples out);

  /**
   * Takes what each server wrote, by index.
   *
   * @param current whether the servers still stand at that time, so that it may act on them
   */
  void combine(double time, List<Samples> in, boolean current);
}
