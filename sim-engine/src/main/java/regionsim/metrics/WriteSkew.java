package regionsim.metrics;

import java.util.List;
import regionsim.client.RequestSource;
import regionsim.keys.DutyCycle;
import regionsim.regionserver.RegionServer;

/**
 * The writes sent to the busiest server of each moment, so that a moving spot shows. Those that a
 * server turns away count too, or an overload would pass for a better spread.
 */
final class WriteSkew {
  /** The busiest server is sought anew once a source's part of the writes is off by this much. */
  private static final double TOLERANCE = 1e-3;

  private final WriteShares shares;
  private final List<RequestSource> sources;
  private final double[] ordinals;

  // Each source's part of the writes, and the state of the servers, when the busiest was sought.
  private double[] mix;
  private long changes = -1;
  private double busiestShare;

  /** Whether some share has a duty cycle, whose moments depend on the rate. */
  private boolean cycles;

  private double cycleRate;

  private double all;
  private double ofBusiest;
  private double ofMean;

  /** Covers the writes to a table, or to all if the name is empty. */
  WriteSkew(WriteShares shares, String table) {
    this.shares = shares;
    sources =
        shares.sources.stream()
            .filter(RequestSource::usesMemStore)
            .filter(source -> table.isEmpty() || source.table.equals(table))
            .toList();
    ordinals = sources.stream().mapToDouble(RequestSource::ordinal).toArray();
    mix = new double[ordinals.length];
  }

  /** Counts the writes since the last call as spread the way they are now. */
  void closeWindow(List<RegionServer> running, double seconds) {
    double[] sent = new double[ordinals.length];
    double total = 0;
    long state = shares.changes() * Integer.MAX_VALUE + running.size();
    for (int i = 0; i < sent.length; i++) {
      RequestSource source = sources.get(i);
      sent[i] = Math.max(0, source.ordinal() - ordinals[i]) * source.weight;
      ordinals[i] = source.ordinal();
      total += sent[i];
    }
    if (total <= 0 || running.isEmpty()) {
      return;
    }

    boolean stale = state != changes;
    for (int i = 0; i < sent.length; i++) {
      sent[i] /= total;
      stale |= Math.abs(sent[i] - mix[i]) > TOLERANCE;
    }
    double rate = total / seconds;
    if (stale || (cycles && Math.abs(rate - cycleRate) > 0.1 * rate)) {
      mix = sent;
      changes = state;
      cycleRate = rate;
      busiestShare = busiestShare(running, rate);
    }
    if (busiestShare > 0) {
      all += total;
      ofBusiest += total * busiestShare;
      ofMean += total / running.size();
    }
  }

  private double busiestShare(List<RegionServer> running, double rate) {
    double[] most = new double[0];
    double steadyMost = 0;
    double assigned = 0;
    for (RegionServer server : running) {
      double steady = 0;
      double[] turning = new double[0];
      for (int i = 0; i < mix.length; i++) {
        RequestSource source = sources.get(i);
        WriteShares.Share share = shares.of(server, source);
        DutyCycle cycle = mix[i] > 0 ? share.cycle() : null;
        assigned += mix[i] * share.mean();
        if (cycle == null) {
          steady += mix[i] * share.mean();
          continue;
        }
        double[] moments = cycle.byMoment(rate * mix[i] / source.weight);
        turning = turning.length == 0 ? new double[moments.length] : turning;
        for (int slot = 0; slot < moments.length; slot++) {
          turning[slot] += mix[i] * moments[slot];
        }
      }
      most = most.length < turning.length ? new double[turning.length] : most;
      for (int slot = 0; slot < turning.length; slot++) {
        most[slot] = Math.max(most[slot], steady + turning[slot]);
      }
      steadyMost = Math.max(steadyMost, steady);
    }
    cycles = most.length > 0;
    double busiest = cycles ? 0 : steadyMost;
    for (double share : most) {
      busiest += Math.max(share, steadyMost) / most.length;
    }
    // A region that is between two servers takes no part.
    return assigned > 0 ? Math.min(1, busiest / assigned) : 0;
  }

  /** Counts from now. */
  void restart() {
    all = 0;
    ofBusiest = 0;
    ofMean = 0;
  }

  /** The busiest server's share of the writes; 0 without any. */
  double share() {
    return all > 0 ? ofBusiest / all : 0;
  }

  /** Its writes over the mean server's; NaN without any. Rounded, so that an even spread is 1. */
  double value() {
    return Math.rint(1e6 * ofBusiest / ofMean) / 1e6;
  }
}
