package regionsim.reports;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import regionsim.reports.findings.ObjectiveLines;
import regionsim.reports.plan.Changes;
import regionsim.reports.plan.PlanText;
import regionsim.reports.text.Columns;
import regionsim.studies.plan.Plan;

/** A plan in the terminal. */
public final class PlanSummary {
  private PlanSummary() {}

  /** Commands are not wrapped, so that they can be copied. */
  public static String of(Plan plan, Path out) {
    PlanText text = new PlanText(plan);
    TerminalText lines = new TerminalText(plan.scenario().name(), text.outline());
    lines.add("").wrap(text.headline() + ".");
    plan.answer().map(Changes::lines).orElse(List.of()).forEach(line -> lines.add("  - " + line));
    lines.add(ObjectiveLines.of(text.objectives())).add("");
    text.sentences().forEach(lines::wrap);
    Changes.blocks(plan).forEach((title, body) -> lines.add("", title + ":", body));
    if (!plan.costs().isEmpty()) {
      List<List<String>> rows = new ArrayList<>(List.of(List.of("The price", "Before", "After")));
      rows.addAll(Changes.price(plan));
      lines.add("").add(Columns.of(rows));
    }
    lines.add("");
    text.repeats().forEach(each -> lines.add(each.label() + ":", "  " + each.command()));
    return lines.end(out);
  }
}
