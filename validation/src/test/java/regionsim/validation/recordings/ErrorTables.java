package regionsim.validation.recordings;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import regionsim.studies.check.FigureError;
import regionsim.studies.compare.Unit;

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
              percent(FigureError.meanError(all)),
              code(worst.figure()),
              percent(worst.error()));
        });
    row("All", "", percent(meanError(cases)), "", "");
  }

  void figures(Map<String, List<FigureError>> cases, Predicate<FigureError> wanted) {
    header("Case", "Figure", "Recorded", "Simulated", "Error", "Holds");
    cases.forEach(
        (name, all) -> {
          for (FigureError each : all.stream().filter(wanted).toList()) {
            row(
                code(name),
                code(each.figure()),
                recorded(each),
                number(each, each.simulated()),
                percent(each.error()),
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

  private static String recorded(FigureError figure) {
    String low = number(figure, figure.low());
    String high = number(figure, figure.high());
    return low.equals(high) ? low : low + " to " + high;
  }

  /** In the unit of summary.json. */
  private static String number(FigureError figure, double value) {
    if (value == FigureError.NEVER) {
      return "never";
    }
    double shown = figure.unit() == Unit.LATENCY ? value * 1000 : value;
    return shown >= 1000
        ? String.format(Locale.ROOT, "%,.0f", shown)
        : new BigDecimal(shown, new MathContext(4)).stripTrailingZeros().toPlainString();
  }

  private static String percent(double share) {
    return String.format(Locale.ROOT, "%.2f%%", 100 * share);
  }

  private static String code(String name) {
    return "`" + name + "`";
  }
}
