package regionsim.scenarios.sources;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import regionsim.scenarios.LoadedScenario;
import regionsim.scenarios.ScenarioFile;
import regionsim.studies.runs.ScenarioSource;

/**
 * A scenario as a command line names it, to be read with further changes.
 *
 * @param overrides each a NAME=VALUE, as {@code --set} takes it
 */
public record ScenarioFileSource(
    ScenarioFile file, Optional<String> variant, List<String> overrides) implements ScenarioSource {
  @Override
  public LoadedScenario read(List<String> changes) {
    List<String> all = Stream.concat(overrides.stream(), changes.stream()).toList();
    return variant.map(name -> file.readVariant(name, all)).orElseGet(() -> file.read(all));
  }

  @Override
  public List<String> arguments() {
    List<String> words = new ArrayList<>(List.of(file.path().toString()));
    variant.ifPresent(name -> Collections.addAll(words, "--variant", name));
    overrides.forEach(override -> Collections.addAll(words, "--set", override));
    return words;
  }
}
