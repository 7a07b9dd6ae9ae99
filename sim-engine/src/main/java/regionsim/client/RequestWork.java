package regionsim.client;

/**
 * What one request asks of the servers.
 *
 * @param calls round trips in all
 * @param fanOut how many sequences of calls run side by side
 * @param roundTrip the median time of a call that does no further work
 * @param syncs whether it waits for the WAL, and so for the disk
 * @param cpu processor time, that of the calls themselves aside
 * @param misses random reads that go to the disk
 * @param driveTime how long its reading keeps a drive busy
 */
public record RequestWork(
    double calls,
    double fanOut,
    double roundTrip,
    boolean syncs,
    double cpu,
    double wal,
    double misses,
    double driveTime) {
  /** The work of a write that first does this read in the same call, as an increment does. */
  public RequestWork after(RequestWork read) {
    return new RequestWork(
        calls, fanOut, roundTrip, syncs, cpu + read.cpu, wal, read.misses, read.driveTime);
  }
}
