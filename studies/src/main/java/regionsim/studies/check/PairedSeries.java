package regionsim.studies.check;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import regionsim.studies.check.Observed.Point;
import regionsim.studies.compare.Unit;

/**
 * One figure over time on both sides, in seconds of the run. What adds up is a total so far.
 *
 * @param real at the end of each step, where the files give a whole curve; NaN leaves a gap
 * @param readings the real values where the files give only a few
 */
public record PairedSeries(
    ClusterMetric metric,
    double step,
    List<Double> simulated,
    List<Double> real,
    List<Point> readings) {
  private static final int STEPS = 400;

  /** With more readings than this, a line shows them better than markers. */
  private static final int MOST_READINGS = 24;

  /**
   * Rates are means over so many stretches, as a step may be shorter than a row of the timeline.
   */
  private static final int RATE_STEPS = 100;

  /** Empty if the files do not give the figure, or if it is nil on both sides. */
  static Optional<PairedSeries> of(
      ClusterMetric metric, RealFigures real, SimulatedFigures run, TimeSpan span) {
    TimeSpan whole = new TimeSpan(run.zero, span.to());
    Optional<RealFigures.Measured> measured = real.of(metric, "", span);
    if (measured.isEmpty()) {
      return Optional.empty();
    }
    PairedSeries pair =
        EventFigures.addsUp(metric) && measured.get().source() == Observed.Source.LOG
            ? logged(metric, real, run, whole, measured.get().span())
            : read(
                real.observed.series().stream()
                    .filter(
                        each ->
                            each.metric() == metric
                                && each.table().isEmpty()
                                && each.source() == measured.get().source())
                    .findFirst()
                    .orElseThrow(),
                real,
                run,
                whole);
    return Optional.of(pair)
        .filter(
            each ->
                Stream.of(
                        each.simulated.stream(),
                        each.real.stream(),
                        each.readings.stream().map(Point::value))
                    .flatMap(values -> values)
                    .anyMatch(value -> value > 0));
  }

  private static PairedSeries logged(
      ClusterMetric metric,
      RealFigures real,
      SimulatedFigures run,
      TimeSpan whole,
      TimeSpan covered) {
    double step = whole.length() / STEPS;
    double scale = metric.subject().unit() == Unit.SECONDS ? 1 : real.logScale();
    // Both totals start alike where the logs begin after the run.
    double before =
        covered.from() > run.zero ? run.of(metric, "", new TimeSpan(run.zero, covered.from())) : 0;
    List<Double> totals = real.events.running(metric, whole, STEPS);
    List<Double> values =
        IntStream.range(0, STEPS)
            .mapToObj(
                i ->
                    covered.holds(run.zero + (i + 0.5) * step)
                        ? before + scale * totals.get(i)
                        : Double.NaN)
            .toList();
    return new PairedSeries(
        metric, step, run.events.running(metric, whole.since(run.zero), STEPS), values, List.of());
  }

  private static PairedSeries read(
      Observed.Series series, RealFigures real, SimulatedFigures run, TimeSpan whole) {
    ClusterMetric metric = series.metric();
    int steps = metric.isRate() ? RATE_STEPS : STEPS;
    double step = whole.length() / steps;
    List<Double> simulated =
        EventFigures.addsUp(metric)
            ? run.events.running(metric, whole.since(run.zero), steps)
            : IntStream.range(0, steps)
                .mapToObj(
                    i ->
                        simulated(
                            metric,
                            run,
                            new TimeSpan(run.zero + i * step, run.zero + (i + 1) * step)))
                .toList();
    List<Point> points = points(series, real, run, whole);
    if (points.size() <= (series.source() == Observed.Source.LOG ? 1 : MOST_READINGS)) {
      return new PairedSeries(metric, step, simulated, List.of(), points);
    }
    NavigableMap<Double, Double> byTime = new TreeMap<>();
    points.forEach(point -> byTime.put(point.time(), point.value()));
    double end =
        series.source() == Observed.Source.LOG
            ? real.logged(whole).orElseThrow().to()
            : series.span().to();
    List<Double> values =
        IntStream.range(0, steps)
            .mapToObj(
                i ->
                    run.zero + i * step > end
                        ? Double.NaN
                        : held(byTime, i * step, (i + 1) * step, metric))
            .toList();
    return new PairedSeries(metric, step, simulated, values, List.of());
  }

  private static double simulated(ClusterMetric metric, SimulatedFigures run, TimeSpan step) {
    if (metric == ClusterMetric.CACHE_HITS
        && step.to() <= run.zero + run.result.scenario().warmUp()) {
      return Double.NaN;
    }
    return metric.isRate() || metric == ClusterMetric.CACHE_HITS
        ? run.of(metric, "", step)
        : run.in(metric, step);
  }

  /** The mean of a step's rates or its highest count of files, as the run's line has them. */
  private static double held(
      NavigableMap<Double, Double> byTime, double from, double to, ClusterMetric metric) {
    DoubleSummaryStatistics within =
        byTime.subMap(from, to).values().stream().mapToDouble(value -> value).summaryStatistics();
    if (within.getCount() > 0 && (metric.isRate() || metric == ClusterMetric.MOST_FILES)) {
      return metric.isRate() ? within.getAverage() : within.getMax();
    }
    return Optional.ofNullable(byTime.floorEntry(to)).map(Map.Entry::getValue).orElse(Double.NaN);
  }

  private static List<Point> points(
      Observed.Series series, RealFigures real, SimulatedFigures run, TimeSpan whole) {
    ClusterMetric metric = series.metric();
    List<Point> near = RealFigures.near(series, whole);
    double scale =
        metric.isAverage() || metric == ClusterMetric.MOST_FILES ? 1 : real.scale(series.servers());
    Point first = near.get(0);
    boolean adds = EventFigures.addsUp(metric);
    double before =
        adds && first.time() > run.zero
            ? run.of(metric, "", new TimeSpan(run.zero, first.time()))
            : 0;
    List<Point> points = new ArrayList<>();
    boolean sinceLast = metric.isRate() || metric == ClusterMetric.CACHE_HITS;
    for (int i = sinceLast ? 1 : 0; i < near.size(); i++) {
      Point point = near.get(i);
      double time = point.time();
      double value = adds ? point.value() - first.value() : point.value();
      if (sinceLast) {
        Point last = near.get(i - 1);
        value = metric.isRate() ? (value - last.value()) / (time - last.time()) : value;
        time = (time + last.time()) / 2;
      }
      points.add(
          new Point(
              Math.max(0, Math.min(whole.length(), time - run.zero)), before + scale * value));
    }
    return points;
  }
}
