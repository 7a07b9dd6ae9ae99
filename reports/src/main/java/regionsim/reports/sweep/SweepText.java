package regionsim.reports.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import regionsim.reports.findings.VerdictText;
import regionsim.studies.runs.SeedResults;
import regionsim.studies.sweep.Cliff;
import regionsim.studies.sweep.Sweep;
import regionsim.studies.sweep.Trend;
import regionsim.studies.text.Intervals;
import regionsim.studies.text.LimitingResource;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** A sweep in words and cells. */
public record SweepText(Sweep sweep, List<Trend> trends) {
  public static SweepText of(Sweep sweep) {
    return new SweepText(sweep, Trend.of(sweep));
  }

  public String outline() {
    String runs =
        Units.count(sweep.points().size(), sweep.axes().size() == 1 ? "value" : "combination");
    return sweep.runs().stream()
        .findFirst()
        .map(first -> first.first().scenario())
        .map(
            scenario ->
                runs
                    + (isVaried("duration") ? "" : ", " + Units.runLength(scenario) + " each")
                    + (isVaried("seed")
                        ? ""
                        : ", " + Intervals.seeds(scenario.seed(), sweep.seeds())))
        .orElse(runs);
  }

  /** The legend's words for a point that fails. */
  public String flag() {
    return sweep.hasObjectives() ? "Misses an objective" : "Does not carry the load";
  }

  public String headline() {
    long holding = sweep.runs().size() - sweep.points().stream().filter(sweep::fails).count();
    return "%s of %s %s"
        .formatted(
            holding,
            sweep.points().size(),
            sweep.hasObjectives()
                ? (holding == 1 ? "meets" : "meet") + " the objectives"
                : (holding == 1 ? "carries" : "carry") + " the load");
  }

  /** The heading and a row for each point, with at most this many figures. */
  public List<List<String>> table(int figures) {
    List<Trend> shown = trends.stream().limit(figures).toList();
    List<String> heading = new ArrayList<>();
    sweep.axes().forEach(axis -> heading.add(Words.printable(axis.name())));
    heading.add("Verdict");
    if (sweep.hasObjectives()) {
      heading.add("Objectives");
    }
    shown.forEach(trend -> heading.add(trend.label()));
    List<List<String>> rows = new ArrayList<>(List.of(heading));
    for (Sweep.Point point : sweep.points()) {
      int index = rows.size() - 1;
      List<String> row = new ArrayList<>(point.values().stream().map(Words::printable).toList());
      row.add(point.runs().map(VerdictText::brief).orElse("Not run"));
      if (sweep.hasObjectives()) {
        row.add(point.runs().map(runs -> runs.allMet() ? "met" : "missed").orElse("-"));
      }
      shown.forEach(trend -> row.add(trend.text(index)));
      rows.add(row);
    }
    return rows;
  }

  /** A sentence for each cliff; without any, one on the steepest change in latency. */
  public List<String> cliffs() {
    List<String> cliffs = new ArrayList<>(Cliff.of(sweep).stream().map(this::cliff).toList());
    if (cliffs.isEmpty() && !sweep.runs().isEmpty()) {
      String name = Words.printable(sweep.axes().get(0).name());
      cliffs.add(
          Cliff.steepest(sweep, trends)
              .map(this::step)
              .orElse("There is no cliff among these values of " + name + "."));
      if (sweep.hasObjectives()) {
        Cliff.nearestMisses(sweep).forEach(point -> cliffs.add(closest(point)));
      }
    }
    return cliffs;
  }

  /** A sentence for each point that could not be run. */
  public List<String> failures() {
    return sweep.points().stream()
        .flatMap(
            point ->
                point.failure().stream()
                    .map(
                        why ->
                            String.join(" ", Sweep.assignments(sweep.axes(), point.values()))
                                + " was not run: "
                                + why))
        .map(Words::printable)
        .toList();
  }

  private String closest(Sweep.Point point) {
    String value = Sweep.assignments(sweep.axes(), point.values()).get(0);
    return Words.printable(lead(point) + " closest is " + value + ", where " + why(point));
  }

  private String cliff(Cliff cliff) {
    Sweep.Point failing = sweep.fails(cliff.before()) ? cliff.before() : cliff.after();
    return Words.printable(
        "%s cliff lies %s. At %s, %s"
            .formatted(
                lead(failing),
                between(cliff.before(), cliff.after()),
                failing.values().get(0),
                why(failing)));
  }

  private static String why(Sweep.Point failing) {
    SeedResults runs = failing.runs().orElseThrow();
    return runs.misses().isEmpty()
        ? VerdictText.of(runs).toLowerCase(Locale.ROOT) + "."
        : LimitingResource.of(runs.misses().get(0).worst()).sentence();
  }

  private String step(Cliff.Step step) {
    Sweep.Point point = sweep.points().get(step.point());
    return Words.printable(
        "%s steepest step lies %s, where %s goes from %s to %s."
            .formatted(
                lead(point),
                between(sweep.points().get(step.point() - 1), point),
                step.trend().label(),
                step.trend().text(step.point() - 1),
                step.trend().text(step.point())));
  }

  private String lead(Sweep.Point point) {
    return sweep.axes().size() == 1
        ? "The"
        : "With " + Sweep.assignments(sweep.axes(), point.values()).get(1) + ", the";
  }

  private String between(Sweep.Point before, Sweep.Point after) {
    return "between %s=%s and %s"
        .formatted(sweep.axes().get(0).name(), before.values().get(0), after.values().get(0));
  }

  private boolean isVaried(String name) {
    return sweep.axes().stream().anyMatch(axis -> axis.name().equals(name));
  }
}
