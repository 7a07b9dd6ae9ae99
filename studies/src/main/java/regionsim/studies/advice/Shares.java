package regionsim.studies.advice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import regionsim.keys.DutyCycle;
import regionsim.keys.KeyRange;
import regionsim.keys.RangeKeys;
import regionsim.keys.RowKey;
import regionsim.keys.Span;

/**
 * How a table's writes fall on some regions, over the run and in short windows of it.
 *
 * @param regions in key order
 * @param window the length of each window; they stand at equal steps, with gaps in a long run
 */
public record Shares(List<Region> regions, double window, List<Window> windows) {
  private static final int MAX_WINDOWS = 240;
  private static final int MIN_WINDOWS = 8;
  private static final int MAX_LOOKS = 1_000_000;
  private static final double MINUTE = 60;

  /** One share is markedly above another from this many times it. */
  static final double MARKEDLY = 1.5;

  /** A region's share of the run's writes. */
  public record Region(int index, KeyRange range, double share) {}

  /** The hottest region of a window, and its share of that window's writes: NaN if it has none. */
  public record Window(double start, int region, double share) {}

  static Shares of(List<WriteFlow> flows, List<RowKey> splits, double duration) {
    int count = Math.max(MIN_WINDOWS, Math.min(MAX_WINDOWS, MAX_LOOKS / (splits.size() + 1)));
    double step = duration / count;
    double total = flows.stream().mapToDouble(WriteFlow::requests).sum();
    double length = Math.min(step, Math.min(MINUTE, Math.ceil(DutyCycle.moment(total / duration))));
    Span[][] spans = new Span[flows.size()][count];
    double[] totals = new double[count];
    for (int f = 0; f < flows.size(); f++) {
      WriteFlow flow = flows.get(f);
      for (int w = 0; w < count; w++) {
        double from = flow.arrivals.dueBefore(w * step);
        spans[f][w] = new Span(from, flow.arrivals.dueBefore(w * step + length));
        totals[w] += spans[f][w].length() * flow.write.weight();
      }
    }
    Window[] windows = new Window[count];
    Arrays.setAll(windows, w -> new Window(w * step, 0, totals[w] > 0 ? 0 : Double.NaN));
    List<Region> regions = new ArrayList<>();
    for (int r = 0; r <= splits.size(); r++) {
      KeyRange range =
          new KeyRange(
              r == 0 ? RowKey.EMPTY : splits.get(r - 1),
              r == splits.size() ? RowKey.EMPTY : splits.get(r));
      double inRun = 0;
      double[] inWindow = new double[count];
      for (int f = 0; f < flows.size(); f++) {
        WriteFlow flow = flows.get(f);
        RangeKeys keys = flow.keys.in(range);
        inRun += keys.requests(flow.span) * flow.write.weight();
        double[] requests = requestsIn(spans[f], keys, step, length);
        for (int w = 0; w < count; w++) {
          inWindow[w] += requests[w] * flow.write.weight();
        }
      }
      regions.add(new Region(r, range, inRun / total));
      for (int w = 0; w < count; w++) {
        if (isAbove(inWindow[w] / totals[w], windows[w].share())) {
          windows[w] = new Window(w * step, r, inWindow[w] / totals[w]);
        }
      }
    }
    return new Shares(List.copyOf(regions), length, List.of(windows));
  }

  /** A range's requests in each window, by its duty cycle where it has one. */
  private static double[] requestsIn(Span[] windows, RangeKeys keys, double step, double length) {
    double[] requests = new double[windows.length];
    DutyCycle cycle = null;
    double holdsUntil = 0;
    for (int w = 0; w < windows.length; w++) {
      Span window = windows[w];
      if (window.from() >= holdsUntil) {
        cycle = keys.dutyCycle(window.from());
        holdsUntil = keys.nextChange(window.from());
      }
      requests[w] =
          cycle == null || window.length() <= 0
              ? keys.requests(window)
              : window.length()
                  * cycle.inMoment(cycle.slotAt(w * step, window.from()), window.length() / length);
    }
    return requests;
  }

  /** Compares with a tolerance, so that rounding does not choose among equal shares. */
  private static boolean isAbove(double share, double other) {
    return share > other * (1 + 1e-6);
  }

  public Region hottest() {
    return regions.stream().reduce((a, b) -> isAbove(b.share(), a.share()) ? b : a).orElseThrow();
  }

  /** The hottest region's share as a multiple of the mean. */
  public double skew() {
    return hottest().share() * regions.size();
  }

  /** The regions that get no write. */
  public List<Region> idle() {
    return regions.stream().filter(region -> region.share() <= 0).toList();
  }

  /** The first window with the highest share, if that is markedly above the run's highest. */
  public Optional<Window> movingHotSpot() {
    double overall = hottest().share();
    return windows.stream()
        .filter(w -> w.share() >= MARKEDLY * overall)
        .reduce((a, b) -> isAbove(b.share(), a.share()) ? b : a);
  }
}
