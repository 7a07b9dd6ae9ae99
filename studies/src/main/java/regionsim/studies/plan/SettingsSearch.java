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
import regionsim.studies.plan.Adjustment.Pull;

/**
 * The smallest change that meets the objectives. It tries each lever alone, then adds levers to the
 * few combinations that came closest, and at last takes back whatever is not needed.
 */
final class SettingsSearch implements PlanSearch {
  private static final int MOST_CHANGES = 4;
  private static final int BEAM = 2;

  /** So that the last digits of a latency do not steer the search. */
  private static final double PROGRESS = 0.02;

  private final List<Adjustment> levers;
  private final int blockingFiles;

  SettingsSearch(List<Adjustment> levers, Scenario scenario) {
    this.levers = levers;
    blockingFiles = FileGrowth.blocking(scenario);
  }

  private record Attempt(List<Pull> pulls, Trial trial) {}

  @Override
  public Found find(TrialRunner prober) {
    List<Attempt> beam = attempts(prober, List.of(List.of()));
    if (beam.get(0).trial().met()) {
      return new Found(Optional.of(beam.get(0).trial()), Optional.empty());
    }
    List<Attempt> all = new ArrayList<>(beam);
    Optional<Attempt> best = Optional.empty();
    for (int depth = 1; depth <= MOST_CHANGES && !beam.isEmpty(); depth++) {
      double limit = best.map(attempt -> attempt.trial().value()).orElse(Double.POSITIVE_INFINITY);
      List<Attempt> round = round(prober, extensions(beam), limit);
      all.addAll(round);
      Optional<Attempt> passing =
          round.stream().filter(this::holds).findFirst().map(found -> trim(prober, found));
      best =
          Stream.concat(best.stream(), passing.stream())
              .min(Comparator.comparingDouble(each -> each.trial().value()));
      beam = closest(round, nearness(beam.get(0).trial()));
    }
    return best.or(() -> all.stream().filter(attempt -> attempt.trial().met()).findFirst())
        .map(found -> new Found(Optional.of(found.trial()), beyond(prober, found)))
        .orElseGet(
            () ->
                new Found(
                    Optional.empty(),
                    all.stream()
                        .map(Attempt::trial)
                        .max(Comparator.comparingDouble(SettingsSearch::nearness))));
  }

  /** Every step of a first lever, and the gentlest and the strongest of a further one. */
  private List<List<Pull>> extensions(List<Attempt> beam) {
    Map<Set<Pull>, List<Pull>> wider = new LinkedHashMap<>();
    for (Attempt attempt : beam) {
      List<Pull> pulls = attempt.pulls();
      levers.stream()
          .filter(
              lever ->
                  pulls.stream().noneMatch(pull -> pull.lever().subject().equals(lever.subject())))
          .flatMap(Adjustment::pulls)
          .filter(
              pull ->
                  pulls.isEmpty()
                      || pull.step() == 0
                      || pull.step() == pull.lever().steps().size() - 1)
          .map(pull -> Stream.concat(pulls.stream(), Stream.of(pull)).toList())
          .forEach(more -> wider.putIfAbsent(Set.copyOf(more), more));
    }
    return List.copyOf(wider.values());
  }

  /** In order of size, below a limit, and no further than the first size at which one holds. */
  private List<Attempt> round(TrialRunner prober, List<List<Pull>> choices, double limit) {
    NavigableMap<Double, List<List<Pull>>> bySize =
        choices.stream()
            .collect(
                Collectors.groupingBy(
                    pulls -> candidate(pulls).value(), TreeMap::new, Collectors.toList()));
    List<Attempt> round = new ArrayList<>();
    for (List<List<Pull>> group : bySize.headMap(limit).values()) {
      round.addAll(attempts(prober, group));
      if (round.stream().anyMatch(this::holds)) {
        break;
      }
    }
    return round;
  }

  /** Those that got further than before, each with levers of its own. */
  private List<Attempt> closest(List<Attempt> round, double before) {
    Set<List<Adjustment>> seen = new HashSet<>();
    return round.stream()
        .filter(attempt -> !holds(attempt) && nearness(attempt.trial()) > before + PROGRESS)
        .sorted(Comparator.comparingDouble(attempt -> -nearness(attempt.trial())))
        .filter(attempt -> seen.add(attempt.pulls().stream().map(Pull::lever).toList()))
        .limit(BEAM)
        .toList();
  }

  private Attempt trim(TrialRunner prober, Attempt attempt) {
    return attempts(prober, gentler(attempt.pulls())).stream()
        .filter(this::holds)
        .min(Comparator.comparingDouble(each -> each.trial().value()))
        .map(smaller -> trim(prober, smaller))
        .orElse(attempt);
  }

  private Optional<Trial> beyond(TrialRunner prober, Attempt attempt) {
    return attempts(prober, gentler(attempt.pulls())).stream()
        .map(Attempt::trial)
        .filter(trial -> !trial.met())
        .max(Comparator.comparingDouble(Trial::value));
  }

  /** Each way to take one lever back, by any number of steps or altogether. */
  private static List<List<Pull>> gentler(List<Pull> pulls) {
    List<List<Pull>> choices = new ArrayList<>();
    for (Pull pull : pulls) {
      choices.add(pulls.stream().filter(other -> !other.equals(pull)).toList());
      pull.lever()
          .pulls()
          .limit(pull.step())
          .forEach(
              lower ->
                  choices.add(
                      pulls.stream().map(other -> other.equals(pull) ? lower : other).toList()));
    }
    return choices;
  }

  /** A change that only lets files pile up until the run ends is a last resort. */
  private boolean holds(Attempt attempt) {
    return attempt.trial().met() && !FileGrowth.pilesUp(attempt.trial().result(), blockingFiles);
  }

  /** Higher for a run that lasted longer and, by a little, for one that was over by less. */
  private static double nearness(Trial trial) {
    double excess =
        trial.runs().stream()
            .flatMap(runs -> runs.misses().stream())
            .mapToDouble(score -> 1 - score.worst().margin())
            .map(times -> Double.isFinite(times) ? StrictMath.log(times) : 1)
            .sum();
    return StrictMath.log(trial.survived()) - excess / 10;
  }

  private static List<Attempt> attempts(TrialRunner prober, List<List<Pull>> choices) {
    List<Trial> trials = prober.trials(choices.stream().map(SettingsSearch::candidate).toList());
    return IntStream.range(0, choices.size())
        .mapToObj(i -> new Attempt(choices.get(i), trials.get(i)))
        .toList();
  }

  private static PlanCandidate candidate(List<Pull> pulls) {
    return PlanCandidate.of(pulls.stream().map(Pull::change).toList());
  }
}
