package regionsim.imports.shell;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import regionsim.imports.history.StatedVersion;
import regionsim.imports.ruby.Script;
import regionsim.imports.shell.Transcript.Part;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.Problems;

/** Gathers the tables and regions of any number of scripts and pastes. */
public final class ShellFiles {
  /** The first line of a status, the shell's greeting, and the answer to {@code version}. */
  private static final Pattern VERSION =
      Pattern.compile(
          "\\h*+(?:[Vv]ersion\\h|HBase\\h|(?=\\S++\\hr\\w*+,))(\\d{1,2}\\.\\d{1,2}\\.\\d[\\w.-]*+)(?:,\\hr.*|\\h*+)");

  /** Later shells give the time on a line of its own. */
  private static final Pattern OF_VERSION_ONE =
      Pattern.compile("\\h*+\\d++\\hrow\\(s\\)\\hin\\h.*");

  private final Map<String, ShellTable> tables = new LinkedHashMap<>();
  private final Set<Path> splitsFiles = new HashSet<>();
  private final Problems problems;
  private final RegionListing listing;
  private Optional<Status> status = Optional.empty();
  private Optional<StatedVersion> version = Optional.empty();
  private boolean versionOne;

  public ShellFiles(Problems problems) {
    this.problems = problems;
    listing = new RegionListing(problems);
  }

  /**
   * Whether the lines hold the output of {@code describe}, {@code status} or {@code list_regions}.
   */
  public static boolean isOutput(List<String> lines) {
    return Transcript.hasOutput(lines, Transcript.DESCRIBE_START)
        || Transcript.hasOutput(lines, Transcript.STATUS_START)
        || Transcript.hasOutput(lines, Transcript.LISTING_START);
  }

  public static boolean isScript(List<String> lines) {
    return Transcript.hasChanges(lines);
  }

  public void read(Path file, List<String> lines) {
    findVersion(file, lines);
    SplitKeys keys = new SplitKeys(file, splitsFiles, problems);
    ShellCommands commands = new ShellCommands(tables, keys, problems);
    Script script = new Script(commands);
    for (Part part : Transcript.parts(file.toString(), lines, problems)) {
      DescribeReader.checkNoneIsUntitled(part);
      switch (part.kind()) {
        case SCRIPT -> script.read(String.join("\n", part.lines()), part.start());
        case DESCRIBE -> DescribeReader.read(part, tables);
        case STATUS -> readStatus(part);
        case LISTING -> listing.read(part);
        case FAILED -> problems.warn(part.start(), "the shell answered with an error; left out");
        case OTHER_OUTPUT -> {}
      }
    }
  }

  /** A status gives the cluster's version, and so wins over the shell's own. */
  private void findVersion(Path file, List<String> lines) {
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      Matcher stated = VERSION.matcher(line);
      boolean ofStatus = line.stripLeading().startsWith("version");
      if (stated.matches() && (ofStatus || version.isEmpty())) {
        version =
            Optional.of(
                new StatedVersion(
                    stated.group(1),
                    ofStatus ? "the status" : "the shell",
                    new FilePosition(file, i + 1L)));
      }
      versionOne |= OF_VERSION_ONE.matcher(line).matches();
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

  /** The regions that {@code list_regions} gave. */
  public Optional<Status> listing() {
    return listing.status();
  }

  public Optional<StatedVersion> version() {
    return version;
  }

  /** Whether some output has the wording of HBase 1. */
  public boolean isOfVersionOne() {
    return versionOne;
  }

  public boolean isSplitsFile(Path file) {
    return splitsFiles.contains(file.toAbsolutePath().normalize());
  }
}
