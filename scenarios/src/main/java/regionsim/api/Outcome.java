package regionsim.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import regionsim.result.Operation;
import regionsim.result.Result;
import regionsim.result.Summary;
import regionsim.spelling.Spelling;
import regionsim.studies.findings.RunFinding;
import regionsim.studies.objectives.Check;
import regionsim.studies.text.LimitingResource;
import regionsim.studies.text.ObjectiveText;
import regionsim.studies.text.Shell;
import regionsim.studies.text.Words;

/** A finished run: its objectives' verdicts and its main figures, which leave out the warm-up. */
public final class Outcome {
  private final String name;
  private final Summary summary;
  private final Map<String, Requests> requests = new LinkedHashMap<>();
  private final List<Verdict> verdicts;
  private final List<Finding> findings;
  private final List<String> warnings;
  private final List<String> arguments;

  /** {@code arguments} are those with which the command repeats the run. */
  Outcome(Result result, List<String> warnings, List<String> arguments) {
    this.name = result.scenario().name();
    this.summary = result.summary();
    this.verdicts = Check.of(result).stream().map(Outcome::verdict).toList();
    this.findings = RunFinding.of(result).stream().map(Outcome::finding).toList();
    this.warnings = warnings;
    this.arguments = arguments;
    for (Operation operation : result.operations()) {
      requests.put(operation.name(), requests(operation.requests(), operation.latency()));
    }
  }

  private static Verdict verdict(Check check) {
    ObjectiveText text = ObjectiveText.of(check);
    String line = text.objective() + ": " + text.detail();
    String summary =
        check.met()
            ? "met     " + line
            : "MISSED  " + line + "; cause: " + LimitingResource.of(check).cause();
    return new Verdict(
        check.objective().text(), check.met(), check.measured(), check.limit(), summary);
  }

  private static Finding finding(RunFinding finding) {
    Map<String, Double> figures = new TreeMap<>();
    finding.figures().forEach((name, value) -> figures.put(name, value.doubleValue()));
    return new Finding(Words.of(finding.kind()), Collections.unmodifiableMap(figures));
  }

  private static Requests requests(Summary.Counts counts, Summary.Latency latency) {
    return new Requests(
        counts.offered(),
        counts.done(),
        counts.failed(),
        latency.p50(),
        latency.p99(),
        latency.p999(),
        latency.max());
  }

  /**
   * Fails a test unless every objective is met. A scenario without objectives fails too, as nothing
   * would be checked.
   *
   * @throws AssertionError with each verdict, the warnings, and the command that gives the report
   */
  public void assertObjectivesMet() {
    if (verdicts.isEmpty()) {
      throw new AssertionError(
          name + " has no objectives; list some in it, or call objective(\"put p99 < 50ms\")");
    }
    if (!objectivesMet()) {
      throw new AssertionError(toString());
    }
  }

  /** Whether every objective is met, which is so without any. */
  public boolean objectivesMet() {
    return verdicts.stream().allMatch(Verdict::met);
  }

  /** A verdict for each objective, in the scenario's order. Disks that filled add a missed one. */
  public List<Verdict> verdicts() {
    return verdicts;
  }

  /** The findings that apply to the run, the most pressing first. */
  public List<Finding> findings() {
    return findings;
  }

  /** The puts, deletes and increments together. */
  public Requests writes() {
    return requests(summary.puts(), summary.putLatency());
  }

  /**
   * The requests of one kind.
   *
   * @param operation {@code put}, {@code delete}, {@code increment}, or the name of a read
   * @throws IllegalArgumentException if the scenario has no such requests
   */
  public Requests requests(String operation) {
    Requests found = requests.get(operation);
    if (found == null) {
      throw new IllegalArgumentException(
          name
              + " has no operation '"
              + operation
              + "'"
              + Spelling.hint(operation, requests.keySet()));
    }
    return found;
  }

  /** The time in which a MemStore limit refused or held writes anywhere. */
  public double stallSeconds() {
    return summary.stalls().seconds();
  }

  /** The files that flushes wrote. */
  public long flushes() {
    return summary.flushes().count();
  }

  /** The minor and major compactions together. */
  public long compactions() {
    return summary.compactions().count();
  }

  public long splits() {
    return summary.splits().count();
  }

  /** The regions of all tables at the end. */
  public int regions() {
    return summary.regions();
  }

  /** One copy of the store files at the end. */
  public double storeBytes() {
    return summary.storeBytes();
  }

  /** Bytes written by flushes and compactions for each byte flushed; 0 without a flush. */
  public double writeAmplification() {
    return summary.writeAmplification();
  }

  /** The busiest server's share of the writes, from 0 to 1. */
  public double hottestServerShare() {
    return summary.hottestServerShare();
  }

  /** What the command would print as warnings, such as a setting that is not modelled. */
  public List<String> warnings() {
    return warnings;
  }

  /** The verdicts for people, whose wording may change. */
  @Override
  public String toString() {
    long met = verdicts.stream().filter(Verdict::met).count();
    List<String> lines = new ArrayList<>();
    lines.add(name + ": objectives met: " + met + " of " + verdicts.size());
    verdicts.forEach(verdict -> lines.add("  " + verdict.summary()));
    warnings.forEach(warning -> lines.add("  warning: " + warning));
    lines.add("For the charts, causes and remedies: regionsim run " + Shell.command(arguments));
    return String.join("\n", lines);
  }
}
