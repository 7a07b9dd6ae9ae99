package regionsim.reports;

import static regionsim.reports.ResultFolder.EVENTS;
import static regionsim.reports.ResultFolder.REGIONS;
import static regionsim.reports.ResultFolder.SUMMARY;
import static regionsim.reports.ResultFolder.TIMELINE;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import regionsim.imports.history.History;
import regionsim.imports.history.HistoryTotals;
import regionsim.reports.data.EventsCsv;
import regionsim.reports.data.HistoryFiles;
import regionsim.reports.figures.HistoryCharts;
import regionsim.reports.findings.Fact;
import regionsim.reports.findings.HardwareText;
import regionsim.reports.findings.HistoryText;
import regionsim.reports.findings.LoggedDelay;
import regionsim.reports.findings.LoggedStallText;
import regionsim.reports.findings.RunFindingText;
import regionsim.reports.page.HistoryPage;
import regionsim.reports.text.Screen;
import regionsim.studies.text.Words;

/** The files on what logs showed. */
public final class HistoryFolder extends OutputFolder {
  private static final int MOST_DELAYS = 3;
  private static final String DELAY_ROW = "%-16s %-8s %s";

  public HistoryFolder(Path out) throws IOException {

    super(out, List.of(SUMMARY, TIMELINE, REGIONS, EVENTS));
  }

  /** Writes them in place of an earlier result, and returns warnings for standard error. */
  public List<String> write(History history, HistoryTotals totals) throws IOException {
    List<String> warnings =
        publish(
            HistoryCharts.of(history),
            () -> {
              HistoryFiles.summary(history, totals, create(SUMMARY));
              HistoryFiles.timeline(history, create(TIMELINE));
              HistoryFiles.regions(history, create(REGIONS));
              try (EventsCsv events = new EventsCsv(create(EVENTS))) {
                events.append(history.events());
              }
            },
            charts -> HistoryPage.of(history, totals, charts));
    return Stream.concat(history.notes().stream().map(Words::printable), warnings.stream())
        .toList();
  }

  /** For a terminal: the longest delays, the stalls' chains, the totals, and the hardware block. */
  public String summary(History history, HistoryTotals totals) {
    List<String> lines =
        Screen.wrap("", HistoryText.headline(totals) + ". " + HistoryText.outcome(history, totals));
    List<LoggedDelay.Row> delays = LoggedDelay.longest(history, MOST_DELAYS, 24);
    if (!delays.isEmpty()) {
      Collections.addAll(lines, "", DELAY_ROW.formatted("Longest", "Lasted", "Event"));
    }
    for (LoggedDelay.Row row : delays) {
      lines.add(DELAY_ROW.formatted("at " + row.at(), row.lasted(), row.what()));
      lines.add(DELAY_ROW.formatted("", "", Words.brief("on " + row.place(), 54)));
    }
    for (LoggedStallText stall : LoggedStallText.of(history, totals, 24)) {
      lines.add("");
      lines.addAll(
          Screen.wrap(
              "",
              "%s (%s). The longest, at %s:".formatted(stall.label(), stall.count(), stall.at())));
      lines.addAll(Screen.wrap("  ", stall.chain().text()));
    }
    lines.add("");
    List<Fact> facts = new ArrayList<>(List.of(new Fact("Logs", HistoryText.outline(history))));
    List<String> findings =
        RunFindingText.of(history, totals).stream()
            .map(finding -> Words.uncapitalised(finding.title()))
            .toList();
    if (!findings.isEmpty()) {
      facts.add(new Fact("Findings", String.join("; ", findings)));
    }
    facts.addAll(HistoryText.totals(history, totals));
    facts.forEach(fact -> lines.addAll(Screen.wrap(Screen.padded(fact.name(), 13), fact.value())));
    lines.add(Screen.padded("Report", 13) + OutputFolder.report(out));
    return String.join("\n", lines) + "\n\n" + HardwareText.of(history);
  }
}
