package regionsim.studies.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import regionsim.Simulation;
import regionsim.result.Result;
import regionsim.scenario.LimitExceededException;
import regionsim.scenario.Scenario;
import regionsim.studies.runs.ParallelRuns;
import regionsim.studies.runs.RefusedInputException;
import regionsim.studies.runs.ScenarioSource;
import regionsim.studies.runs.SeedResults;
import regionsim.studies.text.Words;

/** Tries candidates on some seeds. No run is done twice, and a hopeless one is ended early. */
final class TrialRunner {
  private record Key(List<String> assignments, long seed) {}

  private final ScenarioSource source;
  private final boolean losesOne;
  private final ParallelRuns parallel;
  private final List<Long> seeds;
  private final Map<Key, Trial> known;
  private final Map<PlanCandidate, Trial> tried = new LinkedHashMap<>();

  /** With {@code losesOne}, the busiest server of each run crashes at the peak. */
  TrialRunner(ScenarioSource source, boolean losesOne, ParallelRuns parallel, List<Long> seeds) {
    this(source, losesOne, parallel, seeds, new HashMap<>());
  }

  private TrialRunner(
      ScenarioSource source,
      boolean losesOne,
      ParallelRuns parallel,
      List<Long> seeds,
      Map<Key, Trial> known) {
    this.source = source;
    this.losesOne = losesOne;
    this.parallel = parallel;
    this.seeds = List.copyOf(seeds);
    this.known = known;
  }

  /** A runner for other seeds, which shares this one's finished runs. */
  TrialRunner on(List<Long> others) {
    return new TrialRunner(source, losesOne, parallel, others, known);
  }

  List<Trial> tried() {
    return List.copyOf(tried.values());
  }

  /** Most candidates that miss do so on any seed, so the first seed sifts them. */
  List<Trial> trials(List<PlanCandidate> candidates) {
    run(candidates, seeds.subList(0, 1));
    run(candidates.stream().filter(each -> of(each, seeds.get(0)).met()).toList(), seeds);
    return candidates.stream().map(each -> tried.computeIfAbsent(each, this::judge)).toList();
  }

  /** The seeds on which the candidate misses an objective. */
  List<Long> misses(PlanCandidate candidate) {
    run(List.of(candidate), seeds);
    return seeds.stream().filter(seed -> !of(candidate, seed).met()).toList();
  }

  private Trial judge(PlanCandidate candidate) {
    List<Result> results = new ArrayList<>();
    for (long seed : seeds) {
      Trial trial = of(candidate, seed);
      if (!trial.met()) {
        return new Trial(candidate, trial.loss(), trial.runs(), trial.refusal());
      }
      results.add(trial.result());
    }
    return new Trial(
        candidate, of(candidate, seeds.get(0)).loss(), Optional.of(new SeedResults(results)), "");
  }

  private Trial of(PlanCandidate candidate, long seed) {
    return Objects.requireNonNull(known.get(new Key(candidate.assignments(), seed)));
  }

  private void run(List<PlanCandidate> candidates, List<Long> onSeeds) {
    Map<Key, ParallelRuns.Job<Trial>> jobs = new LinkedHashMap<>();
    for (PlanCandidate candidate : candidates) {
      for (long seed : onSeeds) {
        jobs.put(
            new Key(candidate.assignments(), seed), progress -> run(candidate, seed, progress));
      }
    }
    jobs.keySet().removeAll(known.keySet());
    Iterator<Trial> trials = parallel.all(List.copyOf(jobs.values())).iterator();
    jobs.keySet().forEach(key -> known.put(key, trials.next()));
  }

  /** Regions lie differently on each seed, so a run without the loss shows which server to lose. */
  private Trial run(PlanCandidate candidate, long seed, DoubleConsumer progress) {
    Optional<String> loss = Optional.empty();
    try {
      List<String> assignments = new ArrayList<>(candidate.assignments());
      if (losesOne) {
        Scenario whole = source.read(assignments).scenario();
        loss = Optional.of(Crashes.atPeak(run(whole, seed, share -> {})));
        assignments.add(loss.get());
      }
      Scenario scenario = source.read(assignments).scenario();
      Result result = run(scenario, seed, progress);
      Result kept = seed == scenario.seed() ? result : SeedResults.totalsOnly(result);
      return new Trial(candidate, loss, Optional.of(SeedResults.of(kept)), "");
    } catch (RefusedInputException | LimitExceededException e) {

      return new Trial(candidate, loss, Optional.empty(), Words.firstLine(e));
    }
  }

  private static Result run(Scenario scenario, long seed, DoubleConsumer progress) {
    return Simulation.untilMissed(scenario.withSeed(seed), progress);
  }
}
