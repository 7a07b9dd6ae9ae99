package regionsim.cli;

import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;
import regionsim.scenarios.Examples;
import regionsim.spelling.Spelling;
import regionsim.studies.runs.RefusedInputException;

@Command(name = "examples", description = "List the bundled scenarios, or print one.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ExamplesCommand extends Subcommand {

  @Parameters(paramLabel = "NAME", arity = "0..1", description = "The example to print.")
  private @Nullable String name;

  @Override
  public Integer call() throws IOException {

    Map<String, String> examples = Examples.all();
    if (name == null) {
      int width = examples.keySet().stream().mapToInt(String::length).max().orElse(1);
      examples.forEach(
          (key, text) -> out().printf("%-" + width + "s  %s%n", key, Examples.description(text)));
      return ExitCode.OK;
    }
    String text = examples.get(name.replaceFirst("\\.yaml$", ""));
    if (text == null) {
      throw new RefusedInputException(
          "regionsim",
          "there is no example '" + name + "'" + Spelling.hint(name, examples.keySet()));
    }
    out().print(text);
    return ExitCode.OK;
  }
}
