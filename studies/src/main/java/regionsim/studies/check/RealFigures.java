package regionsim.studies.check;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.math3.analysis.interpolation.LinearInterpolator;
import org.apache.commons.math3.analysis.polynomials.PolynomialSplineFunction;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import regionsim.studies.check.Observed.Point;
import regionsim.studies.check.Observed.Series;
import regionsim.studies.check.Observed.Source;
import regionsim.studies.compare.Unit;

/** What a cluster's files give for each figure, with the servers that they miss filled in. */
final class RealFigures {
  /** HBase's metrics are up to this many seconds old, so a reading so near a span belongs to it. */
  private static final double STALE = 10;

  private static final double MOST_OF_SPAN = 0.7;

  /** A peak is the busiest of so many parts of the time. */
  static final int PEAK_PARTS = 12;

  final Observed observed;
  final EventFigures events;
  private final int servers;

  /** A real figure, and the part of the time that it covers. */
  record Measured(double value, TimeSpan span, Source source) {}

  RealFigures(Observed observed, int servers) {
    this.observed = observed;
    this.servers = servers;
    events = new EventFigures(observed.logs().map(Observed.Logs::events).orElse(List.of()));
  }

  /** Logs tell more than counters do, and so come first. */
  Optional<Measured> of(ClusterMetric metric, String table, TimeSpan span) {
    return logged(metric, table, span)
        .or(() -> counted(metric, table, span))
        .filter(measured -> Double.isFinite(measured.value()));
  }

  /** The part of the span that the logs cover. */
  Optional<TimeSpan> logged(TimeSpan span) {
    return observed.logs().map(logs -> logs.span().within(span)).filter(part -> part.length() > 0);
  }

  /** The cluster has so many times the servers whose logs there are. */
  double logScale() {
    return scale(observed.logs().map(Observed.Logs::servers).orElse(0));
  }

  double scale(int covered) {
    return covered == 0 ? 1 : Math.max(1, (double) servers / covered);
  }

  /** The tables that the files tell of; an export of the whole cluster names none. */
  Set<String> tables() {
    Set<String> tables = new TreeSet<>(events.tables());
    observed.series().forEach(series -> tables.add(series.table()));
    tables.remove("");
    return tables;
  }

  /** The data that went to a table a second, by the best figure that there is; NaN if none is. */
  double dataRate(String table, TimeSpan span) {
    return data(table, span)
        .flatMap(metric -> of(metric, table, span))
        .map(data -> data.value() / data.span().length())
        .orElse(Double.NaN);
  }

  Optional<ClusterMetric> data(String table, TimeSpan span) {
    return Stream.of(ClusterMetric.DATA_WRITTEN, ClusterMetric.FLUSHED_DATA)
        .filter(metric -> of(metric, table, span).isPresent())
        .findFirst();
  }

  /** The mean data bytes of a flushed cell; NaN if the logs do not count cells. */
  double cellSize(String table, String family, TimeSpan span) {
    double cells = 0;
    double data = 0;
    for (Observed.FlushedCells file : observed.logs().map(Observed.Logs::cells).orElse(List.of())) {
      if (file.table().equals(table)
          && (family.isEmpty() || file.family().equals(family))
          && span.holds(file.time())) {
        cells += file.cells();
        data += file.data();
      }
    }
    return data / cells;
  }

  private Optional<Measured> logged(ClusterMetric metric, String table, TimeSpan span) {
    boolean refusals = observed.logs().filter(Observed.Logs::showsRefusals).isPresent();
    boolean shown =
        switch (metric) {
          case STALLS, STALL_TIME -> refusals;
          case GLOBAL_STALL_TIME -> !refusals;
          case ANY_STALL -> false;
          default -> true;
        };
    // Servers stall at the same times or at different ones, so lengths of time are not scaled.
    double scale =
        metric == ClusterMetric.FLUSHED_FILE || metric.subject().unit() == Unit.SECONDS
            ? 1
            : logScale();
    return logged(span)
        .filter(part -> shown)
        .map(part -> new Measured(scale * events.of(metric, table, part), part, Source.LOG))
        .filter(measured -> !Double.isNaN(measured.value()));
  }

