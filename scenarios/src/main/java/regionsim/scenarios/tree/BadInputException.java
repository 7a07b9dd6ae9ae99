package regionsim.scenarios.tree;

import java.nio.file.Path;
import java.util.List;
import regionsim.studies.runs.RefusedInputException;

/** Everything that is wrong with the input, a line for each problem. */
public final class BadInputException extends RefusedInputException {
  private static final long serialVersionUID = 1;

  BadInputException(List<String> problems) {
    super(String.join("\n", problems));
  }

  public BadInputException(Path file, String problem) {
    this(new FilePosition(file, 0), problem);
  }

  public BadInputException(FilePosition place, String problem) {
    this(List.of(Problems.line(place, problem)));
  }
}
