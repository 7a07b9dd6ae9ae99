package regionsim.imports;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import regionsim.imports.config.Blueprint;
import regionsim.imports.config.Deployment;
import regionsim.imports.config.HBaseEnv;
import regionsim.imports.jmx.DumpedCluster;
import regionsim.imports.jmx.JmxDump;
import regionsim.imports.logs.PastedText;
import regionsim.imports.logs.RegionServerLogs;
import regionsim.imports.shell.ShellFiles;
import regionsim.imports.yaml.Yaml;
import regionsim.imports.ycsb.YcsbProperties;
import regionsim.scenarios.ScenarioFile;
import regionsim.scenarios.hbase.SiteFile;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.InputFile;
import regionsim.scenarios.tree.Node;
import regionsim.scenarios.tree.Problems;
import regionsim.scenarios.tree.YamlFile;

/** Recognises each file, and merges them all into one scenario. */
public final class Importer {
  private static final int MAX_MEGABYTES = 64;
  private static final int MAX_LINES = 1_000_000;

  private record Source(Path file, FileKind kind, List<String> lines) {
    String text() {
      return String.join("\n", lines);
    }
  }

  private final Problems problems = new Problems();
  private final ShellFiles shell = new ShellFiles(problems);
  private final YcsbProperties ycsb = new YcsbProperties(problems);
  private final List<JmxDump> dumps = new ArrayList<>();
  private final List<Path> logs = new ArrayList<>();
  private Deployment deployment = Deployment.UNKNOWN;
  private boolean hasEnv;
  private boolean hasBlueprint;
  private Optional<Node> site = Optional.empty();

  private Importer() {}

  /**
   * Throws {@link BadInputException} unless the scenario passes every check of a scenario file.
   *
   * @param only the tables to keep; empty for all
   */
  public static Imported read(List<Path> files, List<String> only) {
    Importer importer = new Importer();
    files.stream()
        .distinct()
        .map(Importer::recognise)
        .sorted(Comparator.comparing(Source::kind))
        .forEach(importer::add);
    importer.problems.throwIfAny();
    return importer.finish(files, only);
  }

  private static Source recognise(Path file) {
    try {
      List<String> lines =
          PastedText.withoutColours(InputFile.text(file, MAX_MEGABYTES))
              .lines()
              .limit(MAX_LINES + 1)
              .toList();
      if (lines.size() > MAX_LINES) {
        throw new BadInputException(file, "has more lines than the limit of " + MAX_LINES);
      }
      FileKind kind = FileKind.of(lines);
      return kind == FileKind.UNKNOWN && RegionServerLogs.isLog(file)
          ? new Source(file, FileKind.LOG, List.of())
          : new Source(file, kind, lines);
    } catch (BadInputException e) {
      if (!Files.isRegularFile(file)) {
        throw e;
      }
      // A log may be large or packed, and quote any bytes.
      if (RegionServerLogs.isLog(file)) {
        return new Source(file, FileKind.LOG, List.of());
      }
      // XML names its own encoding.
      if (file.toString().endsWith(".xml")) {
        return new Source(file, FileKind.SITE, List.of());
      }
      throw new BadInputException(
          new FilePosition("regionsim", 0), e.getMessage() + "; " + FileKind.hint());
    }
  }

  private void add(Source source) {
    FilePosition whole = new FilePosition(source.file(), 0);
    switch (source.kind()) {
      case SITE -> {
        Node block = SiteFile.read(source.file(), Set.of(), problems);
        if (site.isPresent()) {
          problems.error(
              whole, "a second site file; give hbase-site.xml alone, whose includes are read");
        }
        site = Optional.of(block);
      }
      case SHELL_OUTPUT, SCRIPT -> shell.read(source.file(), source.lines());
      case YCSB -> ycsb.read(whole.source(), source.lines());
      case JMX -> dumps.addAll(JmxDump.read(source.file(), source.text()));
      case LOG -> logs.add(source.file());
      case ENV -> {
        if (hasEnv) {
          problems.error(whole, "a second hbase-env.sh; give that of a RegionServer alone");
        }
        hasEnv = true;
        deployment =
            HBaseEnv.read(source.text(), line -> new FilePosition(source.file(), line), problems);
      }
      case BLUEPRINT -> addBlueprint(new Blueprint(source.file(), source.text(), problems), whole);
      case UNKNOWN -> {
        if (!shell.isSplitsFile(source.file())) {
          problems.error(whole, FileKind.refusal(source.lines()));
        }
      }
    }
  }

  private void addBlueprint(Blueprint blueprint, FilePosition whole) {
    if (hasBlueprint) {
      problems.error(whole, "a second blueprint; give one");
    }
    hasBlueprint = true;
    if (site.isPresent()) {
      problems.warn(whole, "its hbase-site is left out, as a site file is given too");
    } else {
      site = Optional.of(blueprint.site());
    }
    deployment = deployment.or(blueprint.deployment());
  }

  private Optional<RegionServerLogs.Survey> survey() {
    try {
      return logs.isEmpty() ? Optional.empty() : Optional.of(RegionServerLogs.survey(logs));
    } catch (IOException e) {
      throw new BadInputException(logs.get(0), "cannot be read: " + e.getMessage());
    }
  }

  private Imported finish(List<Path> files, List<String> only) {
    FilePosition first = new FilePosition(files.get(0), 0);
    ClusterFiles all =
        new ClusterFiles(
            site,
            shell,
            new DumpedCluster(dumps, problems),
            deployment,
            hasEnv,
            survey(),
            ycsb.workload());
    Yaml root = new ScenarioDraft(all, only, problems).write(first);
    ScenarioFile.check(root.node(first), problems);
    root.comment(
        "Imported from "
            + files.stream()
                .map(file -> String.valueOf(file.getFileName()))
                .collect(Collectors.joining(", "))
            + ".");
    root.comment("No file gave the values marked GUESS: replace them before you trust a result.");
    problems.notes().forEach(note -> root.comment("Note: " + note));
    String yaml = root.document();
    if (yaml.getBytes(StandardCharsets.UTF_8).length > YamlFile.MAX_MEGABYTES << 20) {
      throw new BadInputException(
          first,
          "the scenario would pass the limit of %sMB, as it names every region's key; %s"
              .formatted(
                  YamlFile.MAX_MEGABYTES,
                  only.size() == 1 || shell.status().filter(s -> s.tables().size() == 1).isPresent()
                      ? "import the table's 'describe' alone, and give its size under 'existing'"
                      : "choose fewer tables with --table"));
    }
    return new Imported(yaml, problems.warnings(), root.guesses());
  }
}
