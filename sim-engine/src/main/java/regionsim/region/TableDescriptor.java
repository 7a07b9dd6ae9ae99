package regionsim.region;

import java.util.List;
import java.util.stream.IntStream;
import regionsim.client.RequestSource;
import regionsim.policy.Policies;
import regionsim.policy.SplitPolicy;
import regionsim.policy.SplitRestriction;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.settings.FlushSettings;
import regionsim.settings.Settings;
import regionsim.settings.SplitSettings;
import regionsim.store.ColumnFamily;

/** A table's families and settings, as in HBase, and the sources whose requests go to it. */
public final class TableDescriptor {
  public final int index;
  public final String name;
  public final List<ColumnFamily> families;

  /** The writers, followed by the reads. */
  public final List<RequestSource> sources;

  public final List<RequestSource> writers;

  private FlushConfig flush;
  private SplitConfig split;
  private TableSpec spec;
  private Settings settings;

  /**
   * The table's settings for flushes, read once.
   *
   * @param interval infinite when periodic flushes are off
   * @param largeStore a store above this size is flushed without the others; infinite if they all
   *     go together
   */
  public record FlushConfig(
      double size, double blockingSize, double perChanges, double interval, double largeStore) {
    static FlushConfig of(Settings settings, int families) {
      double size = settings.get(FlushSettings.FLUSH_SIZE);
      double interval = settings.get(FlushSettings.PERIODIC_INTERVAL);
      boolean together =
          families == 1
              || settings.get(FlushSettings.POLICY) == FlushSettings.FlushPolicy.ALL_STORES;
      return new FlushConfig(
          size,
          size * settings.get(FlushSettings.BLOCK_MULTIPLIER),
          settings.get(FlushSettings.PER_CHANGES),
          interval > 0 ? interval : Double.POSITIVE_INFINITY,
          together
              ? Double.POSITIVE_INFINITY
              : (double) FlushSettings.familyLowerBound(settings, families));
    }
  }

  /**
   * The table's settings for splits, read once.
   *
   * @param policyRestriction shortens the points that the policy chooses
   * @param restriction shortens those again, and also a point that a user gives
   */
  public record SplitConfig(
      SplitPolicy policy,
      SplitRestriction policyRestriction,
      SplitRestriction restriction,
      boolean enabled,
      boolean whenBusy,
      boolean onAllStores,
      boolean whenBlocked) {
    static SplitConfig of(Settings settings) {
      return new SplitConfig(
          Policies.split(settings),
          Policies.policyRestriction(settings),
          Policies.restriction(settings),
          !settings.get(SplitSettings.POLICY).equals(SplitSettings.DISABLED),
          settings.get(SplitSettings.POLICY).equals(SplitSettings.BUSY),
          settings.get(SplitSettings.OVERALL_FILES),
          settings.get(SplitSettings.IGNORE_BLOCKING));
    }
  }

  /** {@code all} are the run's sources, with the writers first. */
  public TableDescriptor(
      int index, Scenario scenario, List<RequestSource> all, int firstFamilyIndex) {
    TableSpec spec = scenario.tables().get(index);
    this.index = index;
    name = spec.name();
    sources = all.stream().filter(source -> source.table.equals(name)).toList();
    writers = sources.stream().filter(source -> !source.isRead()).toList();
    families =
        IntStream.range(0, spec.families().size())
            .mapToObj(
                i ->
                    new ColumnFamily(
                        firstFamilyIndex + i, i, spec.families().get(i), writers, scenario))
            .toList();
    read(spec);
  }

  /** Follows new settings of the table and its families. */
  public void reconfigure(TableSpec spec) {
    families.forEach(family -> family.reconfigure(spec.family(family.name)));
    read(spec);
  }

  /** The table with its present settings. */
  public TableSpec spec() {
    return spec;
  }

  public Settings settings() {
    return settings;
  }

  public FlushConfig flush() {
    return flush;
  }

  public SplitConfig split() {
    return split;
  }

  private void read(TableSpec spec) {
    this.spec = spec;
    settings = spec.settings();
    flush = FlushConfig.of(settings, families.size());
    split = SplitConfig.of(settings);
  }
}
