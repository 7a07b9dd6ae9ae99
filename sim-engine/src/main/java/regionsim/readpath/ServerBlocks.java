package regionsim.readpath;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import regionsim.env.Environment;
import regionsim.fs.PageCache;
import regionsim.readpath.ReadCount.Figure;
import regionsim.reads.BlockDemand;
import regionsim.reads.CacheLevels;
import regionsim.reads.CachedFile;
import regionsim.region.Region;
import regionsim.regionserver.RegionServer;
import regionsim.settings.CacheEngine;
import regionsim.settings.ReadSettings;
import regionsim.settings.Settings;
import regionsim.sizes.BlockFormat;
import regionsim.store.ColumnFamily;
import regionsim.store.StoreFile;
import regionsim.store.StoreFileCounts;

/**
 * The blocks that a survey's reads ask of one server's files, and where each is found: in HBase's
 * caches, in the page cache, or on a drive. It stands for HFileReaderImpl.readBlock.
 */
final class ServerBlocks {
  /** LruBlockCache evicts from 99% full down to 95%. */
  private static final double HEAP_FILL = 0.97;

  /** A BucketCache evicts from 95% full down to 85%. */
  private static final double BUCKET_FILL = 0.9;

  /** The size of a leaf index block and of a bloom chunk. A smaller index is all in its root. */
  private static final double META_BLOCK = 128 << 10;

  /** Index and bloom blocks that take less than this share of the cache never leave it. */
  private static final double SMALL_META = 0.05;

  /**
   * A scan asks for so many blocks one by one, and then streams:
   * hbase.storescanner.pread.max.bytes.
   */
  private static final double PREAD_BLOCKS = 4;

  private static final double NEVER = Double.POSITIVE_INFINITY;

  private final Environment env;
  private final RegionServer server;

  /** The time at which the files' ages are judged. */
  private final double now;

  private final double retention;
  private final boolean metaStays;
  private final boolean onHeap;
  private final Map<StoreFile, Blocks> files = new HashMap<>();
  private final List<CachedFile> data = new ArrayList<>();
  private final List<CachedFile> meta = new ArrayList<>();
  private final List<Lookup> lookups = new ArrayList<>();

  /** One file's blocks by kind; null for a kind that never misses. */
  private record Blocks(
      CachedFile data, @Nullable CachedFile index, @Nullable CachedFile bloom, boolean remote) {}

  /** {@code format} is null for index and bloom blocks. */
  private record Lookup(
      ReadCount count,
      CachedFile blocks,
      BlockDemand demand,
      double seeks,
      boolean remote,
      @Nullable BlockFormat format) {}

  ServerBlocks(Environment env, RegionServer server, double lookAhead) {
    this.env = env;
    this.server = server;
    now = env.now() + lookAhead;
    StoreFileCounts counts = server.regions().fileCounts;
    retention = server.disk.pageCache.retention(counts.bytes() * server.fileSystem().copies());
    metaStays = counts.indexAndBloomBytes() < SMALL_META * heapCache(env);
    onHeap = env.get(ReadSettings.BUCKET_ENGINE) == CacheEngine.NONE;
  }

  private static double heapCache(Environment env) {
    return (double) env.scenario().cluster().heap() * env.get(ReadSettings.BLOCK_CACHE);
  }

  /** The size of the cache for data blocks. */
  double cacheSize() {
    return onHeap ? heapCache(env) : (double) env.get(ReadSettings.BUCKET_SIZE);
  }

  void add(ReadCount count, Region region, ColumnFamily family, StoreRead.FileRead read) {
    Blocks blocks = files.computeIfAbsent(read.file(), file -> blocksOf(file, region, family));
    BlockDemand demand = read.demand();
    add(new Lookup(count, blocks.data, demand, read.seeks(), blocks.remote, family.blocks()));
    addMeta(count, blocks, blocks.index, demand, read.seeks());
    addMeta(count, blocks, blocks.bloom, demand, read.bloomChecks());
  }

  /** A read wants the same share of a file's index and bloom blocks as of its data blocks. */
  private void addMeta(
      ReadCount count, Blocks file, @Nullable CachedFile blocks, BlockDemand ofData, double asked) {
    if (blocks != null && asked > 0) {
      double wanted = Math.max(1, ofData.wantedBlocks() / file.data.blocks() * blocks.blocks());
      add(new Lookup(count, blocks, ofData.of(asked, wanted), asked, file.remote, null));
    }
  }

  private void add(Lookup lookup) {
    lookup.blocks.add(lookup.demand);
    lookups.add(lookup);
  }

