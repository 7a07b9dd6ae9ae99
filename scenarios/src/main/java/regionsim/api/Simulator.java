package regionsim.api;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import regionsim.Simulation;
import regionsim.result.Result;
import regionsim.scenario.LimitExceededException;
import regionsim.scenarios.LoadedScenario;
import regionsim.scenarios.ScenarioFile;
import regionsim.scenarios.sources.Designs;
import regionsim.scenarios.sources.ScenarioFileSource;
import regionsim.studies.compare.Design;
import regionsim.studies.runs.ParallelRuns;
import regionsim.studies.runs.RefusedInputException;
import regionsim.studies.runs.SeedRuns;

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
    return of(attempt(() -> new ScenarioFile(file)));
  }

  /**
   * Reads a scenario from YAML text. Paths within it are relative to the working folder.
   *
   * @throws ScenarioException if it cannot be read as YAML
   */
  public static Simulator ofYaml(String yaml) {
    return of(attempt(() -> new ScenarioFile(Path.of("scenario.yaml"), yaml)));
  }

  private static Simulator of(ScenarioFile file) {
    return new Simulator(new ScenarioFileSource(file, Optional.empty(), List.of()));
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
    LoadedScenario loaded = attempt(() -> source.read(List.of()));
    Result result = attempt(() -> Simulation.run(loaded.scenario(), done -> {}, null));
    return new Outcome(result, loaded.warnings(), source.arguments());
  }

  /**
   * Runs variants side by side on all cores, and ranks them as {@code regionsim compare} does. Each
   * gets this simulator's changes, and a variant that was chosen earlier plays no part.
   *
   * @param variants their names, with {@code base} for the scenario without one; none means all
   * @throws ScenarioException if one cannot be run, or if they cannot be compared
   */
  public Ranking rank(String... variants) {
    Designs designs =
        attempt(() -> Designs.of(source.file(), List.of(variants), source.overrides()));
    SeedRuns runs = new SeedRuns(ParallelRuns.onAllCores(done -> {}), 1);
    List<List<String>> places =
        attempt(() -> designs.compare(runs)).places().stream()
            .map(place -> place.stream().map(Design::name).toList())
            .toList();
    List<String> unranked = new ArrayList<>(designs.scenarios().keySet());
    places.forEach(unranked::removeAll);
    return new Ranking(places, List.copyOf(unranked), designs.warnings());
  }

  private static <T> T attempt(Supplier<T> work) {
    try {
      return work.get();
    } catch (RefusedInputException | LimitExceededException e) {
      throw new ScenarioException(e);
    }
  }
}
