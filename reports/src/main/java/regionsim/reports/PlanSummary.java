package regionsim.reports;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import regionsim.reports.findings.ObjectiveLines;
import regionsim.reports.plan.Changes;
import regionsim.reports.plan.PlanText;
import regionsim.reports.text.Columns;
import regionsim.reports.text.Screen;
import regionsim.studies.plan.Plan;
import regionsim.studies.text.Words;

/** A plan in the terminal. */
public final class PlanSummary {
  private PlanSummary() {}

  /** Commands are not wrapped, so that they can be copied. */
  public static String of(Plan plan, Path out) {
    PlanText text = new PlanText(plan);
    List<String> lines =
        Screen.wrap("", Words.brief(plan.scenario().name(), 40) + ": " + text.outline());
    lines.add("");
    lines.addAll(Screen.wrap("", text.headline() + "."));
    plan.answer().map(Changes::lines).orElse(List.of()).forEach(line -> lines.add("  - " + line));
    lines.addAll(ObjectiveLines.of(text.objectives()));
    lines.add("");
    text.sentences().forEach(sentence -> lines.addAll(Screen.wrap("", sentence)));
    Changes.blocks(plan).forEach((title, body) -> Collections.addAll(lines, "", title + ":", body));
    if (!plan.costs().isEmpty()) {
      List<List<String>> rows = new ArrayList<>(List.of(List.of("The price", "Before", "After")));
      rows.addAll(Changes.price(plan));
      lines.add("");
      lines.addAll(Columns.of(rows));
    }
    lines.add("");
    for (PlanText.Repeat each : text.repeats()) {
      Collections.addAll(lines, each.label() + ":", "  " + each.command());
    }
    lines.add("Report: " + OutputFolder.report(out));
    return String.join("\n", lines) + "\n";
  }
}
