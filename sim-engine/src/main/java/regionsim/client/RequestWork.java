package regionsim.client;

/**
 * What one request asks of the servers.
 *
 * @param calls round trips in all
 * @param fanOut how many sequences of calls run side by side
 * @param cpu processor time, that of the calls themselves aside
 * @param allocated bytes of garbage that it leaves on the heap, that of the calls aside
 */
public record RequestWork(
    Call call,
    double calls,
    double fanOut,
    double cpu,
    double allocated,
    Bytes bytes,
    DriveReads reads,
    HotRows hotRows) {

  /**
   * A call that does no further work.
   *
   * @param roundTrip its median time, the sync aside
   * @param sync the median time of its WAL sync; 0 if it waits for none
   * @param forcesSync whether that sync waits for the drives
   * @param skew the mean of those times over their median
   */
  public record Call(double roundTrip, double sync, boolean forcesSync, double cpu, double skew) {
    /** The standard deviation of a log-normal time over its mean. */
    public double variation() {
      return Math.sqrt(skew * skew - 1);
    }
  }

  /** What it appends to the WAL, and what comes in and goes out over the link, replicas aside. */
  public record Bytes(double wal, double received, double sent) {}

  /** Of so many blocks that no cache holds: the seeks and the bytes that they take. */
  public record DriveReads(double misses, double seeks, double bytes) {
    public static final DriveReads NONE = new DriveReads(0, 0, 0);
  }

  /**
   * The rows whose locks its like take in turns, as shares of the requests to a server.
   *
   * @param hottest of the busiest row
   * @param contended of all busy rows, each weighted by how busy it is beside that one
   */
  public record HotRows(double hottest, double contended) {
    public static final HotRows NONE = new HotRows(0, 0);
  }

  /** The work of a write that locks its row and first does this read, as an increment does. */
  public RequestWork after(RequestWork read, HotRows locked) {
    Bytes both = new Bytes(bytes.wal, bytes.received + read.bytes.received, read.bytes.sent);
    double reading = read.call.cpu + read.cpu;
    return new RequestWork(
        call, calls, fanOut, cpu + reading, allocated + read.allocated, both, read.reads, locked);
  }
}
