package regionsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import regionsim.scenario.Scenario;
import regionsim.scenarios.tree.BadInputException;

/** Writes a scenario to a file and reads it. */
abstract class ScenarioFixture {
  /** Three lines, to which a test adds from line 4. */
  static final String SMALL =
      """
      duration: 1h
      tables: {t: {rowkey: '{time}'}}
      workloads: {w: {put: t, rate: 10/s, cells: {cf: {size: 1KB}}}}
      """;

  @TempDir Path folder;

  Path write(String name, String text) {
    try {
      Files.createDirectories(folder.resolve(name).getParent());
      return Files.writeString(folder.resolve(name), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  ScenarioFile file(String yaml) {
    return new ScenarioFile(write("s.yaml", yaml));
  }

  LoadedScenario load(String yaml, String... overrides) {
    return file(yaml).read(List.of(overrides));
  }

  Scenario read(String yaml, String... overrides) {
    return load(yaml, overrides).scenario();
  }

  /** The error lines, with paths relative to the test's folder. */
  List<String> errors(String yaml, String... overrides) {
    BadInputException failure =
        catchThrowableOfType(BadInputException.class, () -> load(yaml, overrides));
    assertThat(failure).as("the refusal").isNotNull();
    return failure.getMessage().replace(folder + "/", "").lines().toList();
  }

  String error(String yaml, String... overrides) {
    List<String> errors = errors(yaml, overrides);
    assertThat(errors).hasSize(1);
    return errors.get(0);
  }
}
