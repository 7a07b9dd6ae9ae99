package regionsim.cluster;

/**
 * What one request asks of the servers.
 *
 * @param calls round trips in all
 * @param fanOut how many lines of them run side by side
 * @param roundTrip the median time of one that has nothing more to do
 * @param syncs whether it waits for the WAL, and so for the disk
 * @param cpu processor time, that of the calls themselves aside
 * @param misses random reads that go to the disk
 * @param driveTime how long its reading keeps a drive busy
 */
record Work(
    double calls,
    double fanOut,
    double roundTrip,
    boolean syncs,
    double cpu,
    double wal,
    double misses,
    double driveTime) {
  /** With a read that a write does first, in the same call. */
  Work after(Work read) {
    return new Work(
        calls, fanOut, roundTrip, syncs, cpu + read.cpu, wal, read.misses, read.driveTime);
  }
}
