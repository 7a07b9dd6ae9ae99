package regionsim.studies.plan;

import java.util.List;
import java.util.Optional;
import regionsim.existing.PastLoad;
import regionsim.scenario.Hardware;
import regionsim.scenario.Objective;
import regionsim.scenario.Scenario;
import regionsim.studies.objectives.Check;

/**
 * The fewest servers. It counts upwards, as regions divide unevenly and so a size that misses says
 * nothing of a smaller one; a cluster that is far too small misses early, or is not tried if the
 * existing data would not fit.
 */
final class ServerSearch implements PlanSearch {
  private static final int MOST_SERVERS = 10_000;

  /**
   * Up to this size every one is tried; beyond it sizes grow in steps, and the last is narrowed.
   */
  private static final int EVERY_SIZE = 16;

  /** The size of existing data is a forecast, which a run may undercut by a few percent. */
  private static final double SURELY_TOO_FEW = 0.95;

  private final Scenario scenario;
  private final boolean losesOne;

  ServerSearch(Scenario scenario, boolean losesOne) {
    this.scenario = scenario;
    this.losesOne = losesOne;
  }

  @Override
  public Found find(TrialRunner runner) {
    int fewest = losesOne ? 2 : 1;
    int tooFew = tooFewForTheData();
    return find(
        runner,
        tooFew > EVERY_SIZE && !trials(runner, List.of(tooFew, next(tooFew))).get(0).met()
            ? tooFew
            : fewest);
  }

  /** A size whose disks surely cannot take the existing data, nor those of any smaller one. */
  private int tooFewForTheData() {
    double share = 1;
    for (Objective objective : scenario.objectives()) {
      share =
          objective.metric() == Objective.Figure.DISK_SHARE
              ? Math.min(share, objective.limit())
              : share;
    }
    Hardware hardware = scenario.cluster().hardware();
    double bytes =
        scenario.tables().stream().mapToDouble(table -> PastLoad.sizeOf(table, scenario)).sum();
    double servers = bytes * hardware.replication() / (share * hardware.capacity());
    return (int) Math.min(MOST_SERVERS - 1, SURELY_TOO_FEW * servers);
  }

  private Found find(TrialRunner runner, int first) {
    Optional<Trial> below = Optional.empty();
    for (int servers = first; servers < MOST_SERVERS; servers = next(next(servers))) {
      for (Trial trial : trials(runner, List.of(servers, next(servers)))) {
        if (trial.met()) {
          return narrow(runner, below, trial);
        }
        below = Optional.of(trial);
      }
      if (hasIdleServers(below.orElseThrow())) {
        break;
      }
    }
    return new Found(Optional.empty(), below);
  }

  /**
   * The next size to try. The scenario's own is never skipped, so no answer is needlessly above it.
   */
  private int next(int servers) {
    int rung = servers < EVERY_SIZE ? servers + 1 : servers < 256 ? servers * 5 / 4 : 2 * servers;
    int own = scenario.cluster().servers();
    return Math.min(MOST_SERVERS, servers < own ? Math.min(own, rung) : rung);
  }

  private Found narrow(TrialRunner runner, Optional<Trial> below, Trial enough) {
    int high = (int) enough.value();
    int low = below.map(trial -> (int) trial.value()).orElse(high - 1);
    if (high - low == 1) {
      // The next sizes show whether more is as good.
      trials(runner, List.of(high + 1, high + 2));
      return new Found(Optional.of(enough), below);
    }
    int third = (high - low + 1) / 3;
    int byDisks = fewestByDisks(enough);
    List<Trial> two =
        trials(
            runner,
            low >= EVERY_SIZE && low < byDisks && byDisks < high
                ? List.of(Math.max(low + 1, byDisks - 1), byDisks)
                : List.of(low + third, high - third));
    if (two.get(0).met()) {
      return narrow(runner, below, two.get(0));
    }
    return two.get(1).met()
        ? narrow(runner, Optional.of(two.get(0)), two.get(1))
        : narrow(runner, Optional.of(two.get(1)), enough);
  }

  /** The size at which the data of one that passed would just meet the limit on disk use. */
  private static int fewestByDisks(Trial passed) {
    return (int)
        Check.of(passed.result()).stream()
            .filter(check -> check.objective().metric() == Objective.Figure.DISK_SHARE)
            .mapToDouble(check -> Math.ceil(passed.value() * check.measured() / check.limit()))
            .max()
            .orElse(0);
  }

  /** Whether servers far outnumber regions, so that more of them could only add disk space. */
  private boolean hasIdleServers(Trial trial) {
    Optional<Objective.Metric> missed = trial.missed().map(score -> score.objective().metric());
    return missed.filter(metric -> metric != Objective.Figure.DISK_SHARE).isPresent()
        && trial.value() >= Math.max(EVERY_SIZE, 2 * scenario.cluster().servers())
        && trial.value() >= 2 * trial.result().summary().regions();
  }

  private List<Trial> trials(TrialRunner runner, List<Integer> sizes) {
    return runner.trials(sizes.stream().map(new Resizing(scenario)::to).toList());
  }
}
