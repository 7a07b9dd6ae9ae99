package regionsim.cli;

import java.nio.file.Path;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The option that names the folder for a command's results. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class Destination {
  private static final int LONGEST_NAME = 60;

  private final String pattern;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder for the results (default: ${DEFAULT-VALUE}).")
  private Path out;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  /** The pattern names the default folder, with NAME in place of the scenario's name. */
  Destination(String pattern) {
    this.pattern = pattern;
    out = Path.of("regionsim-out", pattern);
  }

  Path folder(String scenario) {
    return command.commandLine().getParseResult().hasMatchedOption("--out")
        ? out
        : out.resolveSibling(pattern.replace("NAME", folderName(scenario)));
  }

  /** The name of one ordinary folder, whatever the scenario's name holds. */
  static String folderName(String name) {
    String safe = name.replaceAll("[^\\p{L}\\p{N}._]+", "-").replaceAll("^[-.]+|[-.]+$", "");
    int length = Math.min(LONGEST_NAME, safe.codePointCount(0, safe.length()));
    return safe.isEmpty() ? "scenario" : safe.substring(0, safe.offsetByCodePoints(0, length));
  }
}
