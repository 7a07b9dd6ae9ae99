package regionsim.scenario;

/**
 * One server's machine.
 *
 * @param disk sequential bandwidth of the server's storage
 * @param capacity the space on it that HBase may use
 * @param drives how many drives share that bandwidth
 * @param iops random operations a second of one of its drives
 * @param network bytes a second of its link, each way
 * @param replication copies of each WAL and store file byte
 * @param cores processors that serve requests
 * @param put median latency of a put on an idle server, as the client sees it
 * @param flush raw bytes a second of one unthrottled flush
 * @param compaction raw bytes of output a second of one unthrottled compaction
 * @param fileCommit median fixed cost of each file that a flush or compaction writes
 * @param regionClose closing a region, its final flush aside
 * @param regionOpen median time from a split's parent being closed until both daughters serve
 * @param moveOpen median time in which a region opens on another server
 */
public record Hardware(
    double disk,
    double capacity,
    int drives,
    double iops,
    SeekPattern seeks,
    double network,
    int replication,
    int cores,
    ProcessorCosts cpu,
    double put,
    double flush,
    double compaction,
    double fileCommit,
    double regionClose,
    double regionOpen,
    double moveOpen) {
  /** A move writes no references: 320 ms in recordings, to a split's 450. */
  public static final double MOVE_OPEN_SHARE = 320.0 / 450;
}
