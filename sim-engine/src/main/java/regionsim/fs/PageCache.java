package regionsim.fs;

import regionsim.clock.Clock;
import regionsim.scenario.MachineMemory;

/** How long what a server's DataNode writes stays in Linux's page cache, if nobody reads it. */
public final class PageCache {
  private final Clock clock;
  private final double size;
  private double since;
  private double inflow;
  private double retention = Double.POSITIVE_INFINITY;

  PageCache(Clock clock, MachineMemory memory) {
    this.clock = clock;
    size = (double) memory.pageCache();
  }

  public double size() {
    return size;
  }

  /**
   * The age of the oldest written bytes that it holds. It is infinite if all that the DataNode
   * stores fits, and dirty pages cannot be dropped.
   */
  public double retention(double stored) {
    return stored <= size ? Double.POSITIVE_INFINITY : Math.max(DirtyPages.EXPIRY, age());
  }

  /** The bytes that it has lately taken in each second. */
  public double meanInflow() {
    return size > 0 ? size / age() : 0;
  }

  /** Its bytes age with time, and the oldest go as new ones come in. */
  void setInflow(double rate) {
    retention = age();
    since = clock.now();
    inflow = rate;
    // The past is taken to have been like the first writes.
    retention = Double.isInfinite(retention) && rate > 0 ? size / rate : retention;
  }

  private double age() {
    double seconds = clock.now() - since;
    return size > 0 ? (retention + seconds) * size / (size + inflow * seconds) : 0;
  }
}
