package regionsim.api;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import regionsim.Simulation;
import regionsim.scenario.LimitExceededException;
import regionsim.scenarios.LoadedScenario;
import regionsim.scenarios.ScenarioFile;
import regionsim.scenarios.sources.ScenarioFileSource;
import regionsim.scenarios.tree.BadInputException;

/**
 * A scenario that is ready to run. It is immutable: each change gives a new one, so tests and
 * threads can share it.
 */
public final class Simulator {
  private final ScenarioFileSource source;

  private Simulator(ScenarioFileSource source) {
    this.source = source;
  }

  /**
   * Reads a scenario file. Paths within it are relative to it.
   *
   * @throws ScenarioException if it cannot be read as YAML
   */
  public static Simulator of(Path file) {
    return read(() -> new ScenarioFile(file));
  }

  /**
   * Reads a scenario from YAML text. Paths within it are relative to the working folder.
   *
   * @throws ScenarioException if it cannot be read as YAML
   */
  public static Simulator ofYaml(String yaml) {
    return read(() -> new ScenarioFile(Path.of("scenario.yaml"), yaml));
  }

  private static Simulator read(Supplier<ScenarioFile> file) {
    try {
      return new Simulator(new ScenarioFileSource(file.get(), Optional.empty(), List.of()));
    } catch (BadInputException e) {
      throw new ScenarioException(e);
    }
  }

  /** The names of the scenario's variants, in its order. */
  public List<String> variants() {
    return source.file().variants();
  }

  /** With this variant, in place of any earlier one. It comes before every {@link #set}. */
  public Simulator variant(String name) {
    return new Simulator(
        new ScenarioFileSource(source.file(), Optional.of(name), source.overrides()));
  }

  /**
   * With one value changed, as by {@code --set}.
   *
   * @param name an HBase key, or a path such as {@code cluster.servers}
   * @param value its text is read as in a file; null removes the key
   */
  public Simulator set(String name, @Nullable Object value) {
    return with(name + "=" + value);
  }

  /** With one more objective, such as {@code put p99 < 50ms}. */
  public Simulator objective(String objective) {
    return with("objectives+=" + objective);
  }

  /** With this seed in place of the scenario's. */
  public Simulator seed(long seed) {
    return set("seed", seed);
  }

  private Simulator with(String override) {
    List<String> all = Stream.concat(source.overrides().stream(), Stream.of(override)).toList();
    return new Simulator(new ScenarioFileSource(source.file(), source.variant(), all));
  }

  /**
   * Runs on the caller's thread. It prints nothing and writes no result files.
   *
   * @throws ScenarioException if the scenario is wrong, or past a limit of work
   */
  public Outcome run() {
    try {
      LoadedScenario loaded = source.read(List.of());
      return new Outcome(
          Simulation.withoutEvents(loaded.scenario(), done -> {}),
          loaded.warnings(),
          source.arguments());
    } catch (BadInputException | LimitExceededException e) {
      throw new ScenarioException(e);
    }
  }
}
