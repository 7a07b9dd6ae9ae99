package regionsim.scenario;

/**
 * One server's machine.
 *
 * @param disk sequential bandwidth of the server's storage
 * @param capacity the space on it that HBase may use
 * @param drives how many drives share that bandwidth
 * @param iops random operations a second of one of its drives
 * @param replication copies of each WAL and store file byte
 * @param cores processors that serve requests
 * @param cpuPerRequest processor time of a request, its cells aside
 * @param cpuPerCell processor time of each cell
 * @param put median latency of a put on an idle server, as the client sees it
 * @param flush file bytes a second of one unthrottled flush
 * @param compaction output bytes a second of one unthrottled compaction
 * @param fileCommit median fixed cost of each file that a flush or compaction writes
 * @param regionClose closing a region, its final flush aside
 * @param regionOpen median time from a split's parent being closed until both daughters serve
 */
public record Hardware(
    double disk,
    double capacity,
    int drives,
    double iops,
    int replication,
    int cores,
    double cpuPerRequest,
    double cpuPerCell,
    double put,
    double flush,
    double compaction,
    double fileCommit,
    double regionClose,
    double regionOpen) {}
