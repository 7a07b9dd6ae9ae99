package regionsim.settings;

import static regionsim.settings.Level.FAMILY;
import static regionsim.settings.Level.SITE;
import static regionsim.settings.Quantity.NEVER;
import static regionsim.settings.Quantity.count;
import static regionsim.settings.Quantity.longMillis;
import static regionsim.settings.Quantity.number;
import static regionsim.settings.Quantity.size;
import static regionsim.settings.Quantity.throughput;

/** The keys that govern store files and compaction; HBase reads most in CompactionConfiguration. */
public final class CompactionSettings {
  public static final String EXPLORING = "ExploringCompactionPolicy";
  public static final String RATIO_BASED = "RatioBasedCompactionPolicy";
  public static final String FIFO = "FIFOCompactionPolicy";
  public static final String DATE_TIERED = "DateTieredCompactionPolicy";

  public static final Setting<Integer> BLOCKING_FILES =
      Setting.of("hbase.hstore.blockingStoreFiles", FAMILY, count(1), 16);

  /** The old name of {@link #MIN_FILES}, which wins over it from any level. */
  public static final Setting<Integer> THRESHOLD =
      Setting.of("hbase.hstore.compactionThreshold", FAMILY, count(0), 3);

  public static final Setting<Integer> MIN_FILES =
      Setting.following("hbase.hstore.compaction.min", count(0), THRESHOLD)
          .corrected(files -> Math.max(2, files));
  public static final Setting<Integer> MAX_FILES =
      Setting.of("hbase.hstore.compaction.max", FAMILY, count(1), 10);
  public static final Setting<Long> MIN_SIZE =
      Setting.of("hbase.hstore.compaction.min.size", FAMILY, size(0), 128L << 20);
  public static final Setting<Long> MAX_SIZE =
      Setting.of("hbase.hstore.compaction.max.size", FAMILY, size(0), Long.MAX_VALUE);

  /** HBase reads a float and compares in doubles, which decides ties. */
  public static final Setting<Double> RATIO =
      Setting.of("hbase.hstore.compaction.ratio", FAMILY, number(0, 1e9), 1.2)
          .corrected(CompactionSettings::asFloat);

  public static final Setting<Integer> OFF_PEAK_START =
      Setting.of("hbase.offpeak.start.hour", FAMILY, count(-1, 23), -1);
  public static final Setting<Integer> OFF_PEAK_END =
      Setting.of("hbase.offpeak.end.hour", FAMILY, count(-1, 23), -1);
  public static final Setting<Double> OFF_PEAK_RATIO =
      Setting.of("hbase.hstore.compaction.ratio.offpeak", FAMILY, number(0, 1e9), 5.0)
          .corrected(CompactionSettings::asFloat);
  public static final Setting<Long> OFF_PEAK_MAX_SIZE =
      Setting.following("hbase.hstore.compaction.max.size.offpeak", size(0), MAX_SIZE);

  /** Whether the store engine is the date-tiered one. */
  public static final Setting<Boolean> DATE_TIERED_ENGINE =
      Setting.of(
          "hbase.hstore.engine.class",
          FAMILY,
          Choice.of("DefaultStoreEngine", false)
              .or("DateTieredStoreEngine", true)
              .orNotModelled("CustomTieredStoreEngine", true)
              .orNotModelled("StripeStoreEngine", false),
          false);

  public static final Setting<String> POLICY =
      Setting.derived(
          "hbase.hstore.defaultengine.compactionpolicy.class",
          Choice.ofNames(EXPLORING, RATIO_BASED, FIFO, DATE_TIERED),
          DATE_TIERED_ENGINE,
          (dateTiered, settings) -> dateTiered ? DATE_TIERED : EXPLORING);

  /** The time between major compactions; zero for never. */
  public static final Setting<Double> MAJOR_PERIOD =
      Setting.of("hbase.hregion.majorcompaction", FAMILY, longMillis(-NEVER), 604_800.0)
          .corrected(period -> Math.max(0, period));

