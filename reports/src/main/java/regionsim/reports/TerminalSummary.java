package regionsim.reports;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import regionsim.reports.findings.CauseText;
import regionsim.reports.findings.Fact;
import regionsim.reports.findings.Outcome;
import regionsim.reports.findings.SpikeList;
import regionsim.reports.findings.SpikeText;
import regionsim.reports.findings.Totals;
import regionsim.reports.findings.Verdict;
import regionsim.reports.text.Names;
import regionsim.result.Result;
import regionsim.result.Spike;
import regionsim.result.Spikes;
import regionsim.scenario.Scenario;

/** A run on one screen of 80 by 24: the verdict, the worst spikes, the totals. */
public final class TerminalSummary {
  private static final int WIDTH = 80;
  private static final int HEIGHT = 23; // and the prompt
  private static final String SPIKE_ROW = "%-16s %-8s %-8s %s";
  private static final String TOTAL_ROW = "%-13s";

  private final List<String> lines = new ArrayList<>();

  private TerminalSummary() {}

  /** The text ends with a line feed. */
  public static String of(Result result, Path out) {
    TerminalSummary screen = new TerminalSummary();
    screen.wrap("", Verdict.of(result).headline() + ". " + Outcome.of(result));
    TerminalSummary totals = new TerminalSummary();
    totals.totals(result, out);
    screen.spikes(result.spikes(), HEIGHT - screen.lines.size() - totals.lines.size());
    screen.lines.addAll(totals.lines);
    return String.join("\n", screen.lines) + "\n";
  }

  private void totals(Result result, Path out) {
    Scenario scenario = result.scenario();
    lines.add("");
    total(new Fact("Scenario", Names.brief(scenario.name(), 30) + ": " + Totals.outline(scenario)));
    Totals.of(result).forEach(this::total);
    String report = Names.printable(out.resolve(ResultFolder.REPORT).toString());
    lines.add(TOTAL_ROW.formatted("Report") + report);
  }

  /** As many as fit the lines that are left: two for the heading, and two for each. */
  private void spikes(Spikes spikes, int room) {
    if (spikes.worst().isEmpty()) {
      return;
    }
    lines.add("");
    lines.add(SPIKE_ROW.formatted("Worst spikes", "Slowest", "Lasted", "Cause"));
    for (Spike spike : SpikeList.worst(spikes, Math.max(1, room / 2 - 1))) {
      SpikeText text = SpikeText.of(spike);
      lines.add(
          SPIKE_ROW.formatted(
              "at " + text.at(), text.slowest(), text.lasted(), text.cause().what()));
      String place = CauseText.place(spike.blame(), 24);
      if (!place.isEmpty()) {
        lines.add(SPIKE_ROW.formatted("", "", "", Names.brief("on " + place, 44)));
      }
    }
  }

  private void total(Fact fact) {
    wrap(TOTAL_ROW.formatted(fact.name()), fact.value());
  }

  /** Breaks between words, but keeps a figure with its unit. */
  private void wrap(String lead, String text) {
    StringBuilder line = new StringBuilder(lead);
    for (String word : text.split("(?<!\\d) ", -1)) {
      if (line.length() + word.length() > WIDTH) {
        lines.add(line.toString().stripTrailing());
        line = new StringBuilder(" ".repeat(lead.length()));
      }
      line.append(word).append(' ');
    }
    lines.add(line.toString().stripTrailing());
  }
}
