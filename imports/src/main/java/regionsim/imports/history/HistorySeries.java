package regionsim.imports.history;

import java.util.Arrays;
import java.util.List;
import regionsim.imports.history.History.Reading;
import regionsim.result.Event;

/** A history in a bounded number of rows of equal length. NaN stands for "not known". */
public final class HistorySeries {
  private static final int MOST_ROWS = 1000;
  private static final int DAY = 86_400;
  private static final List<Integer> STEPS =
      List.of(1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21_600);

  private final History history;
  private final double step;
  private final int rows;

  public HistorySeries(History history) {
    this.history = history;
    double least = history.duration() / MOST_ROWS;
    step =
        STEPS.stream()
            .mapToDouble(Integer::doubleValue)
            .filter(round -> round >= least)
            .findFirst()
            .orElse(Math.ceil(least / DAY) * DAY);
    rows = (int) Math.ceil(history.duration() / step);
  }

  public double step() {
    return step;
  }

  /** The bytes that events of these kinds wrote in each row, each spread over its duration. */
  public double[] written(Event.Kind... kinds) {
    double[] bytes = new double[rows];
    for (Event event : history.all(kinds)) {
      double size = Math.max(0, event.bytesOut());
      double end = event.time() + event.duration();
      for (int i = row(event.time()); i <= row(end); i++) {
        double within = Math.min(end, (i + 1) * step) - Math.max(event.time(), i * step);
        bytes[i] += event.duration() > 0 ? size * Math.max(0, within) / event.duration() : size;
      }
    }
    return bytes;
  }

  /** The largest MemStore that was flushed in each row. */
  public double[] peakMemStore() {
    return peaks(history.gauges().memStores());
  }

  public double[] peakStoreFiles() {
    double[] peaks = peaks(history.gauges().storeFiles());
    double[] ends = atEnds(history.gauges().storeFiles());
    for (int i = 1; i < rows; i++) {
      peaks[i] = higher(peaks[i], ends[i - 1]);
    }
    return peaks;
  }

  public double[] regions() {
    return atEnds(history.gauges().regions());
  }

  private double[] peaks(List<Reading> readings) {
    double[] peaks = unknown();
    for (Reading reading : readings) {
      int row = row(reading.time());
      peaks[row] = higher(peaks[row], reading.value());
    }
    return peaks;
  }

  private double[] atEnds(List<Reading> changes) {
    double[] values = unknown();
    changes.forEach(change -> values[row(change.time())] = change.value());
    for (int i = 1; i < rows; i++) {
      values[i] = Double.isNaN(values[i]) ? values[i - 1] : values[i];
    }
    return values;
  }

  private double[] unknown() {
    double[] values = new double[rows];
    Arrays.fill(values, Double.NaN);
    return values;
  }

  private int row(double time) {
    return Math.max(0, Math.min(rows - 1, (int) (time / step)));
  }

  private static double higher(double one, double other) {
    return Double.isNaN(one) || other > one ? other : one;
  }
}
