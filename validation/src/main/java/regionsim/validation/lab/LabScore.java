package regionsim.validation.lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import regionsim.scenario.Workload;
import regionsim.scenarios.tree.BadInputException;
import regionsim.studies.text.Words;

/** Predictions held against the runs of their cases, figure by figure. */
public final class LabScore {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final List<Row> rows = new ArrayList<>();

  /** Below its floor, a figure shows the noise of the machine that recorded it. */
  private enum Figure {
    PER_S(1e-9, 1.25),
    P50(1, 1.5),
    P99(10, 2);

    private final double floor;
    private final double tolerance;

    Figure(double floor, double tolerance) {
      this.floor = floor;
      this.tolerance = tolerance;
    }
  }

  private record Row(String name, Figure figure, double predicted, List<Double> real) {
    /** The factor by which the prediction lies outside the interval between the runs. */
    double error() {
      double value = Math.max(figure.floor, predicted);
      double low = Math.max(figure.floor, Collections.min(real));
      double high = Math.max(figure.floor, Collections.max(real));
      return Math.max(1, Math.max(value / high, low / value));
    }

    boolean misses() {
      return error() > figure.tolerance;
    }

    String text() {
      return String.format(
          Locale.ROOT,
          "%-4s %-44s simulated %9.1f  real %-21s x%.2f%n",
          misses() ? "MISS" : "ok",
          Words.printable(name),
          predicted,
          real.stream()
              .map(value -> String.format(Locale.ROOT, "%.1f", value))
              .collect(Collectors.joining(" / ")),
          error());
    }
  }

  /** The score of the model as it is now. */
  public static LabScore of(List<LabCase> cases, LabMachine machine) throws IOException {
    LabScore score = new LabScore();
    for (LabCase labCase : cases) {
      score.add(labCase, LabPrediction.of(labCase, machine));
    }
    return score;
  }

  /** The score of the predictions that are stored with the cases. */
  public static LabScore asFirstPredicted(List<LabCase> cases) throws IOException {
    LabScore score = new LabScore();
    for (LabCase labCase : cases) {
      score.add(labCase, JSON.readTree(labCase.firstPrediction().toFile()));
    }
    return score;
  }

  public int figures() {
    return rows.size();
  }

  public long misses() {
    return rows.stream().filter(Row::misses).count();
  }

  /** The geometric mean of the errors. */
  public double mean() {
    return Math.exp(rows.stream().mapToDouble(row -> Math.log(row.error())).average().orElse(0));
  }

  public double worst() {
    return rows.stream().mapToDouble(Row::error).max().orElse(1);
  }

  /** A line for each figure, and then the headline. */
  public String text() {
    return rows.stream().map(Row::text).collect(Collectors.joining()) + headline();
  }

  public String headline() {
    return String.format(
        Locale.ROOT,
        "%d of %d figures beyond tolerance; off by a factor of %.2f on average and %.1f at worst",
        misses(),
        figures(),
        mean(),
        worst());
  }

  private void add(LabCase labCase, JsonNode prediction) throws IOException {
    List<JsonNode> runs = new ArrayList<>();
    for (Path summary : labCase.summaries()) {
      runs.add(JSON.readTree(summary.toFile()));
    }
    if (runs.isEmpty()) {
      throw new BadInputException(labCase.folder(), "has no run to score against; record one");
    }
    List<Workload> workloads =
        labCase.file().read(List.of()).scenario().workloads().stream()
            .filter(workload -> !LabCase.isIdle(workload))
            .toList();
    for (String phase : labCase.phases().keySet()) {
      for (Workload workload : workloads) {
        for (Figure figure : Figure.values()) {
          // A stated rate is an input.
          if (figure != Figure.PER_S || workload.pace() instanceof Workload.Pace.FlatOut) {
            List<String> keys = List.of(workload.name(), phase, Words.of(figure));
            rows.add(
                new Row(
                    String.join(" ", labCase.name(), phase, workload.name(), Words.of(figure)),
                    figure,
                    value(labCase, prediction, keys),
                    runs.stream().map(run -> value(labCase, run, keys)).toList()));
          }
        }
      }
    }
  }

  private static double value(LabCase labCase, JsonNode summary, List<String> keys) {
    JsonNode value = summary.path("workloads");
    for (String key : keys) {
      value = value.path(key);
    }
    if (!value.isNumber()) {
      throw new BadInputException(
          labCase.folder(),
          "a run or prediction lacks "
              + String.join(".", keys)
              + "; if the scenario has changed, remove them and record it again");
    }
    return value.asDouble();
  }
}
