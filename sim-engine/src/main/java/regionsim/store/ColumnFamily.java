package regionsim.store;

import java.util.List;
import regionsim.client.RequestSource;
import regionsim.env.WallClock;
import regionsim.policy.CompactionPolicy;
import regionsim.policy.OffPeakHours;
import regionsim.policy.Policies;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.Scenario;
import regionsim.settings.CompactionSettings;
import regionsim.settings.Settings;
import regionsim.sizes.BlockFormat;
import regionsim.sizes.HFileFormat;
import regionsim.sizes.PutSize;

/**
 * A column family, as its ColumnFamilyDescriptor says, and what each of the table's writers puts in
 * it.
 */
public final class ColumnFamily {
  /** Its index among all the run's families. */
  public final int index;

  /** Its index among its table's. */
  public final int place;

  public final String name;
  public final WallClock wallClock;

  /** By the source's index among its table's writers. */
  final PutSize[] sizes;

  /** The table's writers. */
  final List<RequestSource> sources;

  final SharedRows sharedRows;

  final FileFormats formats;

  private Config config;

  /**
   * The settings that can change during a run, read once, as in HBase's CompactionConfiguration.
   *
   * @param bloomPasses the chance that a file's bloom filter passes a get of a whole row that it
   *     lacks
   */
  public record Config(
      FamilySpec spec,
      HFileFormat format,
      CompactionPolicy policy,
      OffPeakHours offPeakHours,
      int minFiles,
      int blockingFiles,
      int checkMultiplier,
      double throttlePoint,
      boolean dropsExpiredFiles,
      boolean isDateTiered,
      double bloomPasses) {
    static Config of(FamilySpec spec) {
      Settings settings = spec.settings();
      return new Config(
          spec,
          new HFileFormat(spec),
          Policies.compaction(settings, spec.ttl()),
          OffPeakHours.of(settings),
          settings.get(CompactionSettings.MIN_FILES),
          settings.get(CompactionSettings.BLOCKING_FILES),
          settings.get(CompactionSettings.CHECK_MULTIPLIER),
          settings.get(CompactionSettings.THROTTLE_POINT),
          Double.isFinite(spec.ttl()) && settings.get(CompactionSettings.DELETE_EXPIRED),
          settings.get(CompactionSettings.POLICY).equals(CompactionSettings.DATE_TIERED),
          spec.bloomFilter() == FamilySpec.BloomType.ROW
              ? settings.get(CompactionSettings.BLOOM_ERROR_RATE)
              : 1);
    }
  }

  public ColumnFamily(
      int index, int place, FamilySpec spec, List<RequestSource> sources, Scenario scenario) {
    this.index = index;
    this.place = place;
    name = spec.name();
    wallClock = WallClock.of(scenario);
    config = Config.of(spec);
    sizes = sources.stream().map(source -> source.sizeIn(spec.name())).toArray(PutSize[]::new);
    this.sources = sources;
    formats = new FileFormats(spec, sources, scenario);
    sharedRows =
        new SharedRows(sources, sizes, spec.versions(), spec.ttl(), SharedRows.LARGEST_SAMPLE);
  }

  /** Follows new settings. Its name and its number of versions must stay. */
  public void reconfigure(FamilySpec changed) {
    config = Config.of(changed);
  }

  /** Counts the rows that writers share to within a few percent, which is much quicker. */
  public void countRoughly() {
    sharedRows.takeSmallSamples();
    formats.takeSmallSamples();
  }

  /** What its encoding and codec make of the cells of a large file. Each file has its own. */
  public BlockFormat blocks() {
    return formats.typical();
  }

  public Config config() {
    return config;
  }

  public FamilySpec spec() {
    return config.spec();
  }
}
