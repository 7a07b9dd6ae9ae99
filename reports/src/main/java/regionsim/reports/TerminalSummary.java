package regionsim.reports;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import regionsim.reports.findings.ChainText;
import regionsim.reports.findings.Fact;
import regionsim.reports.findings.ObjectiveLines;
import regionsim.reports.findings.OperationText;
import regionsim.reports.findings.OutcomeText;
import regionsim.reports.findings.RunFindingText;
import regionsim.reports.findings.SpikeText;
import regionsim.reports.findings.TotalsText;
import regionsim.reports.findings.VerdictText;
import regionsim.reports.text.Screen;
import regionsim.result.Operation;
import regionsim.result.Result;
import regionsim.result.Spike;
import regionsim.result.Spikes;
import regionsim.scenario.Scenario;
import regionsim.studies.findings.Reads;
import regionsim.studies.findings.RunFinding;
import regionsim.studies.findings.RunVerdict;
import regionsim.studies.findings.SpikeList;
import regionsim.studies.runs.SeedResults;
import regionsim.studies.text.CauseText;
import regionsim.studies.text.ObjectiveText;
import regionsim.studies.text.Words;

/**
 * A run on one screen of 80 by 24: the verdict, the objectives, the worst spikes, the reads, the
 * totals.
 */
public final class TerminalSummary {
  private static final int HEIGHT = 23; // The prompt takes the 24th line.

  private static final int MOST_READS = 4;
  private static final int NAME = 16;
  private static final String SPIKE_ROW = "%-16s %-8s %-8s %s";
  private static final String READ_ROW = "%s%-8s %-10s %-7s %-13s %-13s %s";
  private static final String TOTAL_ROW = "%-13s";

  private TerminalSummary() {}

  /**
   * The first seed's screen, with the objectives of all, and below it their intervals. It ends with
   * a line feed.
   */
  public static String of(SeedResults runs, Path out) {
    Result result = runs.first();
    String headline = VerdictText.of(RunVerdict.of(result), result.scenario());
    List<String> lines = Screen.wrap("", headline + ". " + OutcomeText.of(result));
    List<ObjectiveText> objectives = ObjectiveText.of(runs);
    if (!objectives.isEmpty()) {
      Collections.addAll(lines, "", ObjectiveText.headline(objectives));
      lines.addAll(ObjectiveLines.of(objectives));
    }
    List<String> reads = reads(Reads.of(result));
    int room = HEIGHT - lines.size() - reads.size();
    List<String> worst = worstSpike(result);
    // A second cause tells more than the last of the totals.
    int second = listedSpikes(result).countByCause().size() > 1 ? 2 : 0;
    List<String> totals = totals(result, out, room - worst.size() - second);
    lines.addAll(worst);
    lines.addAll(furtherSpikes(result, room - worst.size() - totals.size()));
    lines.addAll(reads);
    lines.addAll(totals);
    lines.addAll(SeedTable.lines(runs));
    return String.join("\n", lines) + "\n";
  }

  /** Totals that do not fit the room are left to the report. */
  private static List<String> totals(Result result, Path out, int room) {
    Scenario scenario = result.scenario();
    List<String> lines = new ArrayList<>(List.of(""));
    lines.addAll(
        total(
            new Fact(
                "Scenario",
                Words.brief(scenario.name(), 30) + ": " + TotalsText.outline(scenario))));
    List<Fact> facts = new ArrayList<>(TotalsText.of(result));
    List<String> findings =
        RunFindingText.of(result).stream()
            // The verdict has said when the disks fill.
            .filter(finding -> finding.kind() != RunFinding.Kind.DISK_FILLS)
            .map(finding -> Words.uncapitalised(finding.title()))
            .toList();
    if (!findings.isEmpty()) {
      facts.add(0, new Fact("Findings", String.join("; ", findings)));
    }
    for (Fact fact : facts) {
      if (lines.size() + total(fact).size() < room) {
        lines.addAll(total(fact));
      }
    }
    lines.add(TOTAL_ROW.formatted("Report") + OutputFolder.report(out));
    return lines;
  }

  /** The worst spike of the writes, or else of a read, with a heading and its chain of causes. */
  private static List<String> worstSpike(Result result) {
    List<String> lines = new ArrayList<>();
    for (Spike spike : SpikeList.worst(listedSpikes(result), 1)) {
      Collections.addAll(
          lines, "", SPIKE_ROW.formatted("Worst spikes", "Slowest", "Lasted", "Cause"));
      lines.addAll(rows(spike));
      lines.addAll(Screen.wrap("  ", ChainText.of(spike, result.scenario()).text()));
    }
    return lines;
  }

  /** As many more spikes as fit the lines that are left, at two lines for each. */
  private static List<String> furtherSpikes(Result result, int room) {
    return SpikeList.worst(listedSpikes(result), 1 + Math.max(0, room) / 2).stream()
        .skip(1)
        .flatMap(spike -> rows(spike).stream())
        .toList();
  }

  private static Spikes listedSpikes(Result result) {
    return result.spikes().worst().isEmpty()
        ? SpikeList.together(Reads.of(result).stream().map(Operation::spikes).toList())
        : result.spikes();
  }

  private static List<String> rows(Spike spike) {
    SpikeText text = SpikeText.of(spike);
    String row =
        SPIKE_ROW.formatted("at " + text.at(), text.slowest(), text.lasted(), text.cause().what());
    String place = CauseText.place(spike.blame(), 24);
    return place.isEmpty()
        ? List.of(row)
        : List.of(row, SPIKE_ROW.formatted("", "", "", Words.brief("on " + place, 44)));
  }

  /** Lists the slowest reads first. A read of which no request finished counts as the slowest. */
  private static List<String> reads(List<Operation> reads) {
    if (reads.isEmpty()) {
      return List.of();
    }
    String heading =
        reads.size() > MOST_READS ? MOST_READS + " of " + reads.size() + " reads" : "Reads";
    List<String> lines = new ArrayList<>(List.of(""));
    lines.add(
        READ_ROW.formatted(
            Screen.padded(heading, NAME + 1),
            "p99",
            "Path",
            "Fan-out",
            "Rows scanned",
            "Returned",
            "Cached"));
    reads.stream()
        .sorted(Comparator.comparingDouble((Operation read) -> read.latency().p99()).reversed())
        .limit(MOST_READS)
        .map(OperationText::of)
        .forEach(read -> lines.add(row(read, read.work().get(0))));
    return lines;
  }

  private static String row(OperationText read, OperationText.Work work) {
    return READ_ROW.formatted(
        Screen.padded(Words.brief(read.name(), NAME), NAME + 1),
        read.p99(),
        work.path(),
        work.fanOut(),
        work.scanned(),
        work.returned(),
        work.cached());
  }

  private static List<String> total(Fact fact) {
    return Screen.wrap(TOTAL_ROW.formatted(fact.name()), fact.value());
  }
}
