package regionsim.reports.plan;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import regionsim.reports.page.CappedList;
import regionsim.reports.page.ScenarioFacts;
import regionsim.reports.page.Template;
import regionsim.studies.plan.Plan;
import regionsim.studies.text.Words;

/** The page of a plan. */
public final class PlanPage {
  private static final int MOST_TRIALS = 300;
  private static final int LONGEST_BLOCK = 100_000;

  private PlanPage() {}

  public static String of(Plan plan, List<String> notes) throws IOException {
    PlanText text = new PlanText(plan);
    TrialText trials = new TrialText(plan);
    Map<String, Object> page = new HashMap<>();
    page.put("name", Words.brief(plan.scenario().name(), 200));
    page.put("outline", text.outline());
    page.put("verdict", plan.answer().isPresent() ? "winner" : "none");
    page.put("headline", text.headline());
    page.put("changes", plan.answer().map(Changes::lines).orElse(List.of()));
    page.put("sentences", CappedList.sentences(text.sentences()));
    page.put("found", plan.answer().isPresent());
    page.put("objectives", text.objectives());
    page.put(
        "blocks",
        Changes.blocks(plan).entrySet().stream()
            .map(each -> Map.of("title", each.getKey(), "body", block(each.getValue())))
            .toList());
    page.put("hasPrice", !plan.costs().isEmpty());
    page.put("price", CappedList.of(Changes.price(plan)));
    page.put("repeats", text.repeats());
    page.put(
        "trials",
        CappedList.of(
            trials.inOrder().stream()
                .map(
                    trial ->
                        Map.of(
                            "label",
                            CappedList.brief(trials.label(trial)),
                            "outcome",
                            CappedList.brief(trials.outcome(trial)),
                            "met",
                            trial.met()))
                .toList(),
            MOST_TRIALS));
    page.put("facts", CappedList.facts(ScenarioFacts.of(plan.scenario())));
    return Template.fill("plan", page, List.of(), notes);
  }

  /** Leaves out a block that is too long, as a part of a statement would be of no use. */
  private static String block(String text) {
    return text.length() <= LONGEST_BLOCK
        ? text
        : "(too long for this page; see answer.shell in plan.json)";
  }
}