  private Blocks blocksOf(StoreFile file, Region region, ColumnFamily family) {
    // Existing data has been read before, so it starts warm.
    double opened = region.opened() > 0 ? region.opened() : Double.NEGATIVE_INFINITY;
    double readable = now - Math.max(file.modified(), opened);
    double age = now - file.modified();
    double written = age < retention ? age : NEVER;
    Settings settings = family.spec().settings();
    double onWrite = file.modified() >= opened ? age : NEVER;
    double preloaded = isCachedOnWrite(file, settings) ? onWrite : NEVER;
    if (settings.get(ReadSettings.PREFETCH)) {
      double reading = file.storedBytes() / env.hardware().compaction();
      preloaded = Math.min(preloaded, readable > reading ? readable - reading : NEVER);
    }
    CachedFile dataBlocks =
        new CachedFile(
            Math.max(1, file.ownShare() * file.blocks),
            new CachedFile.Sizes(
                file.dataSize() * file.format.encodedRatio() / file.blocks,
                (double) file.length() / file.blocks),
            new CachedFile.Ages(readable, preloaded, written));
    data.add(dataBlocks);
    CachedFile index = null;
    CachedFile bloom = null;
    if (!metaStays) {
      double indexBytes = file.indexAndBloom - file.bloom;
      double indexed =
          Math.min(preloaded, settings.get(ReadSettings.CACHE_INDEXES) ? onWrite : NEVER);
      double bloomed =
          Math.min(preloaded, settings.get(ReadSettings.CACHE_BLOOMS) ? onWrite : NEVER);
      index =
          meta(
              indexBytes > META_BLOCK ? indexBytes : 0,
              new CachedFile.Ages(readable, indexed, written));
      bloom = meta(file.bloom, new CachedFile.Ages(readable, bloomed, written));
    }
    return new Blocks(dataBlocks, index, bloom, file.modified() < region.localSince());
  }

  private static boolean isCachedOnWrite(StoreFile file, Settings settings) {
    return file.compactedFrom() == 0
        ? settings.get(ReadSettings.CACHE_FLUSHED)
        : settings.get(ReadSettings.CACHE_COMPACTED)
            && file.compactedFrom() <= (double) settings.get(ReadSettings.CACHE_COMPACTED_LIMIT);
  }

  private @Nullable CachedFile meta(double bytes, CachedFile.Ages ages) {
    if (bytes <= 0) {
      return null;
    }
    double size = Math.min(META_BLOCK, bytes);
    CachedFile blocks = new CachedFile(bytes / size, new CachedFile.Sizes(size, size), ages);
    meta.add(blocks);
    return blocks;
  }

  /** Adds what each read finds to its count. This server lacks a share of others' files. */
  void count(double localityLoss) {
    double pinned = metaStays ? server.regions().fileCounts.indexAndBloomBytes() : 0;
    PageCache pages = server.disk.pageCache;
    CacheLevels.Residences stay =
        server.caches.fill(
            data,
            meta,
            new CacheLevels.Capacities(
                HEAP_FILL * heapCache(env) - pinned,
                onHeap ? 0 : BUCKET_FILL * cacheSize(),
                pages.size(),
                Double.isInfinite(retention) ? 0 : pages.meanInflow()));
    for (Lookup lookup : lookups) {
      count(lookup, stay, lookup.remote ? localityLoss : 0);
    }
  }

  private void count(Lookup lookup, CacheLevels.Residences stay, double remote) {
    BlockFormat format = lookup.format;
    double residence = format == null ? stay.meta() : stay.data();
    double missed = lookup.blocks.missRate(lookup.demand, residence);
    double fromDrive = lookup.blocks.driveRate(lookup.demand, missed, residence, stay.pages());
    double blocks = lookup.demand.blocksPerQuery();
    double fetched = Math.min(blocks, PREAD_BLOCKS * lookup.seeks);
    CachedFile.Sizes sizes = lookup.blocks.sizes();
    ReadCount count = lookup.count;
    count.add(Figure.FETCHES, fetched * missed);
    count.add(Figure.REMOTE_FETCHES, fetched * missed * remote);
    count.add(Figure.DRIVE_FETCHES, fetched * fromDrive);
    count.add(Figure.STREAMED_BYTES, (blocks - fetched) * missed * sizes.stored());
    count.add(Figure.STREAMED_DRIVE_BYTES, (blocks - fetched) * fromDrive * sizes.stored());
    count.add(Figure.DRIVE_BYTES, blocks * fromDrive * sizes.stored());
    count.add(Figure.REMOTE_BYTES, blocks * missed * remote * sizes.stored());
    count.add(Figure.HEAP_BYTES, onHeap || format == null ? blocks * missed * sizes.cached() : 0);
    if (format == null) {
      count.add(Figure.MISSED_META_BLOCKS, blocks * missed);
      return;
    }
    count.add(Figure.FILES, lookup.seeks);
    count.add(Figure.BLOCKS, blocks);
    count.add(Figure.MISSED_BLOCKS, blocks * missed);
    count.add(Figure.COLD_BLOCKS, lookup.blocks.isWarmingUp(residence) ? blocks * missed : 0);
    count.add(Figure.DRIVE_BLOCKS, blocks * fromDrive);
    // A seek decodes half of its block, on average.
    double raw = sizes.cached() / format.encodedRatio();
    count.add(
        Figure.CODEC_SECONDS,
        format.decompressSeconds(blocks * missed * raw)
            + format.decodeSeconds((blocks - lookup.seeks / 2) * raw));
  }
}
