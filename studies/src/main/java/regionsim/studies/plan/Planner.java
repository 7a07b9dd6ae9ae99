package regionsim.studies.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import regionsim.Simulation;
import regionsim.result.Result;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.studies.runs.ParallelRuns;
import regionsim.studies.runs.RefusedInputException;
import regionsim.studies.runs.Sample;
import regionsim.studies.runs.ScenarioSource;

/** Searches, and confirms the answer on seeds that the search has not seen. */
public final class Planner {
  private static final int FRESH_SEEDS = 2;
  private static final int MOST_SEARCHES = 5;

  private final ScenarioSource source;
  private final String file;
  private final Scenario scenario;
  private final Plan.Goal goal;

  /** Throws {@link RefusedInputException} if the scenario gives the search nothing to go by. */
  public Planner(ScenarioSource source, Plan.Goal goal) {
    this.source = source;
    this.goal = goal;
    scenario = source.read(List.of()).scenario();
    file = source.arguments().get(0);
    if (scenario.objectives().isEmpty()) {
      throw new RefusedInputException(
          file,
          "a plan needs objectives; add, for example, objectives: [put p99 < 50ms], or give --set 'objectives=put p99 < 50ms'");
    }
    if (goal == Plan.Goal.RATE
        && scenario.workloads().stream()
            .allMatch(each -> each.pace() instanceof Workload.Pace.FlatOut)) {
      throw new RefusedInputException(file, "no workload has a rate to raise; give one a 'rate'");
    }
  }

  /** A fresh seed on which the answer misses joins the search, which then starts again. */
  public Plan plan(int seedCount, ParallelRuns parallel) {
    List<Long> asked = seeds(0, seedCount);
    List<Long> searched = new ArrayList<>(asked);
    PlanSearch search = search();
    TrialRunner runner =
        new TrialRunner(source, goal == Plan.Goal.SERVERS_WITH_ONE_LOST, parallel, searched);
    PlanSearch.Found found = search.find(runner);
    if (runner.tried().stream().allMatch(trial -> trial.runs().isEmpty())) {
      // Nothing was judged, so "nothing meets the objectives" would be untrue.
      throw new RefusedInputException(file, runner.tried().get(0).refusal());
    }
    int freshCount = Math.max(FRESH_SEEDS, seedCount);
    List<Long> confirmed = List.of();
    for (int round = 0; round < MOST_SEARCHES && found.answer().isPresent(); round++) {
      List<Long> fresh = seeds(seedCount + round * freshCount, freshCount);
      List<Long> misses = runner.on(fresh).misses(found.answer().get().candidate());
      if (misses.isEmpty()) {
        confirmed = fresh;
        break;
      }
      searched.addAll(misses);
      runner = runner.on(searched);
      found = search.find(runner);
    }
    return new Plan(
        goal,
        scenario,
        source.arguments(),
        found.answer(),
        found.beyond(),
        runner.tried(),
        List.copyOf(searched),
        confirmed,
        found.answer().isPresent() ? bySeed(search, runner, asked) : Optional.empty(),
        found
            .answer()
            .filter(answer -> !answer.candidate().changes().isEmpty())
            .map(answer -> costs(answer, parallel))
            .orElse(List.of()));
  }

  private PlanSearch search() {
    return switch (goal) {
      case RATE -> new RateSearch(scenario.load());
      case SERVERS -> new ServerSearch(scenario, false);
      case SERVERS_WITH_ONE_LOST -> new ServerSearch(scenario, true);
      case SETTINGS ->
          new SettingsSearch(
              Stream.concat(
                      SettingAdjustments.of(source, scenario).stream(),
                      LayoutAdjustments.of(source, scenario).stream())
                  .toList(),
              scenario);
    };
  }

  private List<Long> seeds(int offset, int count) {
    return LongStream.range(offset, offset + count).mapToObj(i -> scenario.seed() + i).toList();
  }

  private Optional<Sample> bySeed(PlanSearch search, TrialRunner runner, List<Long> seeds) {
    return seeds.size() == 1 || goal == Plan.Goal.SETTINGS
        ? Optional.empty()
        : Optional.of(
            Sample.of(
                seeds,
                seed ->
                    search
                        .find(runner.on(List.of(seed)))
                        .answer()
                        .map(Trial::value)
                        .orElse(Double.NaN)));
  }

  private List<Plan.Cost> costs(Trial answer, ParallelRuns parallel) {
    return parallel.all(
        List.of(
            progress -> cost(List.of(), Simulation.withoutEvents(scenario, progress), progress),
            progress -> cost(answer.candidate().assignments(), answer.result(), progress)));
  }

  private Plan.Cost cost(List<String> assignments, Result result, DoubleConsumer progress) {
    return new Plan.Cost(result, Crashes.recovery(source, assignments, result, progress));
  }
}
