package regionsim.validation.accuracy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import regionsim.Simulation;
import regionsim.reports.data.SummaryJson;
import regionsim.result.Result;
import regionsim.scenario.Scenario;
import regionsim.scenarios.ScenarioFile;
import regionsim.studies.check.ClusterMetric;
import regionsim.studies.check.FigureError;
import regionsim.studies.check.Tolerance;
import regionsim.studies.compare.Unit;
import regionsim.studies.runs.SeedResults;

/** A scenario simulated with three seeds, to be held against recordings of it. */
public final class Prediction {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** The tolerance of each of a scenario's {@link OwnFigures}. */
  private static final Tolerance OWN = new Tolerance.Amount(0.15, 0.15, 0);

  private final List<Result> results = new ArrayList<>();
  private final List<JsonNode> summaries = new ArrayList<>();

  public Prediction(ScenarioFile file) throws IOException {
    for (int seed = 1; seed <= 3; seed++) {
      Scenario scenario = file.read(List.of("seed=" + seed)).scenario();
      Result result = Simulation.run(scenario, done -> {}, null);
      ByteArrayOutputStream text = new ByteArrayOutputStream();
      SummaryJson.write(SeedResults.of(result), text);
      ObjectNode summary = (ObjectNode) JSON.readTree(text.toByteArray());
      summary.set("own", JSON.valueToTree(OwnFigures.of(result).in(scenario)));
      results.add(result);
      summaries.add(summary);
    }
  }

  /** The run with the first seed. */
  public Result result() {
    return results.get(0);
  }

  /** Compares every figure with these summary.json files of real runs. */
  public List<FigureError> against(List<Path> recordings) throws IOException {
    List<JsonNode> real = new ArrayList<>();
    for (Path recording : recordings) {
      real.add(JSON.readTree(recording.toFile()));
    }
    List<FigureError.Subject> subjects = new ArrayList<>();
    summaries
        .get(0)
        .get("own")
        .fieldNames()
        .forEachRemaining(
            name ->
                subjects.add(
                    new FigureError.Subject(
                        "own." + name,
                        name,
                        name.endsWith("_s") ? Unit.SECONDS : Unit.AMOUNT,
                        OWN)));
    ClusterMetric.IN_SUMMARY.forEach(metric -> subjects.add(metric.subject()));
    boolean stalls = real.stream().anyMatch(run -> run.at("/stalls/count").asInt() > 0);
    return subjects.stream()
        .map(subject -> subject.compare(values(summaries, subject), values(real, subject), stalls))
        .toList();
  }

  /** A summary has its latencies in milliseconds. */
  private static double[] values(List<JsonNode> runs, FigureError.Subject subject) {
    double unit = subject.unit() == Unit.LATENCY ? 1e-3 : 1;
    return runs.stream()
        .map(run -> run.requiredAt("/" + subject.figure().replace('.', '/')))
        .mapToDouble(value -> value.isNull() ? FigureError.NEVER : value.asDouble() * unit)
        .toArray();
  }
}