  private Optional<Measured> counted(ClusterMetric metric, String table, TimeSpan span) {
    return switch (metric) {
      case STORE_GROWTH -> first(ClusterMetric.STORE_BYTES, table, series -> gain(series, span));
      case FLUSHED_FILE ->
          counted(ClusterMetric.FLUSHES, table, span)
              .flatMap(
                  count ->
                      counted(ClusterMetric.FLUSHED_BYTES, table, span)
                          .map(bytes -> with(bytes, bytes.value() / count.value())));
      case PEAK_WRITE_RATE -> first(ClusterMetric.WRITE_RATE, table, series -> peak(series, span));
      case CACHE_HITS -> first(metric, table, series -> mean(series, span));
      case ANY_STALL ->
          first(metric, table, series -> gain(series, span))
              .map(gain -> with(gain, gain.value() > 0 ? 1 : 0));
      default -> first(metric, table, series -> read(series, span));
    };
  }

  private Optional<Measured> read(Series series, TimeSpan span) {
    ClusterMetric metric = series.metric();
    if (!metric.isLevel() && !metric.isAverage()) {
      return gain(series, span)
          .map(gain -> metric.isRate() ? with(gain, gain.value() / gain.span().length()) : gain);
    }
    // A reading at the very start tells of the time before it.
    List<Point> points =
        near(series, span).stream()
            .filter(point -> point.time() > span.from() + margin(span))
            .toList();
    if (points.isEmpty()) {
      return Optional.empty();
    }
    Point last = points.get(points.size() - 1);
    double[] values = points.stream().mapToDouble(Point::value).toArray();
    double value =
        metric.isLevel() ? last.value() * scale(series.servers()) : new Median().evaluate(values);
    return Optional.of(
        new Measured(value, new TimeSpan(span.from(), last.time()).within(span), series.source()));
  }

  /** Empty unless there are readings for every part. */
  private Optional<Measured> peak(Series series, TimeSpan span) {
    List<Point> points = near(series, span);
    if (points.size() <= PEAK_PARTS) {
      return Optional.empty();
    }
    PolynomialSplineFunction total =
        new LinearInterpolator()
            .interpolate(
                points.stream().mapToDouble(Point::time).toArray(),
                points.stream().mapToDouble(Point::value).toArray());
    double end = points.get(points.size() - 1).time();
    TimeSpan covered = new TimeSpan(points.get(0).time(), end).within(span);
    double peak =
        covered
            .parts(PEAK_PARTS)
            .mapToDouble(
                part ->
                    (total.value(Math.min(end, part.to())) - total.value(part.from()))
                        / part.length())
            .max()
            .orElseThrow();
    return Optional.of(new Measured(peak * scale(series.servers()), covered, series.source()));
  }

  /** A run has one mean for the whole span, so the readings must cover most of it too. */
  private static Optional<Measured> mean(Series series, TimeSpan span) {
    List<Point> points = near(series, span);
    double seconds = 0;
    double sum = 0;
    for (int i = 1; i < points.size(); i++) {
      double since = points.get(i).time() - points.get(i - 1).time();
      seconds += since;
      sum += since * points.get(i).value();
    }
    return seconds < MOST_OF_SPAN * span.length()
        ? Optional.empty()
        : Optional.of(new Measured(sum / seconds, span, series.source()));
  }

  private Optional<Measured> gain(Series series, TimeSpan span) {
    List<Point> points = near(series, span);
    if (points.size() < 2) {
      return Optional.empty();
    }
    Point first = points.get(0);
    Point last = points.get(points.size() - 1);
    TimeSpan whole = new TimeSpan(first.time(), last.time());
    TimeSpan part = whole.within(span);
    double gain =
        (last.value() - first.value()) * scale(series.servers()) * part.length() / whole.length();
    return part.length() > margin(span)
        ? Optional.of(new Measured(gain, part, series.source()))
        : Optional.empty();
  }

  static List<Point> near(Series series, TimeSpan span) {
    TimeSpan wider = new TimeSpan(span.from() - margin(span), span.to() + margin(span));
    return series.points().stream().filter(point -> wider.holds(point.time())).toList();
  }

  private static double margin(TimeSpan span) {
    return Math.min(STALE, span.length() / 20);
  }

  private Optional<Measured> first(
      ClusterMetric metric, String table, Function<Series, Optional<Measured>> reader) {
    return observed.series().stream()
        .filter(series -> series.metric() == metric && series.table().equals(table))
        .flatMap(series -> reader.apply(series).stream())
        .findFirst();
  }

  private static Measured with(Measured measured, double value) {
    return new Measured(value, measured.span(), measured.source());
  }
}
