package regionsim.studies.plan;

import java.util.List;
import java.util.Optional;
import regionsim.result.Result;
import regionsim.scenario.Scenario;
import regionsim.studies.findings.FileGrowth;
import regionsim.studies.runs.Sample;

/**
 * The outcome of a search for what meets a scenario's objectives.
 *
 * @param arguments those with which {@code regionsim run} reads the scenario as it was given
 * @param answer the best trial that met the objectives on every seed of the search, if any did
 * @param beyond the next step, which misses; without an answer, the trial that tells most
 * @param trials all the trials of the last search
 * @param fresh seeds that the search had not seen, on which the answer met the objectives too
 * @param bySeed the answer on each of the seeds that were asked for, if there are several
 */
public record Plan(
    Goal goal,
    Scenario scenario,
    List<String> arguments,
    Optional<Trial> answer,
    Optional<Trial> beyond,
    List<Trial> trials,
    List<Long> searched,
    List<Long> fresh,
    Optional<Sample> bySeed,
    List<Cost> costs) {

  /** What is searched for. */
  public enum Goal {
    RATE,
    SERVERS,
    SERVERS_WITH_ONE_LOST,
    SETTINGS
  }

  /**
   * What a choice of settings costs. A plan has one for before and one for after, or none.
   *
   * @param recovery how long regions are offline in the scenario's worst crash or, without one, if
   *     the busiest server crashes at the peak; NaN if they did not come back
   */
  public record Cost(Result result, double recovery) {}

  public boolean isAboutServers() {
    return goal == Goal.SERVERS || goal == Goal.SERVERS_WITH_ONE_LOST;
  }

  /**
   * Whether a trial went the other way than the answer implies, or is a change that does as well.
   */
  public boolean isException(Trial trial, Trial answer) {
    return trial.runs().isPresent()
        && switch (goal) {
          case RATE -> trial.met() == (trial.value() > answer.value());
          case SERVERS, SERVERS_WITH_ONE_LOST -> !trial.met() && trial.value() > answer.value();
          case SETTINGS ->
              trial.met() && !trial.subjects().containsAll(answer.subjects()) && !pilesUp(trial);
        };
  }

  /** Whether a trial only puts a stall off, by letting store files pile up. */
  public boolean pilesUp(Trial trial) {
    return FileGrowth.pilesUp(trial.result(), FileGrowth.blocking(scenario));
  }
}
