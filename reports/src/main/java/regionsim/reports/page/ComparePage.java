package regionsim.reports.page;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import regionsim.reports.compare.ComparedObjective;
import regionsim.reports.compare.ComparisonText;
import regionsim.reports.findings.Fact;
import regionsim.reports.findings.OutcomeText;
import regionsim.reports.findings.VerdictText;
import regionsim.studies.compare.ComparisonRow;
import regionsim.studies.compare.Decision;
import regionsim.studies.compare.Design;
import regionsim.studies.compare.DesignComparison;
import regionsim.studies.compare.Section;
import regionsim.studies.compare.Tradeoff;
import regionsim.studies.runs.Score;
import regionsim.studies.text.Words;

/** The page of a comparison. */
public final class ComparePage {
  private static final int MOST_GROUPS = 50;
  private static final int MOST_OF_A_DESIGN = 20;

  private ComparePage() {}

  public static String of(DesignComparison comparison, List<DrawnChart> charts, List<String> notes)
      throws IOException {
    Decision decision = comparison.decision();
    ComparisonText text = new ComparisonText(comparison);
    List<Fact> shared =
        ScenarioFacts.shared(
            comparison.designs().stream().map(design -> design.result().scenario()).toList());
    List<Map<String, Object>> designs = new ArrayList<>();
    for (Design design : comparison.designs()) {
      List<Fact> own = new ArrayList<>(ScenarioFacts.of(design.result().scenario()));
      own.removeAll(shared);
      designs.add(
          Map.of(
              "name", design.label(),
              "wins", decision.winners().contains(design),
              "verdict", VerdictText.of(design.runs()),
              "outcome", OutcomeText.of(design.result()),
              "facts", CappedList.facts(own, MOST_OF_A_DESIGN)));
    }
    Map<String, Object> page =
        Template.opening(
            comparison.name(), text.outline(), Words.of(decision.kind()), text.headline());
    page.put("reason", text.reason());
    page.put("prices", Tradeoff.of(comparison).stream().map(ComparePage::price).toList());
    page.put("sentences", CappedList.sentences(text.caveats()));
    page.put("designs", designs);
    page.put("hasSeeds", comparison.seeds() > 1);
    page.put("span", designs.size() + 1);
    page.put("groups", CappedList.of(groups(comparison), MOST_GROUPS));
    page.put("facts", CappedList.facts(shared));
    return Template.fill("compare", page, charts, notes);
  }

  private static Map<String, Object> price(Tradeoff price) {
    var items =
        price.items().stream().map(item -> Map.of("text", ComparisonText.item(item))).toList();
    return Map.of(
        "lead", ComparisonText.lead(price), "items", CappedList.of(items, MOST_OF_A_DESIGN));
  }

  private static List<Map<String, Object>> groups(DesignComparison comparison) {
    int count = comparison.designs().size();
    List<Map<String, Object>> groups = new ArrayList<>();
    List<Map<String, Object>> objectives = new ArrayList<>();
    for (ComparedObjective row : ComparedObjective.of(comparison)) {
      objectives.add(
          row(
              row.label(),
              count,
              i -> cell(row.text(i), row.scores().get(i).filter(Score::met).isPresent())));
    }
    if (!objectives.isEmpty()) {
      groups.add(Map.of("title", "Objectives", "rows", objectives));
    }
    for (Section section : comparison.sections()) {
      List<Map<String, Object>> rows = new ArrayList<>();
      section
          .kinds()
          .ifPresent(kinds -> rows.add(row(kinds.label(), count, i -> cell(kinds.text(i), false))));
      for (ComparisonRow row : section.rows().stream().filter(ComparisonRow::applies).toList()) {
        rows.add(row(row.measure().label(), count, i -> cell(row.text(i), row.isBest(i))));
      }
      groups.add(Map.of("title", section.title(), "rows", rows));
    }
    return groups;
  }

  private static Map<String, Object> row(
      String label, int count, IntFunction<Map<String, Object>> cell) {
    return Map.of("label", label, "cells", IntStream.range(0, count).mapToObj(cell).toList());
  }

  private static Map<String, Object> cell(String text, boolean best) {
    return Map.of("text", text, "best", best);
  }
}
