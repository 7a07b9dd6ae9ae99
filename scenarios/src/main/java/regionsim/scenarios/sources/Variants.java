package regionsim.scenarios.sources;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import regionsim.scenario.Scenario;
import regionsim.scenarios.LoadedScenario;
import regionsim.scenarios.ScenarioFile;
import regionsim.scenarios.tree.BadInputException;
import regionsim.studies.text.Words;

/** The designs of one file: its variants, and the scenario beneath them if that is one too. */
final class Variants {
  private static final String BASE = "base";

  private final ScenarioFile file;
  private final List<String> overrides;

  Variants(ScenarioFile file, List<String> overrides) {
    this.file = file;
    this.overrides = overrides;
  }

  Map<String, LoadedScenario> named(List<String> names) {
    Map<String, LoadedScenario> designs = new LinkedHashMap<>();
    for (String name : names) {
      boolean isBase = name.equals(BASE) && !file.variants().contains(BASE);
      designs.put(name, isBase ? file.read(overrides) : file.readVariant(name, overrides));
    }
    return designs;
  }

  /** The base comes first, unless a variant stands for it or it is incomplete without one. */
  Map<String, LoadedScenario> all(Consumer<String> warn) {
    Map<String, LoadedScenario> variants = named(file.variants());
    if (variants.isEmpty()) {
      return named(List.of(BASE));
    }
    if (variants.containsKey(BASE)) {
      return variants;
    }
    String leftOut = "the scenario without a variant is not compared, as it ";
    LoadedScenario base;
    try {
      base = file.read(overrides);
    } catch (BadInputException e) {
      warn.accept(leftOut + "cannot run by itself: " + Words.firstLine(e));
      return variants;
    }
    if (base.assumesRowkey()
        && variants.values().stream().noneMatch(LoadedScenario::assumesRowkey)) {
      return variants;
    }
    Scenario plain = unnamed(base);
    if (variants.values().stream().map(Variants::unnamed).anyMatch(plain::equals)) {
      return variants;
    }
    Map<String, LoadedScenario> designs = new LinkedHashMap<>(Map.of(BASE, base));
    designs.putAll(variants);
    return designs;
  }

  private static Scenario unnamed(LoadedScenario loaded) {
    return loaded.scenario().withName("");
  }
}
