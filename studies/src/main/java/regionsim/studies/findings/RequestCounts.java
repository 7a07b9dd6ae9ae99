package regionsim.studies.findings;

import regionsim.result.Operation;
import regionsim.result.Result;
import regionsim.result.Summary;

/** Requests in whole numbers that still add up: offered = done + failed + waiting. */
public record RequestCounts(long offered, long done, long failed, long waiting, double slowShare) {
  public static RequestCounts of(Summary.Counts puts) {
    long offered = Math.round(puts.offered());
    long done = Math.min(offered, Math.round(puts.done()));
    long failed = Math.min(offered - done, Math.round(puts.failed()));
    double slowShare = puts.offered() > 0 ? puts.slow() / puts.offered() : 0;
    return new RequestCounts(offered, done, failed, offered - done - failed, slowShare);
  }

  /** The share of a run's requests that failed or were slow, as a mean over its operations. */
  public static double missedShare(Result result) {
    return result.operations().stream()
        .map(Operation::requests)
        .filter(each -> each.offered() > 0)
        .mapToDouble(
            each ->
                Math.min(1, Math.max(each.slow(), each.failed() + each.waiting()) / each.offered()))
        .average()
        .orElse(0);
  }
}
