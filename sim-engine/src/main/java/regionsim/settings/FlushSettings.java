package regionsim.settings;

import static regionsim.settings.Level.FAMILY;
import static regionsim.settings.Level.SITE;
import static regionsim.settings.Level.TABLE;
import static regionsim.settings.Quantity.NEVER;
import static regionsim.settings.Quantity.count;
import static regionsim.settings.Quantity.longCount;
import static regionsim.settings.Quantity.millis;
import static regionsim.settings.Quantity.number;
import static regionsim.settings.Quantity.size;
import static regionsim.settings.Quantity.throughput;
import static regionsim.settings.Quantity.time;

/** The keys that govern MemStores and flushes. */
public final class FlushSettings {
  public static final Setting<Long> FLUSH_SIZE =
      Setting.of("hbase.hregion.memstore.flush.size", TABLE, size(1L << 10, 1L << 40), 128L << 20);
  public static final Setting<Integer> BLOCK_MULTIPLIER =
      Setting.of("hbase.hregion.memstore.block.multiplier", TABLE, count(1, 1_000_000), 4);

  /** The old name of {@link #GLOBAL_SIZE}. */
  public static final Setting<Double> UPPER_LIMIT =
      Setting.of("hbase.regionserver.global.memstore.upperLimit", SITE, number(-1e6, 1e6), 0.4);

  public static final Setting<Double> GLOBAL_SIZE =
      Setting.following("hbase.regionserver.global.memstore.size", number(-1e6, 1e6), UPPER_LIMIT)
          .corrected(share -> share > 0 && share <= 0.8 ? share : 0.4);

  /** The old form of {@link #GLOBAL_LOWER_LIMIT}: a share of the heap, not of the upper limit. */
  public static final Setting<Double> LOWER_LIMIT =
      Setting.of("hbase.regionserver.global.memstore.lowerLimit", SITE, number(0.001, 1e6), 0.38);

  public static final Setting<Double> GLOBAL_LOWER_LIMIT =
      Setting.derived(
              "hbase.regionserver.global.memstore.size.lower.limit",
              number(0.001, 1e6),
              LOWER_LIMIT,
              (old, settings) ->
                  settings.isSet(LOWER_LIMIT) ? old / settings.get(GLOBAL_SIZE) : 0.95)
          .corrected(share -> Math.min(1, share));
  public static final Setting<Boolean> MSLAB =
      Setting.of("hbase.hregion.memstore.mslab.enabled", FAMILY, Choice.BOOLEAN, true);
  public static final Setting<Long> MSLAB_MAX_ALLOCATION =
      Setting.of(
          "hbase.hregion.memstore.mslab.max.allocation",
          FAMILY,
          size(0, Integer.MAX_VALUE),
          256L << 10);
  public static final Setting<Integer> FLUSHERS =
      Setting.of("hbase.hstore.flusher.count", SITE, count(0, 1000), 2)
          .corrected(threads -> Math.max(1, threads));
  public static final Setting<Integer> MANUAL_FLUSHERS =
      Setting.of("hbase.regionserver.executor.flush.operations.threads", SITE, count(1, 1000), 3);
  public static final Setting<Double> WAKE_FREQUENCY =
      Setting.of("hbase.server.thread.wakefrequency", SITE, millis(0.001), 10.0);
  public static final Setting<Double> CHECK_PERIOD =
      Setting.chore("hbase.regionserver.flush.check.period", WAKE_FREQUENCY);

  /** The age of an edit that brings a periodic flush; zero for never. */
  public static final Setting<Double> PERIODIC_INTERVAL =
      Setting.of("hbase.regionserver.optionalcacheflushinterval", TABLE, millis(-NEVER), 3600.0)
          .corrected(age -> Math.max(0, age));

  public static final Setting<Double> PERIODIC_DELAY_RANGE =
      Setting.of(
          "hbase.regionserver.periodicmemstoreflusher.rangeofdelayseconds",
          SITE,
          time("s", 1, Integer.MAX_VALUE),
          300.0);
  public static final Setting<Long> PER_CHANGES =
      Setting.of(
          "hbase.regionserver.flush.per.changes", TABLE, longCount(1, 1_000_000_000), 30_000_000L);
  public static final Setting<Long> PRECLOSE_SIZE =
      Setting.of("hbase.hregion.preclose.flush.size", TABLE, size(0), 5L << 20);
  public static final Setting<FlushPolicy> POLICY =
      Setting.of(
          "hbase.regionserver.flush.policy",
          TABLE,
          Choice.of("FlushAllLargeStoresPolicy", FlushPolicy.ALL_LARGE_STORES)
              .or("FlushLargeStoresPolicy", FlushPolicy.ALL_LARGE_STORES)
              .or("FlushAllStoresPolicy", FlushPolicy.ALL_STORES)
              .orNotModelled("FlushNonSloppyStoresFirstPolicy", FlushPolicy.ALL_LARGE_STORES),
          FlushPolicy.ALL_LARGE_STORES);
  public static final Setting<Long> FAMILY_LOWER_BOUND_MIN =
      Setting.of(
          "hbase.hregion.percolumnfamilyflush.size.lower.bound.min", TABLE, size(0), 16L << 20);

  /** Its default depends on the table: see {@link #familyLowerBound}. */
  public static final Setting<Long> FAMILY_LOWER_BOUND =
      Setting.of("hbase.hregion.percolumnfamilyflush.size.lower.bound", TABLE, size(0), 0L);

  public static final Setting<Double> BLOCKING_WAIT =
      Setting.of("hbase.hstore.blockingWaitTime", SITE, millis(0), 90.0);
  public static final Setting<Boolean> THROTTLED =
      Setting.of(
          "hbase.regionserver.flush.throughput.controller",
          SITE,
          Choice.of("NoLimitThroughputController", false)
              .or("PressureAwareFlushThroughputController", true),
          false);
  public static final Setting<Long> THROUGHPUT_LOWER =
      Setting.of("hbase.hstore.flush.throughput.lower.bound", SITE, throughput(), 100L << 20);
  public static final Setting<Long> THROUGHPUT_UPPER =
      Setting.of("hbase.hstore.flush.throughput.upper.bound", SITE, throughput(), 200L << 20);
  public static final Setting<Double> TUNE_PERIOD =
      Setting.chore("hbase.hstore.flush.throughput.tune.period", 20);
  public static final Setting<Long> CONTROL_INTERVAL =
      Setting.of("hbase.hstore.flush.throughput.control.check.interval", SITE, size(1), 10L << 20);

  /** Which stores a flush takes. */
  public enum FlushPolicy {
    ALL_LARGE_STORES,
    ALL_STORES
  }

  private FlushSettings() {}

  /** The heap size above which a flush takes a store, in a table of so many families. */
  public static long familyLowerBound(Settings table, int families) {
    return table.isSet(FAMILY_LOWER_BOUND) || !table.knows(FAMILY_LOWER_BOUND_MIN)
        ? table.get(FAMILY_LOWER_BOUND)
        : Math.max(table.get(FLUSH_SIZE) / families, table.get(FAMILY_LOWER_BOUND_MIN));
  }
}
