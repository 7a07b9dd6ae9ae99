package regionsim.studies.runs;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import regionsim.Simulation;
import regionsim.result.Event;
import regionsim.result.Result;
import regionsim.scenario.LimitExceededException;
import regionsim.scenario.Scenario;

/** Runs scenarios on their own seed and those that follow it. */
public record SeedRuns(ParallelRuns parallel, int seeds) {
  /**
   * The first seed's result is whole, and the others have their totals only.
   *
   * @param overflow takes the first seed's events once there are too many to keep
   */
  public SeedResults of(Scenario scenario, @Nullable Consumer<List<Event>> overflow) {
    return new SeedResults(
        parallel.all(jobs(scenario, progress -> Simulation.run(scenario, progress, overflow))));
  }

  /**
   * Runs several scenarios without their events, and gives the results by name in the same order.
   */
  public Map<String, SeedResults> of(Map<String, Scenario> scenarios) {
    List<ParallelRuns.Job<Result>> jobs = new ArrayList<>();
    scenarios.forEach(
        (name, scenario) ->
            jobs(scenario, progress -> Simulation.withoutEvents(scenario, progress))
                .forEach(job -> jobs.add(named(name, job))));
    List<Result> results = parallel.all(jobs);
    Map<String, SeedResults> runs = new LinkedHashMap<>();
    for (String name : scenarios.keySet()) {
      int from = runs.size() * seeds;
      runs.put(name, new SeedResults(results.subList(from, from + seeds)));
    }
    return runs;
  }

  /** Runs on the scenario's seed plus an offset, and keeps only the totals. */
  public static Result totals(Scenario scenario, int offset, DoubleConsumer progress) {
    return SeedResults.totalsOnly(
        Simulation.withoutEvents(scenario.withSeed(scenario.seed() + offset), progress));
  }

  private List<ParallelRuns.Job<Result>> jobs(Scenario scenario, ParallelRuns.Job<Result> first) {
    return IntStream.range(0, seeds)
        .<ParallelRuns.Job<Result>>mapToObj(
            offset -> offset == 0 ? first : progress -> totals(scenario, offset, progress))
        .toList();
  }

  private static ParallelRuns.Job<Result> named(String name, ParallelRuns.Job<Result> job) {
    return progress -> {
      try {
        return job.run(progress);
      } catch (LimitExceededException e) {
        throw new LimitExceededException(name + ": " + e.getMessage());
      }
    };
  }
}
