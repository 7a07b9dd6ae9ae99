package regionsim.observe;

import java.util.ArrayList;
import java.util.List;
import regionsim.result.Timeline;

/** Folds the latency of windows into rows, each of which keeps its worst values. */
final class LatencyRows {
  private static final Timeline.Latency NONE =
      new Timeline.Latency(Double.NaN, Double.NaN, Double.NaN, null);

  private final List<Timeline.Latency> closed = new ArrayList<>();
  private Timeline.Latency row = NONE;
  private double spikeHeight;

  void add(Timeline.Latency window) {
    boolean worseSpike = window.spike() != null && window.max() > spikeHeight;
    spikeHeight = worseSpike ? window.max() : spikeHeight;
    row =
        new Timeline.Latency(
            worse(row.p50(), window.p50()),
            worse(row.p99(), window.p99()),
            worse(row.max(), window.max()),
            worseSpike ? window.spike() : row.spike());
  }

  Timeline.Latency close() {
    Timeline.Latency done = row;
    closed.add(done);
    row = NONE;
    spikeHeight = 0;
    return done;
  }

  List<Timeline.Latency> closed() {
    return List.copyOf(closed);
  }

  /** The larger of two latencies, either of which may be missing. */
  static double worse(double a, double b) {
    return Double.isNaN(a) || b > a ? b : a;
  }
}
