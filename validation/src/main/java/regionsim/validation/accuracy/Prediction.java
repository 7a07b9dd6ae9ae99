package regionsim.validation.accuracy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import regionsim.Simulation;
import regionsim.reports.data.SummaryJson;
import regionsim.result.Result;
import regionsim.scenario.Scenario;
import regionsim.scenarios.ScenarioFile;
import regionsim.studies.runs.SeedResults;

/** A scenario simulated with three seeds, to be held against recordings of it. */
public final class Prediction {
  private static final ObjectMapper JSON = new ObjectMapper();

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
    Map<String, Tolerance> tolerances = new LinkedHashMap<>();
    summaries
        .get(0)
        .get("own")
        .fieldNames()
        .forEachRemaining(name -> tolerances.put("/own/" + name, Tolerance.OWN));
    tolerances.putAll(Tolerance.BY_FIGURE);
    return tolerances.entrySet().stream()
        .map(figure -> compare(figure.getKey(), figure.getValue(), real))
        .toList();
  }

  private FigureError compare(String path, Tolerance tolerance, List<JsonNode> real) {
    boolean stalls = real.stream().anyMatch(run -> run.at("/stalls/count").asInt() > 0);
    double median = sorted(summaries, path, tolerance)[1];
    double[] recorded = sorted(real, path, tolerance);
    double low = recorded[0];
    double high = recorded[recorded.length - 1];
    double nothing = path.endsWith("first_s") ? Tolerance.NEVER : tolerance.floor();
    return new FigureError(
        path.substring(1).replace('/', '.'),
        median,
        low,
        high,
        tolerance.holds(median, low, high, stalls),
        median == nothing && low == nothing && high == nothing);
  }

  private static double[] sorted(List<JsonNode> runs, String path, Tolerance tolerance) {
    return runs.stream()
        .map(run -> run.requiredAt(path))
        .mapToDouble(
            value ->
                value.isNull() ? Tolerance.NEVER : Math.max(tolerance.floor(), value.asDouble()))
        .sorted()
        .toArray();
  }
}
