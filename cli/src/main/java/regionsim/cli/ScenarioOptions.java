package regionsim.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import regionsim.scenarios.ScenarioFile;
import regionsim.scenarios.sources.ScenarioFileSource;

/** The options that change a scenario as it is read. */
class ScenarioOptions {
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

  /** The same options with the scenario file, for the commands that need one. */
  @SuppressWarnings("NullAway.Init") // picocli fills the fields.
  static final class WithFile extends ScenarioOptions {
    @Parameters(paramLabel = "SCENARIO", description = "A scenario file (YAML).")
    Path file;

    ScenarioFileSource source() {
      return source(file);
    }
  }
}
