package regionsim.reports.page;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import regionsim.reports.findings.CauseText;
import regionsim.reports.findings.Levers;
import regionsim.reports.findings.OperationText;
import regionsim.reports.findings.Outcome;
import regionsim.reports.findings.Reads;
import regionsim.reports.findings.SpikeList;
import regionsim.reports.findings.SpikeText;
import regionsim.reports.findings.Totals;
import regionsim.reports.findings.UpkeepText;
import regionsim.reports.findings.Verdict;
import regionsim.reports.findings.Writes;
import regionsim.reports.text.Names;
import regionsim.reports.text.Units;
import regionsim.result.Operation;
import regionsim.result.Result;
import regionsim.result.Spike;
import regionsim.result.Spikes;
import regionsim.scenario.Scenario;

/** The page of a run. */
public final class ReportPage {
  private static final int SPIKES = 8;
  private static final int SPIKES_OF_A_READ = 3;
  private static final int KEY_LENGTH = 48;

  private ReportPage() {}

  /**
   * Returns the page.
   *
   * @param charts none where there are no fonts to draw them
   */
  public static String of(Result result, List<DrawnChart> charts, List<String> notes)
      throws IOException {
    Scenario scenario = result.scenario();
    Verdict verdict = Verdict.of(result);
    List<Map<String, Object>> spikes = spikes(Writes.noun(scenario), result.spikes(), SPIKES);
    List<Spikes> all = new ArrayList<>(List.of(result.spikes()));
    for (Operation read : Reads.of(result)) {
      spikes.addAll(spikes(read.name(), read.spikes(), SPIKES_OF_A_READ));
      all.add(read.spikes());
    }
    Map<String, Object> page = new HashMap<>();
    page.put("name", Names.printable(scenario.name()));
    page.put("outline", Totals.outline(scenario));
    page.put("verdict", verdict.name().toLowerCase(Locale.ROOT));
    page.put("headline", verdict.headline(scenario));
    page.put("outcome", Outcome.of(result));
    page.put("hasOperations", result.operations().size() > 1);
    page.put("hasReads", !Reads.of(result).isEmpty());
    page.put("operations", result.operations().stream().map(OperationText::of).toList());
    page.put("hasSpikes", !spikes.isEmpty());
    page.put("spikes", spikes);
    page.put("causes", causes(scenario, SpikeList.together(all)));
    page.put("window", Units.duration(result.timeline().window()));
    page.put("hasCrashes", !result.upkeep().crashes().isEmpty());
    page.put("crashes", result.upkeep().crashes().stream().map(UpkeepText.CrashRow::of).toList());
    page.put("totals", Totals.of(result));
    page.put("facts", ScenarioFacts.of(scenario));
    return Template.fill("report", page, charts, notes);
  }

  private static List<Map<String, Object>> spikes(String operation, Spikes spikes, int most) {
    List<Map<String, Object>> rows = new ArrayList<>();
    for (Spike spike : SpikeList.worst(spikes, most)) {
      String place = CauseText.place(spike.blame(), KEY_LENGTH);
      rows.add(
          Map.of("of", Names.printable(operation), "spike", SpikeText.of(spike), "place", place));
    }
    return rows;
  }

  private static List<Map<String, Object>> causes(Scenario scenario, Spikes spikes) {
    List<Map<String, Object>> rows = new ArrayList<>();
    for (Spike worst : SpikeList.worstOfEachCause(spikes)) {
      Long count = spikes.countByCause().getOrDefault(worst.blame().cause(), 0L);
      rows.add(
          Map.of(
              "spike", SpikeText.of(worst),
              "count", Units.count(count.doubleValue(), "spike"),
              "remedy", CauseText.remedy(worst.blame().cause()),
              "levers", Levers.of(scenario, worst.blame())));
    }
    return rows;
  }
}
