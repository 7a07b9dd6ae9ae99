package regionsim.imports;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import regionsim.imports.jmx.DumpedCluster;
import regionsim.imports.jmx.JmxDump;
import regionsim.imports.logs.PastedText;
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

  private record Source(Path file, FileKind kind, List<String> lines) {}

  private final Problems problems = new Problems();
  private final ShellFiles shell = new ShellFiles(problems);
  private final YcsbProperties ycsb = new YcsbProperties(problems);
  private final List<JmxDump> dumps = new ArrayList<>();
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
      return new Source(file, FileKind.of(lines), lines);
    } catch (BadInputException e) {
      if (!Files.isRegularFile(file)) {
        throw e;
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
      case JMX -> dumps.addAll(JmxDump.read(source.file(), String.join("\n", source.lines())));
      case UNKNOWN -> {
        if (!shell.isSplitsFile(source.file())) {
          problems.error(whole, FileKind.refusal(source.lines()));
        }
      }
    }
  }

  private Imported finish(List<Path> files, List<String> only) {
    FilePosition first = new FilePosition(files.get(0), 0);
    Yaml root =
        new ScenarioDraft(
                site, shell, new DumpedCluster(dumps, problems), ycsb.workload(), only, problems)
            .write(first);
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
