package regionsim.observe;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import regionsim.clock.Chore;
import regionsim.result.Timeline;

/** Divides a run into windows, and folds those into a bounded number of rows. */
public final class TimelineBuilder {
  private static final int MAX_ROWS = 2000;

  private final double duration;
  private final double window;
  private final long windows;
  private final long windowsPerRow;
  private final RequestOutcomes writes;
  private final List<RequestOutcomes> others;
  private final List<Timeline.Row> rows = new ArrayList<>();

  private double lowestDoneRate = Double.POSITIVE_INFINITY;

  private Timeline.Load beforeRow = new Timeline.Load(0, 0, 0, 0);

  /** The timeline shows {@code writes}; the others keep rows of their own in step with it. */
  public TimelineBuilder(
      double duration,
      OptionalDouble chosenWindow,
      RequestOutcomes writes,
      List<RequestOutcomes> others) {
    this.duration = duration;
    this.writes = writes;
    this.others = others;
    window = chosenWindow.orElse(duration <= 30 * 60 ? 1 : duration <= 7 * 86_400 ? 10 : 60);
    windows = Math.max(1, (long) Math.ceil(duration / window - 1e-9));
    windowsPerRow = (windows + MAX_ROWS - 1) / MAX_ROWS;
  }

  /** The end of the window that goes on after a time. */
  public double windowEndAfter(double time) {
    double end = new Chore(0, window).tickAfter(time);
    return end < (windows - 0.5) * window ? end : duration;
  }

  /** The first end of a row from a time on. */
  public double rowEndFrom(double time) {
    long closed = Math.round(windowEndAfter(Math.nextDown(time)) / window);
    long last = (closed + windowsPerRow - 1) / windowsPerRow * windowsPerRow;
    return last < windows && windowEndAfter(Math.nextDown(time)) < duration
        ? (double) last * window
        : duration;
  }

  /** Whether the window that ends at a time completes a row. */
  public boolean endsRow(double windowEnd) {
    return windowEnd == duration || Math.round(windowEnd / window) % windowsPerRow == 0;
  }

  public int rows() {
    return (int) ((windows + windowsPerRow - 1) / windowsPerRow);
  }

  public void addWindow(double from, double to, ServerHistory servers) {
    lowestDoneRate = Math.min(lowestDoneRate, writes.closeWindow(from, servers) / (to - from));
    others.forEach(other -> other.closeWindow(from, servers));
  }

  public void addRow(double offeredSoFar, Timeline.Peaks peaks, Timeline.Sizes sizes) {
    Timeline.Load soFar =
        new Timeline.Load(offeredSoFar, writes.doneCount(), writes.failedCount(), 0);
    Timeline.Load load =
        new Timeline.Load(
            soFar.offered() - beforeRow.offered(),
            soFar.done() - beforeRow.done(),
            soFar.failed() - beforeRow.failed(),
            lowestDoneRate);
    rows.add(new Timeline.Row(rows.size() * step(), load, writes.closeRow(), peaks, sizes));
    others.forEach(RequestOutcomes::closeRow);
    beforeRow = soFar;
    lowestDoneRate = Double.POSITIVE_INFINITY;
  }

  public Timeline build(double globalLow, double globalHigh, List<Timeline.Traffic> traffic) {
    return new Timeline(window, step(), globalLow, globalHigh, List.copyOf(rows), traffic);
  }

  private double step() {
    return window * (double) windowsPerRow;
  }
}
