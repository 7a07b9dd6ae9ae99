package regionsim.studies.plan;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import regionsim.result.Result;
import regionsim.scenario.Objective;
import regionsim.studies.objectives.Check;

/**
 * The highest load, in steps of about 5%, below the lowest that was seen to miss. It goes outwards
 * from the scenario's own load and then narrows in, two loads at a time.
 */
final class RateSearch implements PlanSearch {
  private static final int STEPS_IN_A_DECADE = 48;

  /** This many steps make a factor of 3.65, which three rounds of thirds bring down to one step. */
  private static final int STRIDE = 27;

  private static final int LOWEST = -6 * STRIDE;
  private static final int MOST_GUESSES = 3;

  private final double load;

  RateSearch(double load) {
    this.load = load;
  }

  @Override
  public Found find(TrialRunner runner) {
    NavigableMap<Integer, Trial> tried = new TreeMap<>();
    tryBoth(runner, tried, 0, STRIDE);
    for (int step = -STRIDE; step >= LOWEST && start(tried).isEmpty(); step -= 2 * STRIDE) {
      tryBoth(runner, tried, step, step - STRIDE);
    }
    if (start(tried).isEmpty()) {
      return new Found(Optional.empty(), Optional.of(tried.firstEntry().getValue()));
    }
    int low = start(tried).orElseThrow();
    for (int round = 0; ; round++) {
      while (tried.higherEntry(low) != null && tried.higherEntry(low).getValue().met()) {
        low = tried.higherKey(low);
      }
      Trial best = Objects.requireNonNull(tried.get(low));
      Map.Entry<Integer, Trial> missed = tried.higherEntry(low);
      if (missed == null ? isSwamped(best) : missed.getKey() == low + 1) {
        return new Found(Optional.of(best), Optional.ofNullable(missed).map(Map.Entry::getValue));
      }
      int high = missed == null ? low + 3 * STRIDE : missed.getKey();
      int guess =
          round < MOST_GUESSES ? low + stepsToFill(tried.headMap(low, true)) : Integer.MAX_VALUE;
      if (guess < high) {
        tryBoth(
            runner, tried, Math.max(low + 1, guess), Math.min(high, Math.max(low + 1, guess) + 1));
      } else {
        int third = (high - low + 1) / 3;
        tryBoth(runner, tried, low + third, high - third);
      }
    }
  }

  /** The scenario's own load if it passes, or else the highest below it, or else one above it. */
  private static Optional<Integer> start(NavigableMap<Integer, Trial> tried) {
    return Stream.of(tried.headMap(0, true).descendingMap(), tried.tailMap(0))
        .flatMap(part -> part.entrySet().stream())
        .filter(entry -> entry.getValue().met())
        .map(Map.Entry::getKey)
        .findFirst();
  }

  /**
   * Disk use is nearly a straight line in the load. Drawing it through the last two loads that
   * passed saves long runs in finding where it binds.
   */
  private static int stepsToFill(NavigableMap<Integer, Trial> upToBest) {
    List<Trial> passed =
        upToBest.descendingMap().values().stream().filter(Trial::met).limit(2).toList();
    Trial best = passed.get(0);
    double used = best.result().upkeep().disk().peak();
    double slope =
        passed.size() < 2
            ? used / best.value()
            : (used - passed.get(1).result().upkeep().disk().peak())
                / (best.value() - passed.get(1).value());
    double factor = slope > 0 ? 1 + used * (room(best.result()) - 1) / slope / best.value() : 1e9;
    return (int) (STEPS_IN_A_DECADE * StrictMath.log10(Math.min(factor, 1e9)));
  }

  /** The factor by which disk use could grow before it fills the disks or misses an objective. */
  private static double room(Result result) {
    double room = result.upkeep().disk().capacity() / result.upkeep().disk().peak();
    for (Check check : Check.of(result)) {
      Objective.Metric metric = check.objective().metric();
      if (metric == Objective.Figure.DISK_SHARE || metric == Objective.Figure.DISK_BYTES) {
        room = Math.min(room, check.limit() / check.measured());
      }
    }
    return room;
  }

  /** Objectives that hold while most requests go unanswered will hold at any rate. */
  private static boolean isSwamped(Trial trial) {
    return trial.result().operations().stream()
            .allMatch(each -> each.requests().done() < each.requests().offered() / 2)
        && !trial.result().operations().isEmpty();
  }

  private void tryBoth(TrialRunner runner, Map<Integer, Trial> tried, int one, int other) {
    List<Trial> trials = runner.trials(List.of(candidate(one), candidate(other)));
    tried.put(one, trials.get(0));
    tried.put(other, trials.get(1));
  }

  private PlanCandidate candidate(int step) {
    BigDecimal exact =
        BigDecimal.valueOf(load * StrictMath.pow(10, (double) step / STEPS_IN_A_DECADE));
    BigDecimal value = (step == 0 ? exact : exact.round(new MathContext(3))).stripTrailingZeros();
    return new PlanCandidate(
        value.doubleValue(), List.of("load=" + value.toPlainString()), List.of());
  }
}
