package regionsim.studies.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import regionsim.keys.RowKey;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.sizes.PutSize;
import regionsim.workload.RateCurve;

/** What a scenario's workloads send in a span of its run, whether or not the cluster takes it. */
final class StatedLoad {
  private static final int KEY_SAMPLES = 64;

  private final Scenario scenario;
  private final TimeSpan span;
  private final List<Sent> streams = new ArrayList<>();

  /** The cells that one write sends to one family, as totals over the span. */
  private record Sent(String table, String family, double cells, double data, double values) {}

  StatedLoad(Scenario scenario, TimeSpan span) {
    this.scenario = scenario;
    this.span = span;
    for (Workload workload : scenario.workloads()) {
      double due = due(workload, scenario, span);
      for (Write write : requests(workload).toList()) {
        double row = rowLength(write, workload);
        double count = due * write.weight();
        for (Write.Cells cells : write.cells()) {
          PutSize size =
              PutSize.of(write.kind(), cells, row, scenario.cluster().heap(), scenario.settings());
          double values = write.kind() == Write.Kind.PUT ? cells.count() * cells.size().mean() : 0;
          streams.add(
              new Sent(
                  write.table(),
                  cells.family(),
                  count * size.cells(),
                  count * size.data(),
                  count * values));
        }
      }
    }
  }

  static double due(Workload workload, Scenario scenario, TimeSpan span) {
    RateCurve curve = RateCurve.of(workload, scenario);
    return curve.dueBefore(span.to()) - curve.dueBefore(span.from());
  }

  /** The writes that are due in the span, to one table or, for an empty name, to all. */
  static double writes(Scenario scenario, String table, TimeSpan span) {
    return scenario.workloads().stream()
        .mapToDouble(
            workload ->
                due(workload, scenario, span)
                    * requests(workload)
                        .filter(write -> table.isEmpty() || write.table().equals(table))
                        .mapToDouble(Write::weight)
                        .sum())
        .sum();
  }

  /** This and the other figures are for each second. */
  double writes(String table) {
    return writes(scenario, table, span) / span.length();
  }

  /** An empty family stands for all. */
  double cells(String table, String family) {
    return sum(table, family, Sent::cells);
  }

  double data(String table, String family) {
    return sum(table, family, Sent::data);
  }

  /** The mean data bytes of a cell. */
  double cellSize(String table) {
    return data(table, "") / cells(table, "");
  }

  /** The part of the data that is the values of puts. */
  double values(String table, String family) {
    return sum(table, family, Sent::values);
  }

  private double sum(String table, String family, ToDoubleFunction<Sent> figure) {
    return streams.stream()
            .filter(
                each ->
                    each.table().equals(table)
                        && (family.isEmpty() || each.family().equals(family)))
            .mapToDouble(figure)
            .sum()
        / span.length();
  }

  private static Stream<Write> requests(Workload workload) {
    return workload.writes().stream().filter(write -> write.kind() != Write.Kind.BULK_LOAD);
  }

  private double rowLength(Write write, Workload workload) {
    RateCurve curve = RateCurve.of(scenario.firstLeader(workload), scenario);
    LongFunction<RowKey> keys =
        write.rowkey().keys(curve, scenario.startMillis(), scenario.duration(), scenario.seed());
    double first = curve.dueBefore(span.from());
    double step = (curve.dueBefore(span.to()) - first) / KEY_SAMPLES;
    return IntStream.range(0, KEY_SAMPLES)
        .map(i -> keys.apply((long) (first + i * step)).length())
        .average()
        .orElseThrow();
  }
}
