package regionsim.ipc;

import regionsim.client.RequestWork;
import regionsim.observe.LatencyHistogram;
import regionsim.scenario.Hardware;

/**
 * What one request takes of a server, and how long it lasts when nothing else is in its way.
 *
 * @param handler how long it keeps handlers busy
 * @param disk how long its reading keeps all the server's drives busy
 * @param median its latency if all its blocks are cached
 * @param missShare the share of requests that read from the disk
 * @param missTime how much longer those take
 */
public record RequestCost(
    double handler,
    double cpu,
    double wal,
    double disk,
    double median,
    double missShare,
    double missTime) {
  /** {@code batch} is how many such requests share a call to one server. */
  static RequestCost of(RequestWork work, double batch, Hardware hardware) {
    double serving = work.cpu() + work.wal() / hardware.disk();
    double calls = work.calls() / batch;
    double median =
        (work.calls() * work.roundTrip() + batch * serving)
            / work.fanOut()
            * LatencyHistogram.slowestOf(work.fanOut());
    double misses = batch * work.misses();
    double missShare = work.driveTime() > 0 ? Math.min(1, misses) : 0;
    double missTime =
        missShare > 0
            ? batch * work.driveTime() / missShare / Math.max(1, Math.min(work.fanOut(), misses))
            : 0;
    return new RequestCost(
        calls * work.roundTrip() + serving + work.driveTime(),
        calls * hardware.cpuPerRequest() + work.cpu(),
        work.wal(),
        work.driveTime() / hardware.drives(),
        median,
        missShare,
        missTime);
  }

  /** One figure for its own latency, to add to a wait that is far longer. */
  public double typical() {
    return median + missShare * missTime;
  }
}
