package regionsim.imports;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import regionsim.Simulation;
import regionsim.result.Result;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.scenarios.ScenarioFile;
import regionsim.scenarios.tree.BadInputException;

/** Imports files, and reads the printed scenario back as {@code run} would. */
abstract class ImportTestBase {
  static final Path SAMPLES = Path.of("src/test/resources/imports");
  static final Path SITE = SAMPLES.resolve("hbase-site.xml");
  static final double MB = 1 << 20;

  @TempDir Path folder;

  static Path sample(String name) {
    return SAMPLES.resolve(name);
  }

  static Imported imported(Path... files) {
    return Importer.read(List.of(files), List.of());
  }

  static List<String> splits(TableSpec table) {
    return table.splits().stream().map(Object::toString).toList();
  }

  static Result run(Scenario scenario) {
    return Simulation.run(scenario, done -> {}, null);
  }

  Path file(String name, String text) {
    try {
      return Files.writeString(folder.resolve(name), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Imported imported(String text) {
    return imported(file("input", text));
  }

  Scenario scenario(Imported imported, String... overrides) {
    return new ScenarioFile(file("out.yaml", imported.yaml())).read(List.of(overrides)).scenario();
  }

  void assertRefused(String text, String... words) {
    assertThatThrownBy(() -> imported(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(words);
  }
}
