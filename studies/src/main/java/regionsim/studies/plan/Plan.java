package regionsim.studies.plan;

import java.util.List;
import java.util.Optional;
import regionsim.result.Result;
import regionsim.scenario.Scenario;
import regionsim.studies.runs.Sample;

/**
 * The outcome of a search for what meets a scenario's objectives.
 *
 * @param arguments with which {@code regionsim run} reads the scenario as it was given
 * @param answer met on every seed of the search; empty if nothing that was tried was
 * @param beyond the next step, which misses; without an answer, the trial that tells most
 * @param trials all of the last search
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
    List<Price> prices) {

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
  public record Price(Result result, double recovery) {}
}
