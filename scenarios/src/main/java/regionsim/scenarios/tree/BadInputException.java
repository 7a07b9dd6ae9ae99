package regionsim.scenarios.tree;

import java.util.List;

/** Everything that is wrong with the input, a line for each problem. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  BadInputException(List<String> problems) {
    super(String.join("\n", problems));
  }

  public BadInputException(FilePosition place, String problem) {
    this(List.of(Problems.line(place, problem)));
  }
}
