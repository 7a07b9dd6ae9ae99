package regionsim.scenario;

/**
 * Identical RegionServers.
 *
 * @param uptime how long the servers have run at time zero; their chores count from their start
 */
public record ClusterSpec(int servers, long heap, double uptime, Hardware hardware) {}
