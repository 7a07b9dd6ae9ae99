package regionsim.reports.findings;

import java.util.ArrayList;
import java.util.List;
import regionsim.reports.text.Screen;
import regionsim.studies.text.ObjectiveText;

/** Objectives and their verdicts as lines for a terminal. */
public final class ObjectiveLines {
  private ObjectiveLines() {}

  public static List<String> of(List<ObjectiveText> all) {
    int width = all.stream().mapToInt(each -> each.objective().length()).max().orElse(0);
    List<String> lines = new ArrayList<>();
    for (ObjectiveText each : all) {
      String lead =
          Screen.padded(each.met() ? "  met" : "  MISSED", 10)
              + Screen.padded(each.objective(), Math.min(width, 36) + 2);
      if (lead.length() > Screen.WIDTH - 30) {
        lines.add(lead.stripTrailing());
        lead = " ".repeat(12);
      }
      lines.addAll(Screen.wrap(lead, each.detail()));
    }
    return lines;
  }
}
