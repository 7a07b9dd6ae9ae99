package regionsim.validation;

import regionsim.result.Event;
import java.nio.file.Files;
import java.io.IOException;
import java.util.List;
import java.nio.file.Path;
import regionsim.result.Result;
import regionsim.scenarios.ScenarioFile;
import regionsim.Simulation;
import java.io.UncheckedIOException;
/** Runs scenarios that are written out in a test. */
public final class Runs {
  private Runs() {}

  public static Result run(String yaml, String... overrides) {
    try {
      Path file = Files.createTempFile("scenario", ".yaml");
      try {
        return run(Files.writeString(file, yaml), overrides);
      } finally {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Result run(Path file, String... overrides) {
    return Simulation.run(new ScenarioFile(file).read(List.of(overrides)).scenario(), done -> {}, null);
  }

  public static List<Event> events(Result result, Event.Kind kind) {
    return result.events().stream().filter(event -> event.kind() == kind).toList();
  }
}
