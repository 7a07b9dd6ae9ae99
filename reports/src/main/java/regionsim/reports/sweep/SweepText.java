package regionsim.reports.sweep;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import regionsim.reports.compare.Design;
import regionsim.reports.compare.Unit;
import regionsim.reports.findings.TotalsText;
import regionsim.studies.runs.Sample;
import regionsim.studies.runs.SeedResults;
import regionsim.studies.sweep.Sweep;
import regionsim.studies.text.Intervals;
import regionsim.studies.text.LimitingResource;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** A sweep in words and cells. A point holds if it meets its objectives, or without any, copes. */
public record SweepText(Sweep sweep, List<Trend> trends) {
  /** A latency that rises this many times between neighbours marks a cliff of its own. */
  private static final double STEEP = 3;

  /** Latency ends where clients give up, so the share of requests that suffer breaks a tie. */
  private static final Comparator<Sweep.Point> CLOSEST =
      Comparator.comparingDouble(SweepText::excess)
          .thenComparingDouble(point -> new Design("", point.runs().orElseThrow()).missedShare());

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
                    + (isVaried("duration") ? "" : ", " + TotalsText.length(scenario) + " each")
                    + (isVaried("seed")
                        ? ""
                        : ", " + Intervals.seeds(scenario.seed(), sweep.seeds())))
        .orElse(runs);
  }

  public boolean hasObjectives() {
    return sweep.runs().stream().anyMatch(runs -> !runs.scores().isEmpty());
  }

  /** What is so of a point that does not hold. */
  public String flag() {
    return hasObjectives() ? "Misses an objective" : "Does not carry the load";
  }

  public boolean fails(Sweep.Point point) {
    return point
        .runs()
        .filter(runs -> hasObjectives() ? !runs.allMet() : !new Design("", runs).copes())
        .isPresent();
  }

  public String headline() {
    long holding = sweep.runs().size() - sweep.points().stream().filter(this::fails).count();
    return "%s of %s %s"
        .formatted(
            holding,
            sweep.points().size(),
            hasObjectives()
                ? (holding == 1 ? "meets" : "meet") + " the objectives"
                : (holding == 1 ? "carries" : "carry") + " the load");
  }

  /** The heading and a row for each point, with so many of the figures. */
  public List<List<String>> table(int figures) {
    List<Trend> shown = trends.stream().limit(figures).toList();
    List<String> heading = new ArrayList<>();
    sweep.axes().forEach(axis -> heading.add(Words.printable(axis.name())));
    heading.add("Verdict");
    if (hasObjectives()) {
      heading.add("Objectives");
    }
    shown.forEach(trend -> heading.add(trend.label()));
    List<List<String>> rows = new ArrayList<>(List.of(heading));
    for (Sweep.Point point : sweep.points()) {
      int index = rows.size() - 1;
      List<String> row = new ArrayList<>(point.values().stream().map(Words::printable).toList());
      row.add(point.runs().map(runs -> new Design("", runs).briefHeadline()).orElse("Not run"));
      if (hasObjectives()) {
        row.add(point.runs().map(runs -> runs.allMet() ? "met" : "missed").orElse("-"));
      }
      shown.forEach(trend -> row.add(trend.text(index)));
      rows.add(row);
    }
    return rows;
  }

  /** Where neighbours along the first axis part; failing that, the steepest rise in latency. */
  public List<String> cliffs() {
    List<String> cliffs = new ArrayList<>();
    for (List<Sweep.Point> line : sweep.lines()) {
      List<Sweep.Point> ran = line.stream().filter(point -> point.runs().isPresent()).toList();
      for (int i = 1; i < ran.size(); i++) {
        if (fails(ran.get(i - 1)) != fails(ran.get(i))) {
          cliffs.add(cliff(ran.get(i - 1), ran.get(i)));
        }
      }
    }
    if (cliffs.isEmpty() && !sweep.runs().isEmpty()) {
      String name = Words.printable(sweep.axes().get(0).name());
      cliffs.add(steepest().orElse("There is no cliff among these values of " + name + "."));
      if (hasObjectives()) {
        cliffs.addAll(closest());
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

  /** Without a cliff a line misses throughout or nowhere; this says why it does. */
  private List<String> closest() {
    return sweep.lines().stream()
        .flatMap(line -> line.stream().filter(this::fails).min(CLOSEST).stream())
        .map(
            point ->
                "%s closest is %s, where %s"
                    .formatted(
                        lead(point),
                        Sweep.assignments(sweep.axes(), point.values()).get(0),
                        why(point)))
        .map(Words::printable)
        .toList();
  }

  /** Each missed objective counts from 1, at its limit, to 2 far beyond it. */
  private static double excess(Sweep.Point point) {
    return point.runs().orElseThrow().scores().stream()
        .filter(score -> !score.met())
        .mapToDouble(score -> score.worst().margin())
        .map(margin -> Double.isNaN(margin) ? 2 : 2 - 1 / (1 - margin))
        .sum();
  }

  private String cliff(Sweep.Point before, Sweep.Point after) {
    Sweep.Point failing = fails(before) ? before : after;
    return Words.printable(
        "%s cliff lies %s. At %s, %s"
            .formatted(
                lead(before), between(before, after), failing.values().get(0), why(failing)));
  }

  private static String why(Sweep.Point failing) {
    SeedResults runs = failing.runs().orElseThrow();
    return runs.scores().stream()
        .filter(score -> !score.met())
        .findFirst()
        .map(score -> LimitingResource.of(score.worst()).sentence())
        .orElse(new Design("", runs).headline().toLowerCase(Locale.ROOT) + ".");
  }

  private Optional<String> steepest() {
    Optional<String> text = Optional.empty();
    double most = STEEP;
    int length = sweep.axes().get(0).values().size();
    for (Trend trend : trends.stream().filter(each -> each.unit() == Unit.LATENCY).toList()) {
      for (int i = 1; i < sweep.points().size(); i++) {
        Sample before = trend.samples().get(i - 1);
        Sample after = trend.samples().get(i);
        double ratio = Math.max(after.mean() / before.mean(), before.mean() / after.mean());
        if (i % length > 0 && ratio > most && !before.isWithinNoiseOf(after)) {
          most = ratio;
          Sweep.Point point = sweep.points().get(i);
          text =
              Optional.of(
                  "%s steepest step lies %s, where %s goes from %s to %s."
                      .formatted(
                          lead(point),
                          between(sweep.points().get(i - 1), point),
                          trend.label(),
                          trend.text(i - 1),
                          trend.text(i)));
        }
      }
    }
    return text.map(Words::printable);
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
