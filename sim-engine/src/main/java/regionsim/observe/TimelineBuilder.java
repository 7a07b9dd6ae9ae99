package regionsim.observe;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import regionsim.result.Timeline;

/** Folds windows into a bounded number of rows, each of which keeps its worst values. */
public final class TimelineBuilder {
  private static final int MAX_ROWS = 2000;
  private static final Timeline.Latency NO_LATENCY =
      new Timeline.Latency(Double.NaN, Double.NaN, Double.NaN, null);

  private final double window;
  private final long windows;
  private final long windowsPerRow;
  private final List<Timeline.Row> rows = new ArrayList<>();
  private long closed;
  private Timeline.Latency latency = NO_LATENCY;
  private double spikeHeight;
  private double lowestDoneRate = Double.POSITIVE_INFINITY;
  private double doneBeforeWindow;
  private Timeline.Load beforeRow = new Timeline.Load(0, 0, 0, 0);

  public TimelineBuilder(double duration, OptionalDouble chosenWindow) {
    window = chosenWindow.orElse(duration <= 30 * 60 ? 1 : duration <= 7 * 86_400 ? 10 : 60);
    windows = Math.max(1, (long) Math.ceil(duration / window - 1e-9));
    windowsPerRow = (windows + MAX_ROWS - 1) / MAX_ROWS;
  }

  public double window() {
    return window;
  }

  public long windows() {
    return windows;
  }

  /** Closes the requests' window, and says whether that completes a row. */
  public boolean addWindow(double from, double to, Requests requests) {
    Timeline.Latency added = requests.closeWindow(from);
    boolean worseSpike = added.spike() != null && added.max() > spikeHeight;
    spikeHeight = worseSpike ? added.max() : spikeHeight;
    latency =
        new Timeline.Latency(
            worse(latency.p50(), added.p50()),
            worse(latency.p99(), added.p99()),
            worse(latency.max(), added.max()),
            worseSpike ? added.spike() : latency.spike());
    lowestDoneRate =
        Math.min(lowestDoneRate, (requests.doneCount() - doneBeforeWindow) / (to - from));
    doneBeforeWindow = requests.doneCount();
    closed++;
    return closed % windowsPerRow == 0 || closed == windows;
  }

  public void addRow(
      double offeredSoFar, Requests requests, Timeline.Peaks peaks, Timeline.Sizes sizes) {
    Timeline.Load soFar =
        new Timeline.Load(offeredSoFar, requests.doneCount(), requests.failedCount(), 0);
    Timeline.Load load =
        new Timeline.Load(
            soFar.offered() - beforeRow.offered(),
            soFar.done() - beforeRow.done(),
            soFar.failed() - beforeRow.failed(),
            lowestDoneRate);
    rows.add(new Timeline.Row(rows.size() * step(), load, latency, peaks, sizes));
    beforeRow = soFar;
    latency = NO_LATENCY;
    spikeHeight = 0;
    lowestDoneRate = Double.POSITIVE_INFINITY;
  }

  public Timeline build(double globalLow, double globalHigh) {
    return new Timeline(window, step(), globalLow, globalHigh, List.copyOf(rows));
  }

  private double step() {
    return window * (double) windowsPerRow;
  }

  /** The larger of two latencies, either of which may be missing. */
  static double worse(double a, double b) {
    return Double.isNaN(a) || b > a ? b : a;
  }
}
