package regionsim.imports.observed;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import regionsim.imports.jmx.JmxDump;
import regionsim.imports.jmx.JmxInterval;
import regionsim.imports.shell.ShellTable;
import regionsim.scenarios.tree.BadInputException;
import regionsim.studies.check.Observed;
import regionsim.studies.check.Observed.Point;
import regionsim.studies.check.Observed.Series;

/** The figures in the dumps of a cluster's servers, each joined into one series. */
public final class DumpFigures {
  private DumpFigures() {}

  /** Throws {@link BadInputException} for a dump without a time, or a restart between two. */
  public static List<Series> of(List<JmxDump> dumps, Instant zero) {
    for (JmxDump dump : dumps) {
      if (dump.time().isEmpty()) {
        throw new BadInputException(
            dump.place(), "does not say when it was taken; save /jmx whole, without ?qry=");
      }
    }
    List<String> tables =
        dumps.stream()
            .flatMap(dump -> dump.tables().keySet().stream())
            .distinct()
            .filter(table -> !ShellTable.isSystem(table))
            .sorted()
            .toList();
    Map<ServerDumps.Key, List<List<Point>>> byFigure = new LinkedHashMap<>();
    for (List<JmxDump> own : JmxInterval.byServer(dumps)) {
      // This refuses a pair that gives no rates.
      IntStream.range(1, own.size()).forEach(i -> JmxInterval.of(own.subList(i - 1, i + 1)));
      ServerDumps.figures(own, tables, zero)
          .forEach(
              (key, points) ->
                  byFigure.computeIfAbsent(key, unused -> new ArrayList<>()).add(points));
    }
    return byFigure.entrySet().stream()
        .map(figure -> joined(figure.getKey(), figure.getValue()))
        .toList();
  }

  /**
   * Servers are dumped one after another, so all are read at the times of the one with most dumps.
   */
  private static Series joined(ServerDumps.Key key, List<List<Point>> servers) {
    List<Point> points = new ArrayList<>();
    for (Point when : Collections.max(servers, Comparator.comparingInt(List::size))) {
      double sum =
          servers.stream()
              .mapToDouble(
                  own -> at(own, when.time(), !key.metric().isAverage() && !key.metric().isLevel()))
              .sum();
      points.add(new Point(when.time(), key.metric().isAverage() ? sum / servers.size() : sum));
    }
    return new Series(key.metric(), key.table(), Observed.Source.DUMPS, servers.size(), points);
  }

  /**
   * A total follows the line through the nearest two readings, and any other figure is the nearest
   * one.
   */
  private static double at(List<Point> points, double time, boolean follows) {
    List<Point> nearest =
        points.stream()
            .sorted(Comparator.comparingDouble(point -> Math.abs(point.time() - time)))
            .limit(follows ? 2 : 1)
            .toList();
    Point one = nearest.get(0);
    Point other = nearest.get(nearest.size() - 1);
    return nearest.size() == 1
        ? one.value()
        : one.value()
            + (time - one.time()) * (other.value() - one.value()) / (other.time() - one.time());
  }
}
