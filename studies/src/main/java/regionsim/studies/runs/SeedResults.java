package regionsim.studies.runs;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import regionsim.result.LoadDistribution;
import regionsim.result.Operation;
import regionsim.result.Result;
import regionsim.result.ServerMap;
import regionsim.result.Spike;
import regionsim.result.Spikes;
import regionsim.result.Timeline;
import regionsim.studies.objectives.Check;

/** One scenario on one or more seeds. */
public record SeedResults(List<Result> bySeed) {
  public static SeedResults of(Result result) {
    return new SeedResults(List.of(result));
  }

  /** The run on the scenario's own seed, which charts show. */
  public Result first() {
    return bySeed.get(0);
  }

  public int count() {
    return bySeed.size();
  }

  /** A score for each objective that any seed is judged by. */
  public List<Score> scores() {
    return bySeed.stream()
        .flatMap(result -> Check.of(result).stream())
        .map(Check::objective)
        .distinct()
        .map(objective -> new Score(bySeed.stream().map(run -> Check.of(run, objective)).toList()))
        .toList();
  }

  /** The scores of the objectives that any seed misses. */
  public List<Score> misses() {
    return scores().stream().filter(score -> !score.met()).toList();
  }

  /** Whether every objective is met on every seed. */
  public boolean allMet() {
    return bySeed.stream().allMatch(Check::allMet);
  }

  /** The rows of a run's timeline that end after its warm-up. */
  public static List<Timeline.Row> measuredRows(Result run) {
    double step = run.timeline().step();
    return run.timeline().rows().stream()
        .filter(row -> row.time() + step > run.scenario().warmUp())
        .toList();
  }

  /** Keeps the totals, and of the timeline only the last row and those with a figure's peak. */
  public static Result totalsOnly(Result run) {
    Timeline all = run.timeline();
    List<Timeline.Row> measured = measuredRows(run);
    List<Timeline.Row> rows =
        List.of(
            Collections.max(all.rows(), Comparator.comparingInt(row -> row.sizes().servers())),
            Collections.max(measured, Comparator.comparingInt(row -> row.peaks().storeFiles())),
            Collections.max(
                measured, Comparator.comparingDouble(row -> row.peaks().serverMemStore())),
            all.rows().get(all.rows().size() - 1));
    return new Result(
        run.scenario(),
        run.summary(),
        new Timeline(all.window(), all.step(), all.globalLow(), all.globalHigh(), rows, List.of()),
        withoutCloseUps(run.spikes()),
        run.operations().stream()
            .map(
                o ->
                    new Operation(
                        o.name(),
                        o.requests(),
                        o.latency(),
                        o.time(),
                        List.of(),
                        withoutCloseUps(o.spikes()),
                        o.work()))
            .toList(),
        new LoadDistribution(
            run.spread().hottestServerAtATime(),
            run.spread().indexAndBloomBytes(),
            List.of(),
            List.of(),
            new ServerMap(all.step(), List.of())),
        run.upkeep(),
        List.of(),
        List.of(),
        run.eventCount());
  }

  private static Spikes withoutCloseUps(Spikes spikes) {
    return new Spikes(
        spikes.worst().stream().map(Spike::withoutCloseUp).toList(), spikes.countByCause());
  }
}
