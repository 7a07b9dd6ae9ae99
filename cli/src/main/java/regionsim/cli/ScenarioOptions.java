package regionsim.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import regionsim.scenarios.LoadedScenario;
import regionsim.scenarios.ScenarioFile;
import regionsim.scenarios.sources.ScenarioFileSource;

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

  ScenarioFileSource source(Path path) {
    return new ScenarioFileSource(
        new ScenarioFile(path), Optional.ofNullable(variant), changes.all());
  }

  /** Reads the scenario and prints its warnings. */
  LoadedScenario load(Path path, PrintWriter err) {
    LoadedScenario loaded = source(path).read(List.of());
    warn(loaded.warnings(), err);
    return loaded;
  }

  static void warn(List<String> warnings, PrintWriter err) {
    warnings.forEach(warning -> err.println("warning: " + warning));
  }
}