  public static final Setting<Double> MAJOR_JITTER =
      Setting.of("hbase.hregion.majorcompaction.jitter", FAMILY, number(0, 1), 0.5)
          .corrected(CompactionSettings::asFloat);
  public static final Setting<Boolean> ENABLED =
      Setting.of("hbase.regionserver.compaction.enabled", SITE, Choice.BOOLEAN, true);
  public static final Setting<Integer> SMALL_THREADS =
      Setting.of("hbase.regionserver.thread.compaction.small", SITE, count(1, 1000), 1);
  public static final Setting<Integer> LARGE_THREADS =
      Setting.of("hbase.regionserver.thread.compaction.large", SITE, count(0, 1000), 1)
          .corrected(threads -> Math.max(1, threads));
  public static final Setting<Long> THROTTLE_POINT =
      Setting.of("hbase.regionserver.thread.compaction.throttle", FAMILY, size(0), 2560L << 20);
  public static final Setting<Double> CHECK_PERIOD =
      Setting.chore("hbase.regionserver.compaction.check.period", FlushSettings.WAKE_FREQUENCY);
  public static final Setting<Integer> CHECK_MULTIPLIER =
      Setting.of(
              "hbase.server.compactchecker.interval.multiplier",
              FAMILY,
              count(Integer.MIN_VALUE),
              1000)
          .corrected(ticks -> ticks > 0 ? ticks : 1000);
  public static final Setting<Boolean> DELETE_EXPIRED =
      Setting.of("hbase.store.delete.expired.storefile", FAMILY, Choice.BOOLEAN, true);
  public static final Setting<Boolean> THROTTLED =
      Setting.of(
          "hbase.regionserver.throughput.controller",
          SITE,
          Choice.of("PressureAwareCompactionThroughputController", true)
              .or("NoLimitThroughputController", false)
              .or("NoLimitCompactionThroughputController", false),
          true);
  public static final Setting<Long> THROUGHPUT_LOWER =
      Setting.of("hbase.hstore.compaction.throughput.lower.bound", SITE, throughput(), 50L << 20);
  public static final Setting<Long> THROUGHPUT_HIGHER =
      Setting.of("hbase.hstore.compaction.throughput.higher.bound", SITE, throughput(), 100L << 20);
  public static final Setting<Long> OFF_PEAK_THROUGHPUT =
      Setting.of("hbase.hstore.compaction.throughput.offpeak", SITE, throughput(), Long.MAX_VALUE);
  public static final Setting<Double> TUNE_PERIOD =
      Setting.chore("hbase.hstore.compaction.throughput.tune.period", 60);
  public static final Setting<Long> CONTROL_INTERVAL =
      Setting.following(
          "hbase.hstore.compaction.throughput.control.check.interval", size(1), THROUGHPUT_LOWER);

  /** A compaction checks for a closing region after so many bytes or so long; zero is off. */
  public static final Setting<Long> CLOSE_CHECK_SIZE =
      Setting.of(
          "hbase.hstore.close.check.interval", FAMILY, size(0, Integer.MAX_VALUE), 10_000_000L);

  public static final Setting<Double> CLOSE_CHECK_TIME =
      Setting.of("hbase.hstore.close.check.time.interval", FAMILY, longMillis(0), 10.0);
  public static final Setting<Double> DISCHARGER_PERIOD =
      Setting.chore("hbase.hfile.compaction.discharger.interval", 120);
  public static final Setting<Double> BLOOM_ERROR_RATE =
      Setting.of("io.storefile.bloom.error.rate", FAMILY, number(1e-9, 0.99), 0.01);
  public static final Setting<Double> ENCODED_BLOCK_RATIO =
      Setting.of("hbase.writer.unified.encoded.blocksize.ratio", FAMILY, number(0, 1000), 0.0);

  private CompactionSettings() {}

  private static double asFloat(double value) {
    return (float) value;
  }
}
