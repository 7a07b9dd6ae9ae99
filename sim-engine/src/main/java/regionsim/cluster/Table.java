package regionsim.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import regionsim.keys.RowKey;
import regionsim.policy.Policies;
import regionsim.policy.SplitPolicy;
import regionsim.policy.SplitRestriction;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.settings.FlushSettings;
import regionsim.settings.Settings;
import regionsim.settings.SplitSettings;

/** A table's settings, and its regions in key order. */
final class Table {
  final int index;
  final String name;
  Settings settings;

  /** Those that write. */
  final List<Source> sources;

  final List<Query> reads = new ArrayList<>();
  final List<Family> families = new ArrayList<>();
  final NavigableMap<RowKey, Region> regions = new TreeMap<>();
  SplitPolicy splitPolicy;

  /** Shortens the points that the policy chooses. */
  SplitRestriction policyRestriction;

  /** Shortens those again, and also a point that a user gives. */
  SplitRestriction splitRestriction;

  boolean maySplit;
  boolean splitsWhenBusy;
  boolean splitsOnAllStores;
  boolean splitsWhenBlocked;
  double flushSize;
  double blockingSize;
  double flushPerChanges;

  /** Infinite when periodic flushes are off. */
  double flushInterval;

  /** A store above this size is flushed without the others; infinite if they all go together. */
  double largeStore;

  Table(int index, TableSpec spec, List<Source> sources, int firstFamilyIndex, Scenario scenario) {
    this.index = index;
    this.sources = sources;
    name = spec.name();
    for (FamilySpec family : spec.families()) {
      families.add(new Family(firstFamilyIndex + families.size(), family, sources, scenario));
    }
    reconfigure(spec);
  }

  /** Follows new settings of the table and its families. */
  void reconfigure(TableSpec spec) {
    settings = spec.settings();
    for (Family family : families) {
      family.reconfigure(spec.family(family.spec.name()));
    }
    splitPolicy = Policies.split(settings);
    policyRestriction = Policies.policyRestriction(settings);
    splitRestriction = Policies.restriction(settings);
    maySplit = !settings.get(SplitSettings.POLICY).equals(SplitSettings.DISABLED);
    splitsWhenBusy = settings.get(SplitSettings.POLICY).equals(SplitSettings.BUSY);
    splitsOnAllStores = settings.get(SplitSettings.OVERALL_FILES);
    splitsWhenBlocked = settings.get(SplitSettings.IGNORE_BLOCKING);
    flushSize = settings.get(FlushSettings.FLUSH_SIZE);
    blockingSize = flushSize * settings.get(FlushSettings.BLOCK_MULTIPLIER);
    flushPerChanges = settings.get(FlushSettings.PER_CHANGES);
    double interval = settings.get(FlushSettings.PERIODIC_INTERVAL);
    flushInterval = interval > 0 ? interval : Double.POSITIVE_INFINITY;
    largeStore = largeStore(settings, families.size());
  }

  private static double largeStore(Settings settings, int families) {
    if (families == 1
        || settings.get(FlushSettings.POLICY) == FlushSettings.FlushPolicy.ALL_STORES) {
      return Double.POSITIVE_INFINITY;
    }
    return (double) FlushSettings.familyLowerBound(settings, families);
  }
}
