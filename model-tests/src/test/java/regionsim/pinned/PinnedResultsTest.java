package regionsim.pinned;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import regionsim.Simulation;
import regionsim.reports.data.EventsCsv;
import regionsim.reports.data.RegionsCsv;
import regionsim.reports.data.SummaryJson;
import regionsim.reports.data.TimelineCsv;
import regionsim.result.Result;
import regionsim.scenarios.ScenarioFile;
import regionsim.studies.runs.SeedResults;

/**
 * Compares runs with their stored results, so that no result changes unnoticed. The results are not
 * claimed to be right. After an intended change, {@code scripts/renew-pinned} stores the new ones.
 */
class PinnedResultsTest {
  private static final Path RESULTS = Path.of("pinned", "results");

  private interface Output {
    void writeTo(OutputStream out) throws IOException;
  }

  static List<Path> scenarios() throws IOException {
    List<Path> files = new ArrayList<>();
    for (String folder : List.of("pinned/scenarios", "../scenarios/examples", "../docs/replay")) {
      try (Stream<Path> all = Files.list(Path.of(folder))) {
        all.filter(file -> file.toString().endsWith(".yaml")).sorted().forEach(files::add);
      }
    }
    return files;
  }

  @ParameterizedTest
  @MethodSource("scenarios")
  void aRunGivesItsStoredResult(Path file) throws IOException {
    Result result =
        Simulation.run(new ScenarioFile(file).read(List.of()).scenario(), done -> {}, null);
    String name = file.getFileName().toString().replace(".yaml", "");

    check(name + ".json", text(out -> SummaryJson.write(SeedResults.of(result), out)));
    check(
        name + ".sha256",
        digest("timeline.csv", out -> TimelineCsv.write(result, out))
            + digest("regions.csv", out -> RegionsCsv.write(result.regions(), out))
            + digest("events.csv", out -> writeEvents(result, out)));
  }

  private static void writeEvents(Result result, OutputStream out) throws IOException {
    try (EventsCsv csv = new EventsCsv(out)) {
      csv.append(result.events());
    }
  }

  private static void check(String name, String actual) throws IOException {
    Path stored = RESULTS.resolve(name);
    if (Boolean.getBoolean("renew")) {
      Files.writeString(stored, actual);
    }
    assertThat(stored).as("run scripts/renew-pinned if this is intended").hasContent(actual);
  }

  /** The tables are too long to store, so a digest stands for each. */
  private static String digest(String name, Output output) throws IOException {
    return DigestUtils.sha256Hex(text(output)) + "  " + name + "\n";
  }

  private static String text(Output output) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    output.writeTo(bytes);
    return bytes.toString(UTF_8);
  }
}
