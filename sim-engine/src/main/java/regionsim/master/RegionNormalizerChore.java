package regionsim.master;

import java.util.List;
import regionsim.clock.Chore;
import regionsim.clock.Timer;
import regionsim.env.Environment;
import regionsim.policy.RegionNormalizer;
import regionsim.region.Region;
import regionsim.settings.MasterSettings;

/**
 * The master's chore that evens out the sizes of regions, in tables that ask for it. It models
 * RegionNormalizerChore and RegionNormalizerWorker, without a limit of rate.
 */
final class RegionNormalizerChore {
  private final Environment env;
  private final AssignmentManager assignments;
  private final List<Table> tables;
  private final Chore chore;
  private final Timer next;

  RegionNormalizerChore(Environment env, AssignmentManager assignments, List<Table> tables) {
    this.env = env;
    this.assignments = assignments;
    this.tables = tables;
    chore = env.chore(env.get(MasterSettings.NORMALIZER_PERIOD));
    next = env.clock().timer(this::run);
  }

  /** Schedules the next run, if any table asks for it. */
  void schedule() {
    if (tables.stream()
        .anyMatch(table -> table.descriptor.settings().get(MasterSettings.NORMALIZE))) {
      next.set(chore.tickAfter(env.now()));
    }
  }

  private void run() {
    for (Table table : tables) {
      if (table.descriptor.settings().get(MasterSettings.NORMALIZE)) {
        normalize(table);
      }
    }
    schedule();
  }

  private void normalize(Table table) {
    List<Region> regions = List.copyOf(table.regions());
    env.clock().spend(regions.size());
    List<RegionNormalizer.RegionSize> sizes =
        regions.stream()
            .map(
                region ->
                    new RegionNormalizer.RegionSize(
                        (long) region.storedBytes() >> 20,
                        env.now() - region.info.created(),
                        region.isOpen()))
            .toList();
    RegionNormalizer policy = new RegionNormalizer(table.descriptor.settings());
    policy.splits(sizes).forEach(index -> assignments.splitAtMidpoint(regions.get(index)));
    policy.merges(sizes).forEach(run -> assignments.merge(regions.subList(run.from(), run.to())));
  }
}
