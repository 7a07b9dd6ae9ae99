package regionsim.metrics;

import java.util.List;
import regionsim.regionserver.RegionServer;
import regionsim.scenario.Subject;

/** The busiest server's writes over the mean server's, row by row, so that a moving spot shows. */
final class WriteSkew {
  private final WriteTally tally;
  private double ofBusiest;
  private double ofMean;

  WriteSkew(Subject subject) {
    tally = new WriteTally(subject.table());
  }

  void closeRow(List<RegionServer> running) {
    double most = 0;
    for (double writes : tally.take(running)) {
      most = Math.max(most, writes);
      ofMean += writes / running.size();
    }
    ofBusiest += most;
  }

  /** Counts from now. */
  void restart(List<RegionServer> running) {
    tally.take(running);
    ofBusiest = 0;
    ofMean = 0;
  }

  /** NaN without writes. Rounded, so that an even spread is exactly 1. */
  double value() {
    return Math.rint(1e6 * ofBusiest / ofMean) / 1e6;
  }
}
