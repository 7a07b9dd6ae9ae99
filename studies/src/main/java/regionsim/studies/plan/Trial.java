package regionsim.studies.plan;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import regionsim.result.Result;
import regionsim.result.Timeline;
import regionsim.scenario.Objective;
import regionsim.studies.runs.Score;
import regionsim.studies.runs.SeedResults;

/**
 * How a candidate fared.
 *
 * @param loss the assignment that crashes a server, which differs with the seed; it is that of the
 *     first of the runs
 * @param runs on all seeds if it met the objectives, and otherwise on the first that missed, up to
 *     the moment when that was certain; empty if it could not be run
 * @param refusal why it could not be run
 */
public record Trial(
    PlanCandidate candidate, Optional<String> loss, Optional<SeedResults> runs, String refusal) {
  /** The changes, each a NAME=VALUE, that repeat the trial's first run. */
  public List<String> assignments() {
    return Stream.concat(candidate.assignments().stream(), loss.stream()).toList();
  }

  /** The names that the candidate changes, whatever their values. */
  public List<String> subjects() {
    return candidate.assignments().stream().map(each -> each.split("=", 2)[0]).toList();
  }

  /** Whether, of {@link #value} servers, one takes a tenth of the writes and thrice its share. */
  public boolean hasHotServer() {
    double share = result().spread().hottestServerAtATime();
    return share >= 0.1 && share * value() >= 3;
  }

  public boolean met() {
    return runs.filter(SeedResults::allMet).isPresent() && survived() == 1;
  }

  public double value() {
    return candidate.value();
  }

  /** The trial's first run. It throws if the candidate could not be run. */
  public Result result() {
    return runs.orElseThrow().first();
  }

  /** The share of the duration that passed before a miss was certain. */
  public double survived() {
    if (runs.isEmpty()) {
      return 0;
    }
    Timeline timeline = result().timeline();
    double end = timeline.rows().get(timeline.rows().size() - 1).time() + timeline.step();
    double share = end / result().scenario().duration();
    return share > 1 - 1e-9 ? 1 : share;
  }

  /**
   * The objective that decided a miss. In a run that was cut short, a figure over the whole run
   * might yet have come right, so a peak or a count that is over its limit goes first.
   */
  public Optional<Score> missed() {
    return runs.stream()
        .flatMap(each -> each.misses().stream())
        .min(
            Comparator.comparing((Score score) -> survived() < 1 && couldRecover(score.objective()))
                .thenComparing(score -> score.worst().reading().blame().isEmpty()));
  }

  private static boolean couldRecover(Objective objective) {
    return objective.metric() instanceof Objective.Latency latency
        ? latency.isOverall()
        : List.of(
                Objective.Figure.SKEW, Objective.Figure.FAILED_SHARE, Objective.Figure.STALL_SHARE)
            .contains(objective.metric());
  }
}
