package regionsim.studies.check;

import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import regionsim.result.Event;

/**
 * What a real cluster's files say that it did. Times are seconds from {@code start}.
 *
 * @param series of the same figure, the first that covers a span is used
 * @param notes sentences on what the files leave open
 */
public record Observed(
    OffsetDateTime start, Optional<Logs> logs, List<Series> series, List<String> notes) {

  /** The kind of file that gave a figure. */
  public enum Source {
    LOG,
    DUMPS,
    EXPORT
  }

  /** A value at a moment. */
  public record Point(double time, double value) {}

  /**
   * Readings in order of time. What adds up, and a rate, is given as a total so far. A share of
   * cache hits is that since the reading before.
   *
   * @param table empty for all
   * @param servers how many it covers; 0 for the whole cluster
   */
  public record Series(
      ClusterMetric metric, String table, Source source, int servers, List<Point> points) {
    TimeSpan span() {
      return new TimeSpan(points.get(0).time(), points.get(points.size() - 1).time());
    }
  }

  /** The cells in one flushed file, and their bytes as HBase counts data. */
  public record FlushedCells(double time, String table, String family, double cells, double data) {}

  /**
   * What logs tell beside their series.
   *
   * @param events by start time
   * @param showsRefusals whether they would tell that a region refused writes
   * @param opened when the first region opened, if none was open before
   */
  public record Logs(
      TimeSpan span,
      int servers,
      List<Event> events,
      List<FlushedCells> cells,
      boolean showsRefusals,
      OptionalDouble opened) {}

  /** From the first moment that any file tells of to the last. */
  public Optional<TimeSpan> span() {
    return Stream.concat(logs.stream().map(Logs::span), series.stream().map(Series::span))
        .reduce(TimeSpan::join);
  }

  /** When dumps were taken. */
  List<Double> dumpTimes() {
    return series.stream()
        .filter(each -> each.source() == Source.DUMPS)
        .flatMap(each -> each.points().stream())
        .map(Point::time)
        .distinct()
        .sorted()
        .toList();
  }

  public OffsetDateTime clock(double time) {
    return start.plus(Duration.ofMillis(Math.round(time * 1000)));
  }

  public double timeOf(OffsetDateTime clock) {
    return (double) Duration.between(start, clock).toMillis() / 1000;
  }
}
