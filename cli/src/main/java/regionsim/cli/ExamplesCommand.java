package regionsim.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import regionsim.scenarios.Examples;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;
import regionsim.spelling.Spelling;

@Command(name = "examples", description = "List the bundled scenarios, or print one.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ExamplesCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "NAME", arity = "0..1", description = "The example to print.")
  private @Nullable String name;

  @Override
  public Integer call() throws IOException {
    PrintWriter out = spec.commandLine().getOut();
    Map<String, String> examples = Examples.all();
    if (name == null) {
      int width = examples.keySet().stream().mapToInt(String::length).max().orElse(1);
      examples.forEach(
          (key, text) -> out.printf("%-" + width + "s  %s%n", key, Examples.description(text)));
      return ExitCode.OK;
    }
    String text = examples.get(name.replaceFirst("\\.yaml$", ""));
    if (text == null) {
      throw new BadInputException(
          new FilePosition("regionsim", 0),
          "there is no example '" + name + "'" + Spelling.hint(name, examples.keySet()));
    }
    out.print(text);
    return ExitCode.OK;
  }
}
