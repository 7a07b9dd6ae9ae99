package regionsim.imports.shell;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import regionsim.imports.ruby.Script;
import regionsim.imports.shell.Transcript.Part;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.Problems;

/** Gathers the tables and regions of any number of scripts and pastes. */
public final class ShellFiles {
  private final Map<String, ShellTable> tables = new LinkedHashMap<>();
  private final Set<Path> splitsFiles = new HashSet<>();
  private final Problems problems;
  private Optional<Status> status = Optional.empty();

  public ShellFiles(Problems problems) {
    this.problems = problems;
  }

  /** Whether the lines hold the output of {@code describe} or of {@code status}. */
  public static boolean isOutput(List<String> lines) {
    return Transcript.hasOutput(lines, Transcript.DESCRIBE_START)
        || Transcript.hasOutput(lines, Transcript.STATUS_START);
  }

  public static boolean isScript(List<String> lines) {
    return Transcript.hasChanges(lines);
  }

  public void read(Path file, List<String> lines) {
    SplitKeys keys = new SplitKeys(file, splitsFiles, problems);
    ShellCommands commands = new ShellCommands(tables, keys, problems);
    Script script = new Script(commands);
    for (Part part : Transcript.parts(file.toString(), lines)) {
      DescribeReader.checkNoneIsUntitled(part);
      switch (part.kind()) {
        case SCRIPT -> script.read(String.join("\n", part.lines()), part.start());
        case DESCRIBE -> DescribeReader.read(part, tables);
        case STATUS -> readStatus(part);
        case FAILED -> problems.warn(part.start(), "the shell answered with an error; left out");
        case OTHER_OUTPUT -> {}
      }
    }
  }

  private void readStatus(Part part) {
    if (status.isPresent()) {
      throw new BadInputException(
          part.start(), "a second status, after the one at " + status.get().place() + "; give one");
    }
    status = Optional.of(StatusReader.read(part, problems));
  }

  public List<ShellTable> tables() {
    return tables.values().stream().filter(table -> !ShellTable.isSystem(table.name)).toList();
  }

  public Optional<Status> status() {
    return status;
  }

  public boolean isSplitsFile(Path file) {
    return splitsFiles.contains(file.toAbsolutePath().normalize());
  }
}
