package regionsim.reports.findings;

import regionsim.result.Result;
import regionsim.result.Summary;

/** How the cluster coped, from worst to best. A run gets the first that applies. */
public enum Verdict {
  PUTS_FAILED("Puts failed"),
  FELL_BEHIND("Fell behind"),
  STALLED("Stalled"),
  KEPT_UP_WITH_SPIKES("Kept up, with spikes"),
  KEPT_UP("Kept up"),
  NO_LOAD("No load");

  // Some puts are always on their way, and any split delays a few. Beyond this share of the run's
  // puts, or this many seconds, a delay is no longer a spike.
  private static final double BEHIND_SHARE = 0.05;
  private static final double BEHIND_SECONDS = 60;

  private final String headline;

  Verdict(String headline) {
    this.headline = headline;
  }

  public static Verdict of(Result result) {
    PutCounts puts = PutCounts.of(result.summary().puts());
    if (puts.offered() == 0) {
      return NO_LOAD;
    }
    if (puts.failed() > 0) {
      return PUTS_FAILED;
    }
    if (endsWithBacklog(result)) {
      return FELL_BEHIND;
    }
    if (result.summary().stalls().count() > 0) {
      return STALLED;
    }
    if (puts.slowShare() > BEHIND_SHARE || result.summary().putLatency().max() > BEHIND_SECONDS) {
      return FELL_BEHIND;
    }
    return SpikeList.count(result.spikes()) > 0 ? KEPT_UP_WITH_SPIKES : KEPT_UP;
  }

  static boolean endsWithBacklog(Result result) {
    Summary.Puts puts = result.summary().puts();
    double share = Math.min(BEHIND_SHARE, BEHIND_SECONDS / result.scenario().duration());
    return puts.waiting() > Math.max(1, share * puts.offered());
  }

  public String headline() {
    return headline;
  }
}
