package regionsim.validation.recordings;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import regionsim.validation.accuracy.Comparison;

/** Prints the errors of some cases as Markdown tables. */
final class ErrorTables {
  private ErrorTables() {}

  static double meanError(Map<String, List<Comparison>> cases) {
    return Comparison.meanError(cases.values().stream().flatMap(List::stream).toList());
  }

  static void printCases(Map<String, List<Comparison>> cases) {
    header("Case", "Holds", "Mean error", "Worst figure", "Its error");
    cases.forEach(
        (name, all) -> {
          Comparison worst = Collections.max(all, Comparator.comparingDouble(Comparison::error));
          row(
              code(name),
              all.stream().allMatch(Comparison::holds) ? "Yes" : "No",
              Comparison.percent(Comparison.meanError(all)),
              code(worst.figure()),
              worst.errorText());
        });
    row("All", "", Comparison.percent(meanError(cases)), "", "");
  }

  static void printFigures(Map<String, List<Comparison>> cases, Predicate<Comparison> wanted) {
    header("Case", "Figure", "Recorded", "Simulated", "Error", "Holds");
    cases.forEach(
        (name, all) -> {
          for (Comparison each : all.stream().filter(wanted).toList()) {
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
