package regionsim.scenarios.tree;

import java.util.List;
import regionsim.studies.runs.RefusedInputException;

/** Everything that is wrong with the input, a line for each problem. */
public final class BadInputException extends RefusedInputException {
  private static final long serialVersionUID = 1;

  BadInputException(List<String> problems) {
    super(String.join("\n", problems));
  }

  public BadInputException(FilePosition place, String problem) {
    this(List.of(Problems.line(place, problem)));
  }
}
