package regionsim.studies.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import regionsim.scenario.Scenario;
import regionsim.studies.findings.FileGrowth;
import regionsim.studies.plan.Adjustment.Choice;

/**
 * The smallest change that meets the objectives. It tries each adjustment alone, then adds others
 * to the few combinations that came closest, and at last takes back whatever is not needed.
 */
final class SettingsSearch implements PlanSearch {
  private static final int MOST_CHANGES = 4;
  private static final int BEAM = 2;

  /**
   * A smaller gain is no progress, so that the last digits of a latency do not steer the search.
   */
  private static final double PROGRESS = 0.02;

  private final List<Adjustment> adjustments;
  private final int blockingFiles;

  SettingsSearch(List<Adjustment> adjustments, Scenario scenario) {
    this.adjustments = adjustments;
    blockingFiles = FileGrowth.blocking(scenario);
  }

  private record Attempt(List<Choice> chosen, Trial trial) {}

  @Override
  public Found find(TrialRunner runner) {
    List<Attempt> beam = attempts(runner, List.of(List.of()));
    if (beam.get(0).trial().met()) {
      return new Found(Optional.of(beam.get(0).trial()), Optional.empty());
    }
    List<Attempt> all = new ArrayList<>(beam);
    Optional<Attempt> best = Optional.empty();
    for (int depth = 1; depth <= MOST_CHANGES && !beam.isEmpty(); depth++) {
      double limit = best.map(attempt -> attempt.trial().value()).orElse(Double.POSITIVE_INFINITY);
      List<Attempt> round = round(runner, extensions(beam), limit);
      all.addAll(round);
      Optional<Attempt> passing =
          round.stream().filter(this::holds).findFirst().map(found -> trim(runner, found));
      best =
          Stream.concat(best.stream(), passing.stream())
              .min(Comparator.comparingDouble(each -> each.trial().value()));
      beam = closest(round, nearness(beam.get(0).trial()));
    }
    return best.or(() -> all.stream().filter(attempt -> attempt.trial().met()).findFirst())
        .map(found -> new Found(Optional.of(found.trial()), beyond(runner, found)))
        .orElseGet(
            () ->
                new Found(
                    Optional.empty(),
                    all.stream()
                        .map(Attempt::trial)
                        .max(Comparator.comparingDouble(SettingsSearch::nearness))));
  }

  /** Adds every step of a first adjustment, or the gentlest and strongest of a further one. */
  private List<List<Choice>> extensions(List<Attempt> beam) {
    Map<Set<Choice>, List<Choice>> wider = new LinkedHashMap<>();
    for (Attempt attempt : beam) {
      List<Choice> chosen = attempt.chosen();
      adjustments.stream()
          .filter(
              adjustment ->
                  chosen.stream()
                      .noneMatch(
                          choice -> choice.adjustment().subject().equals(adjustment.subject())))
          .flatMap(Adjustment::choices)
          .filter(
              choice ->
                  chosen.isEmpty()
                      || choice.step() == 0
                      || choice.step() == choice.adjustment().steps().size() - 1)
          .map(choice -> Stream.concat(chosen.stream(), Stream.of(choice)).toList())
          .forEach(more -> wider.putIfAbsent(Set.copyOf(more), more));
    }
    return List.copyOf(wider.values());
  }

  /** Tries combinations below a limit in order of size, up to the first size at which one holds. */
  private List<Attempt> round(TrialRunner runner, List<List<Choice>> combinations, double limit) {
    NavigableMap<Double, List<List<Choice>>> bySize =
        combinations.stream()
            .collect(
                Collectors.groupingBy(
                    chosen -> candidate(chosen).value(), TreeMap::new, Collectors.toList()));
    List<Attempt> round = new ArrayList<>();
    for (List<List<Choice>> group : bySize.headMap(limit).values()) {
      round.addAll(attempts(runner, group));
      if (round.stream().anyMatch(this::holds)) {
        break;
      }
    }
    return round;
  }

  /** The best attempts that got further than before, no two with the same adjustments. */
  private List<Attempt> closest(List<Attempt> round, double before) {
    Set<List<Adjustment>> seen = new HashSet<>();
    return round.stream()
        .filter(attempt -> !holds(attempt) && nearness(attempt.trial()) > before + PROGRESS)
        .sorted(Comparator.comparingDouble(attempt -> -nearness(attempt.trial())))
        .filter(attempt -> seen.add(attempt.chosen().stream().map(Choice::adjustment).toList()))
        .limit(BEAM)
        .toList();
  }

  private Attempt trim(TrialRunner runner, Attempt attempt) {
    return attempts(runner, gentler(attempt.chosen())).stream()
        .filter(this::holds)
        .min(Comparator.comparingDouble(each -> each.trial().value()))
        .map(smaller -> trim(runner, smaller))
        .orElse(attempt);
  }

  private Optional<Trial> beyond(TrialRunner runner, Attempt attempt) {
    return attempts(runner, gentler(attempt.chosen())).stream()
        .map(Attempt::trial)
        .filter(trial -> !trial.met())
        .max(Comparator.comparingDouble(Trial::value));
  }

  /** Each way to take one adjustment back, by any number of steps or altogether. */
  private static List<List<Choice>> gentler(List<Choice> chosen) {
    List<List<Choice>> combinations = new ArrayList<>();
    for (Choice choice : chosen) {
      combinations.add(chosen.stream().filter(other -> !other.equals(choice)).toList());
      choice
          .adjustment()
          .choices()
          .limit(choice.step())
          .forEach(
              lower ->
                  combinations.add(
                      chosen.stream().map(other -> other.equals(choice) ? lower : other).toList()));
    }
    return combinations;
  }

  /** A change that only lets files pile up until the run ends is a last resort. */
  private boolean holds(Attempt attempt) {
    return attempt.trial().met() && !FileGrowth.pilesUp(attempt.trial().result(), blockingFiles);
  }

  /**
   * How near a trial came: mainly by how long it lasted, and a little by how narrowly it missed.
   */
  private static double nearness(Trial trial) {
    double excess =
        trial.runs().stream()
            .flatMap(runs -> runs.misses().stream())
            .mapToDouble(score -> 1 - score.worst().margin())
            .map(times -> Double.isFinite(times) ? StrictMath.log(times) : 1)
            .sum();
    return StrictMath.log(trial.survived()) - excess / 10;
  }

  private static List<Attempt> attempts(TrialRunner runner, List<List<Choice>> combinations) {
    List<Trial> trials =
        runner.trials(combinations.stream().map(SettingsSearch::candidate).toList());
    return IntStream.range(0, combinations.size())
        .mapToObj(i -> new Attempt(combinations.get(i), trials.get(i)))
        .toList();
  }

  private static PlanCandidate candidate(List<Choice> chosen) {
    return PlanCandidate.of(chosen.stream().map(Choice::change).toList());
  }
}
