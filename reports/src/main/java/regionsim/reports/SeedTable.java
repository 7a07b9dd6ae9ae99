package regionsim.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import regionsim.reports.findings.VerdictText;
import regionsim.reports.text.Columns;
import regionsim.reports.text.Screen;
import regionsim.studies.compare.Statistic;
import regionsim.studies.findings.RunVerdict;
import regionsim.studies.runs.Sample;
import regionsim.studies.runs.SeedResults;
import regionsim.studies.text.Intervals;
import regionsim.studies.text.ObjectiveText;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** How far one scenario's figures move with the seed. */
final class SeedTable {
  private SeedTable() {}

  /** Lines for the terminal, of which there are none with only one seed. */
  static List<String> lines(SeedResults runs) {
    if (runs.count() == 1) {
      return List.of();
    }
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of(title(runs), "Mean", "95% interval"));
    rows.addAll(rows(runs));
    List<String> lines = new ArrayList<>(List.of(""));
    lines.addAll(Columns.of(rows));
    lines.addAll(Screen.wrap("", verdicts(runs)));
    return lines;
  }

  /** Sentences for a page whose charts show the first seed. */
  static List<String> notes(SeedResults runs) {
    if (runs.count() == 1) {
      return List.of();
    }
    List<String> notes = new ArrayList<>();
    notes.add("This report shows the first of " + runs.count() + " seeds. " + verdicts(runs));
    for (ObjectiveText each : ObjectiveText.of(runs)) {
      notes.add(
          "%s, %s is %s: %s."
              .formatted(title(runs), each.objective(), each.verdict(), each.detail()));
    }
    notes.add(
        rows(runs).stream()
            .map(row -> row.get(0) + " " + row.get(2))
            .collect(
                Collectors.joining(
                    "; ", title(runs) + ", the 95% intervals of the means are: ", ".")));
    return notes;
  }

  private static String title(SeedResults runs) {
    return "Over " + Intervals.seeds(runs.first().scenario().seed(), runs.count());
  }

  private static List<List<String>> rows(SeedResults runs) {
    List<List<String>> rows = new ArrayList<>();
    for (Statistic each : Statistic.of(runs)) {
      Sample sample = each.sample();
      if (each.main()) {
        rows.add(
            List.of(
                Words.brief(each.label(), 32),
                each.unit().text(sample.mean()),
                Intervals.range(sample.low(), sample.high(), each.unit()::text)));
      }
    }
    return rows;
  }

  private static String verdicts(SeedResults runs) {
    Map<RunVerdict, Integer> counts = new TreeMap<>();
    runs.bySeed().forEach(result -> counts.merge(RunVerdict.of(result), 1, Integer::sum));
    List<String> each = new ArrayList<>();
    counts.forEach(
        (verdict, count) ->
            each.add(
                VerdictText.of(verdict, runs.first().scenario())
                    + " on "
                    + Units.count(count, "seed")
                    + "."));
    return String.join(" ", each);
  }
}
