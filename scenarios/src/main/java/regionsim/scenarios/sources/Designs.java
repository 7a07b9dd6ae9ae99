package regionsim.scenarios.sources;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import regionsim.scenario.Scenario;
import regionsim.scenarios.LoadedScenario;
import regionsim.scenarios.ScenarioFile;
import regionsim.studies.compare.Design;
import regionsim.studies.compare.DesignComparison;
import regionsim.studies.runs.RefusedInputException;
import regionsim.studies.runs.SeedRuns;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** The scenarios of a comparison by name, checked to be comparable and given one seed. */
public final class Designs {
  private final Map<String, LoadedScenario> loaded = new LinkedHashMap<>();
  private final Set<String> warnings = new LinkedHashSet<>();
  private final String name;

  /** Several files, or the variants of one; no names of variants means all of them. */
  public Designs(List<Path> files, List<String> variants, List<String> overrides) {
    this(files, variants, overrides, ScenarioFile::new);
  }

  /** The variants of a file that is already open. */
  public static Designs of(ScenarioFile file, List<String> variants, List<String> overrides) {
    return new Designs(List.of(file.path()), variants, overrides, path -> file);
  }

  private Designs(
      List<Path> files,
      List<String> variants,
      List<String> overrides,
      Function<Path, ScenarioFile> open) {
    if (files.size() == 1) {
      Variants file = new Variants(open.apply(files.get(0)), overrides);
      loaded.putAll(variants.isEmpty() ? file.all(warnings::add) : file.named(variants));
      name = String.valueOf(files.get(0).getFileName()).replaceFirst("\\.ya?ml$", "");
    } else if (variants.isEmpty()) {
      readFiles(files, overrides);
      name = String.join(" vs ", loaded.keySet());
    } else {
      throw refusal(
          "--variant chooses among the variants of one file, and several files are given");
    }
    requireFewAndSeveral(loaded.size());
    requireOneDuration();
    loaded.values().forEach(design -> warnings.addAll(design.warnings()));
    if (loaded.values().stream().anyMatch(design -> design.scenario().seed() != seed())) {
      warnings.add(
          "all designs run with the first one's seed, " + seed() + ", so that chance favours none");
    }
  }

  public DesignComparison compare(SeedRuns runs) {
    List<Design> designs = new ArrayList<>();
    runs.of(scenarios()).forEach((label, results) -> designs.add(new Design(label, results)));
    return DesignComparison.of(name, designs);
  }

  public String name() {
    return name;
  }

  public Map<String, Scenario> scenarios() {
    Map<String, Scenario> scenarios = new LinkedHashMap<>();
    loaded.forEach((label, design) -> scenarios.put(label, design.scenario().withSeed(seed())));
    return scenarios;
  }

  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  public List<String> notes() {
    return loaded.values().stream().flatMap(design -> design.notes().stream()).distinct().toList();
  }

  /** A design has its scenario's name, or its file's path where two have one name. */
  private void readFiles(List<Path> files, List<String> overrides) {
    requireFewAndSeveral(files.size());
    List<LoadedScenario> designs = new ArrayList<>();
    for (Path path : files) {
      ScenarioFile file = new ScenarioFile(path);
      designs.add(file.read(overrides));
      if (!file.variants().isEmpty()) {
        warnings.add(
            Words.printable(
                path + ": its variants are compared only when it is the one file given"));
      }
    }
    boolean distinct =
        designs.stream().map(design -> design.scenario().name()).distinct().count() == files.size();
    for (int i = 0; i < files.size(); i++) {
      String label = distinct ? designs.get(i).scenario().name() : files.get(i).toString();
      if (loaded.put(label, designs.get(i)) != null) {
        throw refusal(files.get(i) + " is given twice");
      }
    }
  }

  private static void requireFewAndSeveral(int designs) {
    if (designs < 2) {
      throw refusal(
          "there is only one design to compare; give another file, or another entry under 'variants'");
    }
    if (designs > DesignComparison.MOST_DESIGNS) {
      throw refusal(
          "%s designs are more than the %s that can be compared at once; give fewer files, or choose with --variant"
              .formatted(designs, DesignComparison.MOST_DESIGNS));
    }
  }

  private void requireOneDuration() {
    if (loaded.values().stream()
            .map(design -> List.of(design.scenario().duration(), design.scenario().warmUp()))
            .distinct()
            .count()
        > 1) {
      List<String> each = new ArrayList<>();
      loaded.forEach((label, design) -> each.add(label + " " + Units.runLength(design.scenario())));
      throw refusal(
          "the designs run for different times (%s), so their totals cannot be compared; give them one, as with --set duration=1h --set warm_up=0"
              .formatted(String.join(", ", each)));
    }
  }

  private long seed() {
    return loaded.values().iterator().next().scenario().seed();
  }

  private static RefusedInputException refusal(String problem) {
    return new RefusedInputException("regionsim", problem);
  }
}
