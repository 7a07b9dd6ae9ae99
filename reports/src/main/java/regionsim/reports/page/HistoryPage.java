package regionsim.reports.page;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import regionsim.imports.history.History;
import regionsim.imports.history.HistoryTotals;
import regionsim.reports.findings.HardwareText;
import regionsim.reports.findings.HistoryText;
import regionsim.reports.findings.LoggedDelay;
import regionsim.studies.text.Words;

/** The page of what logs showed. */
public final class HistoryPage {
  private static final int HOLDUPS = 12;
  private static final int KEY_LENGTH = 48;

  private HistoryPage() {}

  public static String of(History history, HistoryTotals tally, List<DrawnChart> charts)
      throws IOException {
    List<LoggedDelay.Row> holdups = LoggedDelay.longest(history, HOLDUPS, KEY_LENGTH);
    Map<String, Object> page = new HashMap<>();
    page.put("name", "Logs of " + Words.brief(Words.listed(history.servers()), 60));
    page.put("outline", HistoryText.outline(history));
    page.put("verdict", tally.stalls().count() > 0 ? "stalled" : "no_load");
    page.put("headline", HistoryText.headline(tally));
    page.put("outcome", HistoryText.outcome(history, tally));
    page.put("hasHoldups", !holdups.isEmpty());
    page.put("holdups", holdups);
    page.put("totals", new CappedList<>(HistoryText.totals(history, tally), List.of()));
    page.put("hardware", HardwareText.of(history.hardware()));
    return Template.fill("history", page, charts, history.notes());
  }
}
