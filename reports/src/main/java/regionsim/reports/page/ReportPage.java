package regionsim.reports.page;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import regionsim.reports.findings.HotRegionText;
import regionsim.reports.findings.OperationText;
import regionsim.reports.findings.OutcomeText;
import regionsim.reports.findings.RunFindingText;
import regionsim.reports.findings.SpikeGroup;
import regionsim.reports.findings.TimeText;
import regionsim.reports.findings.TotalsText;
import regionsim.reports.findings.UpkeepText;
import regionsim.reports.findings.VerdictText;
import regionsim.result.Result;
import regionsim.scenario.Scenario;
import regionsim.studies.findings.Reads;
import regionsim.studies.findings.RunVerdict;
import regionsim.studies.runs.SeedResults;
import regionsim.studies.text.ObjectiveText;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** The page of a run. */
public final class ReportPage {
  /** So many objectives fit beside the latency chart. */
  private static final int FIRST_OBJECTIVES = 6;

  private ReportPage() {}

  /** Returns the page of the first seed, with the objectives of all. */
  public static String of(
      SeedResults runs, Provenance provenance, List<DrawnChart> charts, List<String> notes)
      throws IOException {
    Result result = runs.first();
    Scenario scenario = result.scenario();
    RunVerdict verdict = RunVerdict.of(result);
    long missed = runs.scores().stream().filter(score -> !score.met()).count();
    String headline =
        VerdictText.of(verdict, scenario)
            + (missed == 0 ? "" : "; " + Units.count((double) missed, "objective") + " missed");
    String style = missed == 0 ? Words.of(verdict) : "missed";
    Map<String, Object> page =
        Template.opening(scenario.name(), TotalsText.outline(scenario), style, headline);
    page.put("outcome", OutcomeText.of(result));
    objectives(runs, page);
    page.put(
        "spikes",
        SpikeGroup.of(result).stream()
            .map(group -> SpikeSection.of(group, scenario, charts))
            .toList());
    page.put("window", Units.duration(result.timeline().window()));
    page.put("findings", RunFindingText.of(result));
    page.put(
        "latency",
        result.operations().stream()
            .filter(operation -> operation.requests().done() > 0)
            .limit(1)
            .map(OperationText::of)
            .toList());
    page.put("hasOperations", result.operations().size() > 1);
    page.put("timeUses", TimeText.HEADINGS);
    page.put("hasTime", result.operations().stream().anyMatch(each -> each.requests().done() > 0));
    page.put("hasReads", !Reads.of(result).isEmpty());
    page.put(
        "operations", CappedList.of(result.operations().stream().map(OperationText::of).toList()));
    page.put("hasCrashes", !result.upkeep().crashes().isEmpty());
    page.put("crashes", result.upkeep().crashes().stream().map(UpkeepText.CrashRow::of).toList());
    page.put("hottest", HotRegionText.of(result));
    page.put("totals", CappedList.facts(TotalsText.of(result)));
    page.put("facts", CappedList.facts(ScenarioFacts.of(scenario)));
    page.put("provenance", ProvenanceText.of(provenance, runs));
    return Template.fill("report", page, charts, notes);
  }

  private static void objectives(SeedResults runs, Map<String, Object> page) {
    List<ObjectiveBar> rows = ObjectiveBar.of(runs);
    int first = Math.min(FIRST_OBJECTIVES, rows.size());
    page.put("hasObjectives", !rows.isEmpty());
    page.put("objectivesHeadline", ObjectiveText.headline(ObjectiveText.of(runs)));
    page.put("objectives", rows.subList(0, first));
    page.put("furtherObjectives", CappedList.of(rows.subList(first, rows.size())));
  }
}
