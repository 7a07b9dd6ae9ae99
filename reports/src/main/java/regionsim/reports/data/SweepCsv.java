package regionsim.reports.data;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import regionsim.result.Result;
import regionsim.scenario.Objective;
import regionsim.studies.compare.Statistic;
import regionsim.studies.findings.RunVerdict;
import regionsim.studies.runs.Sample;
import regionsim.studies.runs.Score;
import regionsim.studies.runs.SeedResults;
import regionsim.studies.sweep.Sweep;
import regionsim.studies.text.Words;

/**
 * Writes a sweep's CSV files. It keeps each run's cells, as sweep.csv is written again and again.
 */
public final class SweepCsv {
  private final IdentityHashMap<Result, Map<String, String>> cells = new IdentityHashMap<>();

  /** A line for each run that has finished, and one for each combination that failed. */
  public void write(Sweep sweep, OutputStream out) throws IOException {
    Set<String> columns = new LinkedHashSet<>(List.of("seed", "verdict", "objectives_met"));
    for (Sweep.Point point : sweep.points()) {
      point.results().forEach(result -> columns.addAll(cells(result).keySet()));
    }
    columns.add("error");
    try (CsvWriter csv = Csv.open(out, line(names(sweep), columns.stream().map(Cells::text)))) {
      for (Sweep.Point point : sweep.points()) {
        List<Map<String, String>> lines = new ArrayList<>();
        point.results().forEach(result -> lines.add(cells(result)));
        point
            .failure()
            .ifPresent(why -> lines.add(Map.of("verdict", "not_run", "error", Cells.text(why))));
        for (Map<String, String> line : lines) {
          csv.writeRecord(
              line(point.values(), columns.stream().map(column -> line.getOrDefault(column, ""))));
        }
      }
    }
  }

  /** A line for each figure of each combination, over its seeds. */
  public static void writeIntervals(Sweep sweep, OutputStream out) throws IOException {
    try (CsvWriter csv =
        Csv.open(out, line(names(sweep), Stream.of("figure", "mean", "low", "high")))) {
      for (Sweep.Point point : sweep.points()) {
        for (Cell cell : point.runs().map(SweepCsv::figures).orElse(List.of())) {
          Stream<String> numbers =
              Stream.of(cell.sample().mean(), cell.sample().low(), cell.sample().high())
                  .map(cell.format()::apply);
          csv.writeRecord(
              line(point.values(), Stream.concat(Stream.of(Cells.text(cell.column())), numbers)));
        }
      }
    }
  }

  private record Cell(String column, Sample sample, DoubleFunction<String> format) {}

  private static List<Cell> figures(SeedResults runs) {
    List<Cell> figures = new ArrayList<>();
    for (Score score : runs.scores()) {
      Objective objective = score.objective();
      figures.add(
          new Cell(
              objective.text(), score.measured(), value -> ObjectivesJson.cell(objective, value)));
    }
    for (Statistic each : Statistic.of(runs)) {
      figures.add(new Cell(each.column(), each.sample(), value -> Cells.of(each.unit(), value)));
    }
    return figures;
  }

  private Map<String, String> cells(Result result) {
    return cells.computeIfAbsent(
        result,
        run -> {
          Map<String, String> line = new LinkedHashMap<>();
          line.put("seed", Long.toString(run.scenario().seed()));
          line.put("verdict", Words.of(RunVerdict.of(run)));
          line.put("objectives_met", CompareCsv.objectivesMet(SeedResults.of(run)));
          figures(SeedResults.of(run))
              .forEach(cell -> line.put(cell.column(), cell.format().apply(cell.sample().mean())));
          return line;
        });
  }

  private static List<String> names(Sweep sweep) {
    return sweep.axes().stream().map(Sweep.Axis::name).toList();
  }

  private static List<String> line(List<String> typed, Stream<String> rest) {
    return Stream.concat(typed.stream().map(Cells::text), rest).toList();
  }
}
