package regionsim.settings;

import static regionsim.settings.Level.SITE;
import static regionsim.settings.Level.TABLE;
import static regionsim.settings.ReadSettings.BLOCK_CACHE;

import java.util.ArrayList;
import java.util.List;

/**
 * The settings with which HBase refuses to start a RegionServer or to create a table: a part of the
 * checks in its {@code MemorySizeUtil} and {@code TableDescriptorChecker}.
 */
public final class StartupChecks {
  public static final Setting<Long> MSLAB_CHUNK =
      Setting.of(
          "hbase.hregion.memstore.mslab.chunksize",
          SITE,
          Quantity.size(1, Integer.MAX_VALUE),
          2L << 20);
  public static final Setting<Boolean> TABLE_SANITY =
      Setting.of("hbase.table.sanity.checks", TABLE, Choice.BOOLEAN, true);

  /** A reason, and the keys that could be changed, the likeliest first. */
  public record Refusal(String reason, List<Setting<?>> culprits) {}

  private StartupChecks() {}

  public static List<Refusal> refusals(Settings settings) {
    List<Refusal> refusals = new ArrayList<>();
    if (percent(settings.get(FlushSettings.GLOBAL_SIZE)) + percent(settings.get(BLOCK_CACHE))
        > 80) {
      refusals.add(
          new Refusal(
              "a RegionServer does not start when its MemStores (%s) and %s (%s) take over 0.8 of the heap; lower one of them"
                  .formatted(
                      settings.print(FlushSettings.GLOBAL_SIZE),
                      BLOCK_CACHE,
                      settings.print(BLOCK_CACHE)),
              List.of(FlushSettings.GLOBAL_SIZE, FlushSettings.UPPER_LIMIT, BLOCK_CACHE)));
    }
    if (settings.get(FlushSettings.MSLAB)
        && settings.get(FlushSettings.MSLAB_MAX_ALLOCATION) > settings.get(MSLAB_CHUNK)) {
      refusals.add(
          new Refusal(
              "HBase opens no region when %s exceeds %s (%s)"
                  .formatted(
                      FlushSettings.MSLAB_MAX_ALLOCATION, MSLAB_CHUNK, settings.print(MSLAB_CHUNK)),
              List.of(FlushSettings.MSLAB_MAX_ALLOCATION, MSLAB_CHUNK, FlushSettings.MSLAB)));
    }
    if (settings.get(ReadSettings.BUCKET_ENGINE) != CacheEngine.NONE
        && settings.get(ReadSettings.BUCKET_SIZE) < 1 << 20) {
      refusals.add(
          new Refusal(
              "%s; set %s, in megabytes"
                  .formatted(
                      settings.version().isBefore(HBaseVersion.V2_0)
                          ? "a BucketCache that is a share of the heap is not modelled"
                          : "a RegionServer does not start with a BucketCache of under 1MB",
                      ReadSettings.BUCKET_SIZE),
              List.of(ReadSettings.BUCKET_SIZE, ReadSettings.BUCKET_ENGINE)));
    }
    if (settings.get(CompactionSettings.DATE_TIERED_ENGINE)
        && !settings.knows(DateTieredSettings.BASE_WINDOW)) {
      refusals.add(lacking(settings, CompactionSettings.DATE_TIERED_ENGINE));
    }
    if (settings.get(SplitSettings.POLICY).equals(SplitSettings.BUSY)
        && !settings.knows(SplitSettings.BUSY_BLOCKED)) {
      refusals.add(lacking(settings, SplitSettings.POLICY));
    }
    requireSane(settings, FlushSettings.FLUSH_SIZE, 1L << 20, refusals);
    requireSane(settings, SplitSettings.MAX_FILE_SIZE, 2L << 20, refusals);
    return refusals;
  }

  /** What HBase refuses of a column family, once all levels have had their say. */
  public static List<Refusal> refusalsOfFamily(Settings settings, boolean hasTtl) {
    String policy = settings.get(CompactionSettings.POLICY);
    List<Setting<?>> culprits = List.of(CompactionSettings.POLICY);
    if (policy.equals(CompactionSettings.DATE_TIERED)
        != settings.get(CompactionSettings.DATE_TIERED_ENGINE)) {
      return List.of(
          new Refusal(
              "HBase opens no region with %s in %s; for date-tiered compaction set only %s: DateTieredStoreEngine"
                  .formatted(
                      policy,
                      settings.print(CompactionSettings.DATE_TIERED_ENGINE),
                      CompactionSettings.DATE_TIERED_ENGINE),
              culprits));
    }
    if (policy.equals(CompactionSettings.FIFO)
        && (!hasTtl || settings.get(CompactionSettings.BLOCKING_FILES) < 1000)) {
      return List.of(
          new Refusal(
              "HBase creates no table with this unless the family has a ttl and %s is at least 1000"
                  .formatted(CompactionSettings.BLOCKING_FILES),
              culprits));
    }
    return List.of();
  }

  private static Refusal lacking(Settings settings, Setting<?> setting) {
    return new Refusal(
        "HBase %s has no %s; it came with 1.3"
            .formatted(settings.version(), settings.print(setting)),
        List.of(setting));
  }

  /** HBase truncates in float arithmetic, which lets 0.405 pass beside 0.4. */
  private static int percent(double share) {
    return (int) ((float) share * 100);
  }

  private static void requireSane(
      Settings settings, Setting<Long> size, long least, List<Refusal> refusals) {
    if (settings.get(TABLE_SANITY) && settings.get(size) < least) {
      refusals.add(
          new Refusal(
              "HBase creates no table with this under %s, as %s is, unless %s is false"
                  .formatted(size.type().print(least), settings.print(size), TABLE_SANITY),
              List.of(size)));
    }
  }
}
