package regionsim.scenario;

/**
 * Identical RegionServers.
 *
 * @param uptime how long the servers have run at time zero; their chores count from their start
 */
public record ClusterSpec(
    int servers, long heap, double uptime, Hardware hardware, MachineMemory memory) {
  /** Servers with the default memory beside their heaps. */
  public ClusterSpec(int servers, long heap, double uptime, Hardware hardware) {
    this(servers, heap, uptime, hardware, MachineMemory.of(heap + MachineMemory.SPARE, heap));
  }
}
