package regionsim.scenarios.tree;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import regionsim.studies.runs.RefusedInputException;

/** Gathers errors and warnings, so that one attempt shows the user all of them. */
public final class Problems {
  private static final int MAX_ERRORS = 100;

  private record Problem(FilePosition place, String text) {}

  private final Set<Problem> errors = new LinkedHashSet<>();
  private final Set<Problem> warnings = new LinkedHashSet<>();
  private final Set<String> notModelled = new LinkedHashSet<>();

  public Problems() {}

  /** Starts from a copy of the problems found so far. */
  public Problems(Problems earlier) {
    errors.addAll(earlier.errors);
    warnings.addAll(earlier.warnings);
    notModelled.addAll(earlier.notModelled);
  }

  public void error(FilePosition place, String text) {
    errors.add(new Problem(place, text));
    if (errors.size() >= MAX_ERRORS) {
      throw failure();
    }
  }

  public void warn(FilePosition place, String text) {
    warnings.add(new Problem(place, text));
  }

  /** A warning that the report repeats, since it bears on how far the result can be trusted. */
  public void note(FilePosition place, String text) {
    warn(place, text);
    notModelled.add(RefusedInputException.printable(text));
  }

  public void throwIfAny() {
    if (!errors.isEmpty()) {
      throw failure();
    }
  }

  /** Adds an error after which nothing more can be read, and returns the exception to throw. */
  BadInputException fatal(FilePosition place, String text) {
    errors.add(new Problem(place, text));
    return failure();
  }

  private BadInputException failure() {
    List<String> lines = new ArrayList<>(lines(errors));
    if (errors.size() >= MAX_ERRORS) {
      lines.add("stopped after " + MAX_ERRORS + " errors");
    }
    return new BadInputException(lines);
  }

  public List<String> warnings() {
    return lines(warnings);
  }

  public List<String> notes() {
    return List.copyOf(notModelled);
  }

  private static List<String> lines(Set<Problem> problems) {
    return problems.stream()
        .sorted(
            Comparator.comparing((Problem p) -> p.place().source())
                .thenComparing(p -> p.place().line()))
        .map(problem -> line(problem.place(), problem.text()))
        .toList();
  }

  static String line(FilePosition place, String text) {
    return RefusedInputException.line(place.toString(), text);
  }
}
