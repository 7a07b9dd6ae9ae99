package regionsim.validation.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import regionsim.scenario.Rate;
import regionsim.scenario.Workload;
import regionsim.scenarios.ScenarioFile;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.Problems;
import regionsim.scenarios.tree.YamlFile;
import regionsim.scenarios.tree.YamlValue;
import regionsim.settings.ModelledKeys;

/**
 * A folder with a scenario and its runs on HDFS. A comment in the scenario gives the page cache and
 * the phases, so that the simulator can take the same file.
 */
public record LabCase(Path folder, ScenarioFile file, String pageCache, Map<String, Phase> phases) {
  public static final String SUMMARY = "summary.json";

  private static final List<String> PAGE_CACHES = List.of("cold", "warm");

  private static final String SCENARIO = "scenario.yaml";
  private static final String MARK = "# lab: ";
  private static final String EXAMPLE = MARK + "{page_cache: cold, phases: {all: [5, 60]}}";

  /** The seconds in which the requests that it counts have ended. */
  public record Phase(int from, int to) {}

  public static LabCase read(Path folder) {
    ScenarioFile file = new ScenarioFile(folder.resolve(SCENARIO));
    if (file.text().lines().noneMatch(line -> line.startsWith(MARK))) {
      throw new BadInputException(file.path(), "a case needs a line such as " + EXAMPLE);
    }
    // The other lines stay as blanks, so that an error has the right line.
    String comment =
        file.text()
            .lines()
            .map(line -> line.startsWith(MARK) ? line.substring(MARK.length()) : "")
            .collect(Collectors.joining("\n"));
    Problems problems = new Problems();
    YamlValue lab = YamlValue.root(YamlFile.read(file.path(), comment, problems), problems);
    lab.allow("page_cache", "phases");
    String pageCache =
        lab.require("page_cache", "cold").optionalOneOf("page cache", PAGE_CACHES).orElse("");
    double duration = file.read(List.of()).scenario().duration();
    Map<String, Phase> phases = new LinkedHashMap<>();
    for (YamlValue phase : lab.get("phases").entries()) {
      phases.put(phase.name(), phase(phase, duration));
    }
    if (phases.isEmpty() || phases.containsKey("failed")) {
      lab.error("give at least one phase, and call none 'failed', as in " + EXAMPLE);
    }
    problems.throwIfAny();
    return new LabCase(folder, file, pageCache, phases);
  }

  /** The case in the folder, or else those in the folders within it. */
  public static List<LabCase> allIn(Path folder) throws IOException {
    if (Files.exists(folder.resolve(SCENARIO))) {
      return List.of(read(folder));
    }
    List<Path> within = Files.isDirectory(folder) ? foldersIn(folder) : List.of();
    if (within.isEmpty()) {
      throw new BadInputException(
          folder, "is no case; give a folder with a " + SCENARIO + ", or a folder of such folders");
    }
    return within.stream().map(LabCase::read).toList();
  }

  /** Whether the workload only describes existing rows, and so has no figures. */
  public static boolean isIdle(Workload workload) {
    return workload.rate().equals(Rate.constant(0));
  }

  public String name() {
    return String.valueOf(folder.toAbsolutePath().normalize().getFileName());
  }

  public boolean isCold() {
    return pageCache.equals("cold");
  }

  /** The summary of each run. */
  public List<Path> summaries() throws IOException {
    return foldersIn(folder).stream()
        .filter(run -> run.getFileName().toString().startsWith("run"))
        .map(run -> run.resolve(SUMMARY))
        .filter(Files::exists)
        .toList();
  }

  /** The folder for another run. */
  public Path nextRun() {
    return Stream.iterate(1, number -> number + 1)
        .map(number -> folder.resolve("run" + number))
        .filter(Files::notExists)
        .findFirst()
        .orElseThrow();
  }

  /** Where the model's first prediction is kept, in the form of a run's summary. */
  public Path firstPrediction() {
    return folder.resolve("first-prediction.json");
  }

  /** The site's settings that the model does not know, as they were typed. */
  public Map<String, String> otherKeys() {
    Problems problems = new Problems();
    YamlValue root = YamlValue.root(YamlFile.read(file.path(), file.text(), problems), problems);
    Map<String, String> keys = new LinkedHashMap<>();
    for (YamlValue key : root.get("hbase").entries()) {
      if (ModelledKeys.find(key.name()).isEmpty()) {
        key.parseIfPresent(text -> text).ifPresent(text -> keys.put(key.name(), text));
      }
    }
    return keys;
  }

  private static Phase phase(YamlValue phase, double duration) {
    List<Integer> ends =
        phase.items().stream()
            .flatMap(end -> end.parse(text -> text).stream())
            .map(text -> text.matches("\\d{1,6}") ? Integer.parseInt(text) : -1)
            .toList();
    if (ends.size() != 2
        || ends.get(0) < 0
        || ends.get(0) >= ends.get(1)
        || ends.get(1) > duration) {
      throw phase.fatal(
          "a phase is its start and end, in whole seconds within the duration, such as [5, 60]");
    }
    return new Phase(ends.get(0), ends.get(1));
  }

  private static List<Path> foldersIn(Path parent) throws IOException {
    try (Stream<Path> children = Files.list(parent)) {
      return children.filter(Files::isDirectory).sorted().toList();
    }
  }
}
