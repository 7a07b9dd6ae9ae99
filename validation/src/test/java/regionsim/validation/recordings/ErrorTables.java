package regionsim.validation.recordings;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import regionsim.validation.accuracy.FigureError;

/** Prints the errors of some cases as Markdown tables. */
final class ErrorTables {
  private ErrorTables() {}

  static double meanError(Map<String, List<FigureError>> cases) {
    return FigureError.meanError(cases.values().stream().flatMap(List::stream).toList());
  }

  static void printCases(Map<String, List<FigureError>> cases) {
    header("Case", "Holds", "Mean error", "Worst figure", "Its error");
    cases.forEach(
        (name, all) -> {
          FigureError worst = Collections.max(all, Comparator.comparingDouble(FigureError::error));
          row(
              code(name),
              all.stream().allMatch(FigureError::holds) ? "Yes" : "No",
              FigureError.percent(FigureError.meanError(all)),
              code(worst.figure()),
              worst.errorText());
        });
    row("All", "", FigureError.percent(meanError(cases)), "", "");
  }

  static void printFigures(Map<String, List<FigureError>> cases, Predicate<FigureError> wanted) {
    header("Case", "Figure", "Recorded", "Simulated", "Error", "Holds");
    cases.forEach(
        (name, all) -> {
          for (FigureError each : all.stream().filter(wanted).toList()) {
            row(
                code(name),
                code(each.figure()),
                each.recordedText(),
                each.simulatedText(),
                each.errorText(),
                each.holds() ? "Yes" : "No");
          }
        });
  }

  private static void header(String... titles) {
    System.out.println();
    row(titles);
    System.out.println("|" + "---|".repeat(titles.length));
  }

  private static void row(String... cells) {
    System.out.println("| " + String.join(" | ", cells) + " |");
  }

  private static String code(String name) {
    return "`" + name + "`";
  }
}
