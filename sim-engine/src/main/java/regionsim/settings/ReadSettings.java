package regionsim.settings;

import static regionsim.settings.Level.FAMILY;
import static regionsim.settings.Level.SITE;

/** The keys that govern reads and the block cache. */
public final class ReadSettings {
  public static final Setting<Double> BLOCK_CACHE =
      Setting.of("hfile.block.cache.size", SITE, Quantity.number(0, 1), 0.4);
  public static final Setting<CacheEngine> BUCKET_ENGINE =
      Setting.of("hbase.bucketcache.ioengine", SITE, new CacheEngine.Type(), CacheEngine.NONE);
  public static final Setting<Long> BUCKET_SIZE =
      Setting.of("hbase.bucketcache.size", SITE, Quantity.megabytes(1L << 50), 0L);
  public static final Setting<Boolean> CACHE_FLUSHED =
      Setting.of("hbase.rs.cacheblocksonwrite", FAMILY, Choice.BOOLEAN, false);
  public static final Setting<Boolean> CACHE_COMPACTED =
      Setting.of("hbase.rs.cachecompactedblocksonwrite", FAMILY, Choice.BOOLEAN, false);
  public static final Setting<Long> CACHE_COMPACTED_LIMIT =
      Setting.of(
          "hbase.rs.cachecompactedblocksonwrite.threshold",
          FAMILY,
          Quantity.size(0),
          Long.MAX_VALUE);
  public static final Setting<Boolean> CACHE_INDEXES =
      Setting.of("hfile.block.index.cacheonwrite", FAMILY, Choice.BOOLEAN, false);
  public static final Setting<Boolean> CACHE_BLOOMS =
      Setting.of("hfile.block.bloom.cacheonwrite", FAMILY, Choice.BOOLEAN, false);
  public static final Setting<Boolean> PREFETCH =
      Setting.of("hbase.rs.prefetchblocksonopen", FAMILY, Choice.BOOLEAN, false);

  private ReadSettings() {}

  /** The bytes of the machine's memory that a BucketCache takes. */
  public static long offHeap(Settings site) {
    return site.get(BUCKET_ENGINE) == CacheEngine.OFFHEAP ? site.get(BUCKET_SIZE) : 0;
  }
}
