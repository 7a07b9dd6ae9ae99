package regionsim.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import regionsim.scenarios.LoadedScenario;
import regionsim.scenarios.ScenarioFile;

/** The options that change a scenario as it is read. */
final class ScenarioOptions {
  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      description =
          "Change an HBase key or a path in the scenario, such as cluster.servers=20. May be repeated.")
  private List<String> assignments = new ArrayList<>();

  @Option(names = "--seed", paramLabel = "N", description = "Replace the scenario's seed.")
  private @Nullable Long seed;

  @Option(
      names = "--variant",
      paramLabel = "NAME",
      description = "Lay this one of the scenario's variants over it.")
  private @Nullable String variant;

  boolean isEmpty() {
    return assignments.isEmpty() && seed == null && variant == null;
  }

  /** Reads the scenario and prints its warnings. */
  LoadedScenario load(Path path, PrintWriter err) {
    List<String> overrides = new ArrayList<>(assignments);
    if (seed != null) {
      overrides.add("seed=" + seed);
    }
    ScenarioFile file = new ScenarioFile(path);
    LoadedScenario loaded =
        variant == null ? file.read(overrides) : file.readVariant(variant, overrides);
    warn(loaded.warnings(), err);
    return loaded;
  }

  static void warn(List<String> warnings, PrintWriter err) {
    warnings.forEach(warning -> err.println("warning: " + warning));
  }
}
