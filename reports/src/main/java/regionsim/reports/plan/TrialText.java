package regionsim.reports.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import regionsim.scenario.Scenario;
import regionsim.studies.plan.Plan;
import regionsim.studies.plan.Trial;
import regionsim.studies.text.LimitingResource;
import regionsim.studies.text.ObjectiveText;
import regionsim.studies.text.Shell;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** A plan's trials in words. */
public record TrialText(Plan plan) {
  /** Such as {@code load=2.5}, {@code 4 servers}, or the changes. */
  public String label(Trial trial) {
    return switch (plan.goal()) {
      case RATE -> trial.candidate().assignments().get(0);
      case SERVERS, SERVERS_WITH_ONE_LOST -> Units.count(trial.value(), "server");
      case SETTINGS ->
          trial.candidate().changes().isEmpty()
              ? "no change"
              : Words.listed(trial.candidate().edits().stream().map(Changes::brief).toList());
    };
  }

  /** Such as {@code met}, or the objective that was missed and why. */
  public String outcome(Trial trial) {
    if (trial.runs().isEmpty()) {
      return "cannot be run: " + Words.printable(trial.refusal());
    }
    return limit(trial)
        .map(limit -> miss(trial, limit) + ": " + limit.cause())
        .orElse(trial.met() ? "met" : "missed");
  }

  public static Optional<LimitingResource> limit(Trial trial) {
    return trial.missed().map(score -> LimitingResource.of(score.worst()));
  }

  /** Says how an objective was missed, or when, as a run that was cut short has no final figure. */
  String miss(Trial trial, LimitingResource limit) {
    ObjectiveText text = ObjectiveText.of(limit.check());
    Scenario run = trial.result().scenario();
    return "'%s' is %s%s"
        .formatted(
            text.objective(),
            trial.survived() < 1
                ? "already missed "
                    + Units.duration(trial.survived() * run.duration())
                    + " into the run"
                : "missed with " + text.measured(),
            run.seed() == plan.scenario().seed() ? "" : " on seed " + run.seed());
  }

  /** The command that repeats the trial, for a POSIX shell. */
  public String command(Trial trial) {
    List<String> words = new ArrayList<>(List.of("regionsim", "run"));
    words.addAll(plan.arguments());
    trial.assignments().forEach(each -> Collections.addAll(words, "--set", each));
    trial
        .runs()
        .map(runs -> runs.first().scenario().seed())
        .filter(seed -> seed != plan.scenario().seed())
        .ifPresent(seed -> Collections.addAll(words, "--set", "seed=" + seed));
    return Shell.command(words);
  }

  /** The trials in the order of their load or size. */
  public List<Trial> inOrder() {
    return plan.trials().stream().sorted(Comparator.comparingDouble(Trial::value)).toList();
  }
}
