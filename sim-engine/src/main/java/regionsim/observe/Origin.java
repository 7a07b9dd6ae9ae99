package regionsim.observe;

import regionsim.result.Blame;
import regionsim.result.Cause;

/** What is to blame for a delay, since when, and how it came about. */
public record Origin(Cause cause, Location place, double since, CausalChain story) {
  Blame blame() {
    return new Blame(cause, place.server(), place.table(), place.region());
  }
}
