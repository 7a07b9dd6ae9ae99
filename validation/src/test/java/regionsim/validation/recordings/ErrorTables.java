package regionsim.validation.recordings;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import regionsim.validation.accuracy.FigureError;

/** A Markdown page with tables of the errors of some cases. */
final class ErrorTables {
  private final StringBuilder text = new StringBuilder();

  String text() {
    return text.toString();
  }

  void paragraph(String words) {
    text.append(text.isEmpty() ? "" : "\n").append(words).append('\n');
  }

  static double meanError(Map<String, List<FigureError>> cases) {
    return FigureError.meanError(cases.values().stream().flatMap(List::stream).toList());
  }

  void cases(Map<String, List<FigureError>> cases) {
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

  void figures(Map<String, List<FigureError>> cases, Predicate<FigureError> wanted) {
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

  private void header(String... titles) {
    text.append('\n');
    row(titles);
    text.append('|').append("---|".repeat(titles.length)).append('\n');
  }

  private void row(String... cells) {
    text.append("| ").append(String.join(" | ", cells)).append(" |\n");
  }

  private static String code(String name) {
    return "`" + name + "`";
  }
}
