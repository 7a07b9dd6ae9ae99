package regionsim.scenario;

/**
 * Identical RegionServers.
 *
 * @param uptime how long the servers have run at time zero; their chores count from their start
 * @param longestSession ZooKeeper's maxSessionTimeout; infinite where HBase starts it and sets that
 */
public record ClusterSpec(
    int servers,
    long heap,
    double uptime,
    Hardware hardware,
    MachineMemory memory,
    double longestSession) {
  /** Servers with the default memory beside their heaps, and HBase's own ZooKeeper. */
  public ClusterSpec(int servers, long heap, double uptime, Hardware hardware) {
    this(
        servers,
        heap,
        uptime,
        hardware,
        MachineMemory.of(heap + MachineMemory.SPARE, heap),
        Double.POSITIVE_INFINITY);
  }
}
