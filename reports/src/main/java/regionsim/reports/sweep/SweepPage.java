package regionsim.reports.sweep;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import regionsim.reports.page.CappedList;
import regionsim.reports.page.DrawnChart;
import regionsim.reports.page.ScenarioFacts;
import regionsim.reports.page.Template;
import regionsim.studies.sweep.Sweep;
import regionsim.studies.text.Words;

/** The page of a sweep. It has a row for every point, as a sweep has few enough. */
public final class SweepPage {
  private static final int FIGURES = 6;
  private static final int LONGEST_CELL = 120;

  private SweepPage() {}

  public static String of(SweepText text, List<DrawnChart> charts, List<String> notes)
      throws IOException {
    Sweep sweep = text.sweep();
    List<List<String>> table = text.table(FIGURES).stream().map(SweepPage::brief).toList();
    List<Map<String, Object>> rows = new ArrayList<>();
    for (Sweep.Point point : sweep.points()) {
      rows.add(
          Map.of(
              "cells",
              table.get(rows.size() + 1),
              "holds",
              point.runs().isPresent() && !sweep.fails(point)));
    }
    Map<String, Object> page =
        Map.of(
            "name", Words.brief(sweep.name(), 200),
            "outline", text.outline(),
            "headline", text.headline(),
            "sentences",
                CappedList.sentences(
                    Stream.concat(text.cliffs().stream(), text.failures().stream()).toList()),
            "heading", table.get(0),
            "rows", rows,
            "hasSeeds", sweep.seeds() > 1,
            "facts",
                CappedList.facts(
                    ScenarioFacts.shared(
                        sweep.runs().stream().map(runs -> runs.first().scenario()).toList())));
    return Template.fill("sweep", page, charts, notes);
  }

  private static List<String> brief(List<String> cells) {
    return cells.stream().map(cell -> Words.brief(cell, LONGEST_CELL)).toList();
  }
}
