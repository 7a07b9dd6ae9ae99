package regionsim.model;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import regionsim.Simulation;
import regionsim.result.Event;
import regionsim.result.Result;
import regionsim.scenario.Scenario;
import regionsim.scenarios.ScenarioFile;

/** Runs scenarios that are written out in a test. */
public final class Runs {
  private Runs() {}

  public static Result run(String yaml, String... overrides) {
    return Simulation.run(scenario(yaml, overrides), done -> {}, null);
  }

  public static Scenario scenario(String yaml, String... overrides) {
    try {
      Path file = Files.createTempFile("scenario", ".yaml");
      try {
        return new ScenarioFile(Files.writeString(file, yaml)).read(List.of(overrides)).scenario();
      } finally {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Result run(Path file, String... overrides) {
    return Simulation.run(
        new ScenarioFile(file).read(List.of(overrides)).scenario(), done -> {}, null);
  }

  /** Runs one of the inputs that an earlier release got wrong. */
  public static Result fault(String name, String... overrides) {
    return run(Path.of("src/test/resources/faults", name + ".yaml"), overrides);
  }

  public static List<Event> events(Result result, Event.Kind kind) {
    return result.events().stream().filter(event -> event.kind() == kind).toList();
  }
}
