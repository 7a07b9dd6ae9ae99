package regionsim.validation.recordings;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import regionsim.reports.data.SummaryJson;
import regionsim.validation.Runs;

/** Holds the model to recordings of a real HBase, and prints its error on each. */
class RecordingsTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final List<Comparison> COMPARISONS = new ArrayList<>();

  @BeforeAll
  static void runEveryCase() throws IOException {
    for (Path folder : folders(Path.of("recordings"))) {
      List<Comparison> comparisons = compare(folder);
      COMPARISONS.addAll(comparisons);
      Comparison worst =
          Collections.max(comparisons, Comparator.comparingDouble(Comparison::error));
      System.out.printf(
          Locale.ROOT,
          "%-22s mean error %.2f%%; worst %.1f%% on %s%n",
          folder.getFileName(),
          100 * meanError(comparisons),
          100 * worst.error(),
          worst.figure());
    }
    System.out.printf(Locale.ROOT, "all cases: mean error %.2f%%%n", 100 * meanError(COMPARISONS));
  }

  @Test
  void everyFigureIsWithinItsTolerance() {
    assertThat(COMPARISONS).hasSizeGreaterThanOrEqualTo(8 * Tolerance.BY_FIGURE.size());
    assertThat(COMPARISONS.stream().filter(comparison -> !comparison.holds())).isEmpty();
  }

  @Test
  void theMeanErrorIsAtMostThreePercent() {
    assertThat(meanError(COMPARISONS)).isLessThanOrEqualTo(0.03);
  }

  private static double meanError(List<Comparison> comparisons) {
    return comparisons.stream()
        .filter(each -> !each.isNil())
        .mapToDouble(Comparison::error)
        .average()
        .orElseThrow();
  }

  private static List<Comparison> compare(Path folder) throws IOException {
    List<JsonNode> simulated = new ArrayList<>();
    for (int seed = 1; seed <= 3; seed++) {
      ByteArrayOutputStream summary = new ByteArrayOutputStream();
      SummaryJson.write(Runs.run(folder.resolve("scenario.yaml"), "seed=" + seed), summary);
      simulated.add(JSON.readTree(summary.toByteArray()));
    }
    List<JsonNode> real = new ArrayList<>();
    for (Path run : folders(folder)) {
      real.add(JSON.readTree(run.resolve("summary.json").toFile()));
    }
    boolean stalls = real.stream().anyMatch(run -> run.at("/stalls/count").asInt() > 0);
    List<Comparison> comparisons = new ArrayList<>();
    Tolerance.BY_FIGURE.forEach(
        (figure, tolerance) -> {
          double median = sorted(simulated, figure)[1];
          double[] recorded = sorted(real, figure);
          double high = recorded[recorded.length - 1];
          comparisons.add(
              new Comparison(
                  folder.getFileName().toString(),
                  figure,
                  median,
                  recorded[0],
                  high,
                  tolerance.holds(median, recorded[0], high, stalls)));
        });
    return comparisons;
  }

  private static double[] sorted(List<JsonNode> runs, String figure) {
    double floor = Tolerance.BY_FIGURE.get(figure).floor();
    return runs.stream()
        .map(run -> run.requiredAt(figure))
        .mapToDouble(value -> value.isNull() ? Tolerance.NEVER : Math.max(floor, value.asDouble()))
        .sorted()
        .toArray();
  }

  private static List<Path> folders(Path parent) throws IOException {
    try (Stream<Path> children = Files.list(parent)) {
      return children.filter(Files::isDirectory).sorted().toList();
    }
  }
}
