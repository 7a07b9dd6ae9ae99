package regionsim.scenario;

/**
 * The memory of one server's machine, in bytes.
 *
 * @param free what processes leave, from which Linux takes its limits on dirty pages
 * @param pageCache how much of that keeps files for reading
 */
public record MachineMemory(long total, long free, long pageCache) {
  /** By default a machine has this much beyond its RegionServer's heap and off-heap cache. */
  public static final long SPARE = 32L << 30;

  /** What the DataNode, Linux and the RegionServer's other memory are taken to need. */
  private static final long OTHER_PROCESSES = 2L << 30;

  /** {@code hbase} is the heap and any off-heap cache. */
  public static MachineMemory of(long total, long hbase) {
    long free = Math.max(total - hbase - OTHER_PROCESSES, (total - hbase) / 2);
    return new MachineMemory(total, free, free);
  }
}
