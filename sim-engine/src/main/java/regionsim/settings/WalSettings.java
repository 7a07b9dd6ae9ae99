package regionsim.settings;

import static regionsim.settings.Level.SITE;
import static regionsim.settings.Quantity.count;
import static regionsim.settings.Quantity.longMillis;
import static regionsim.settings.Quantity.number;
import static regionsim.settings.Quantity.size;

/** The keys of the write-ahead log, which HBase reads in {@code AbstractFSWAL} and its roller. */
public final class WalSettings {
  /** HBase's default is twice the file system's block, which is 128MB on a default HDFS. */
  public static final Setting<Long> BLOCK_SIZE =
      Setting.of("hbase.regionserver.hlog.blocksize", SITE, size(1L << 10, 1L << 40), 256L << 20);

  public static final Setting<Double> ROLL_MULTIPLIER =
      Setting.of("hbase.regionserver.logroll.multiplier", SITE, number(0.001, 1000), 0.5);
  public static final Setting<Double> ROLL_PERIOD =
      Setting.of("hbase.regionserver.logroll.period", SITE, longMillis(0.001), 3600.0);

  /** Its default depends on the heap: see {@link #maxLogs}. */
  public static final Setting<Integer> MAX_LOGS =
      Setting.of("hbase.regionserver.maxlogs", SITE, count(1), 32);

  /** It holds for writes that name no durability of their own. */
  public static final Setting<Boolean> HSYNC =
      Setting.of("hbase.wal.hsync", SITE, Choice.BOOLEAN, false);

  private WalSettings() {}

  /** Unless set, as many logs as hold twice the global MemStore limit, and at least 32. */
  public static int maxLogs(Settings site, long heap) {
    if (site.isSet(MAX_LOGS)) {
      return site.get(MAX_LOGS);
    }
    long memStore = (long) (heap * site.get(FlushSettings.GLOBAL_SIZE));
    long rollSize = (long) (site.get(BLOCK_SIZE) * site.get(ROLL_MULTIPLIER));
    // HBase 1 rounds to the nearest count, and later versions round down.
    long half = site.version().isBefore(HBaseVersion.V2_0) ? rollSize / 2 : 0;
    return (int)
        Math.max(site.get(MAX_LOGS), Math.min(Integer.MAX_VALUE, (2 * memStore + half) / rollSize));
  }
}
