package regionsim.reports.findings;

import regionsim.result.Result;

/** How the cluster coped, from worst to best. A run gets the first that applies. */
public enum Verdict {
  PUTS_FAILED,
  FELL_BEHIND,
  STALLED,
  KEPT_UP_WITH_SPIKES,
  KEPT_UP,
  NO_LOAD;

  /** Some puts are always on their way; a backlog is this share of all that were offered. */
  private static final double BACKLOG = 0.01;

  public static Verdict of(Result result) {
    PutCounts puts = PutCounts.of(result.summary().puts());
    if (puts.offered() == 0) {
      return NO_LOAD;
    }
    if (puts.failed() > 0) {
      return PUTS_FAILED;
    }
    if (puts.waiting() > Math.max(1, BACKLOG * puts.offered()) && puts.slowShare() > 0) {
      return FELL_BEHIND;
    }
    if (result.summary().stalls().count() > 0) {
      return STALLED;
    }
    return SpikeList.count(result.spikes()) > 0 ? KEPT_UP_WITH_SPIKES : KEPT_UP;
  }
}
