package regionsim.reports.page;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import regionsim.imports.history.History;
import regionsim.imports.history.HistoryTotals;
import regionsim.reports.findings.HardwareText;
import regionsim.reports.findings.HistoryText;
import regionsim.reports.findings.LoggedDelay;
import regionsim.reports.findings.LoggedStallText;
import regionsim.reports.findings.RunFindingText;
import regionsim.studies.text.Words;

/** The page of what logs showed. */
public final class HistoryPage {
  private static final int MOST_DELAYS = 12;
  private static final int KEY_LENGTH = 48;

  private HistoryPage() {}

  public static String of(History history, HistoryTotals totals, List<DrawnChart> charts)
      throws IOException {
    List<LoggedDelay.Row> delays = LoggedDelay.longest(history, MOST_DELAYS, KEY_LENGTH);
    String name = "Logs of " + Words.brief(Words.listed(history.servers()), 60);
    String style = totals.stalls().count() > 0 ? "stalled" : "no_load";
    Map<String, Object> page =
        Template.opening(name, HistoryText.outline(history), style, HistoryText.headline(totals));
    page.put("outcome", HistoryText.outcome(history, totals));
    page.put("hasHoldups", !delays.isEmpty());
    page.put("holdups", delays);
    page.put("stalls", LoggedStallText.of(history, totals, KEY_LENGTH));
    page.put("findings", RunFindingText.of(history, totals));
    page.put("totals", new CappedList<>(HistoryText.totals(history, totals), List.of()));
    page.put("hardware", HardwareText.of(history));
    return Template.fill("history", page, charts, history.notes());
  }
}
