package regionsim.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import regionsim.scenarios.LoadedScenario;
import regionsim.scenarios.ScenarioFile;

/** The options that change a scenario as it is read. */
final class ScenarioOptions {
  @Mixin private Overrides changes = new Overrides();

  @Option(
      names = "--variant",
      paramLabel = "NAME",
      description = "Lay this one of the scenario's variants over it.")
  private @Nullable String variant;

  boolean isEmpty() {
    return changes.all().isEmpty() && variant == null;
  }

  /** Reads the scenario and prints its warnings. */
  LoadedScenario load(Path path, PrintWriter err) {
    List<String> overrides = changes.all();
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
