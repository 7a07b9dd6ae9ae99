package regionsim.settings;

import static regionsim.settings.Level.SITE;
import static regionsim.settings.Level.TABLE;
import static regionsim.settings.Quantity.count;
import static regionsim.settings.Quantity.longMillis;
import static regionsim.settings.Quantity.millis;

/** The keys that govern clean-up, crash recovery, bulk loads and the normalizer. */
public final class MasterSettings {
  public static final Setting<Double> CLEANER_PERIOD =
      Setting.chore("hbase.master.cleaner.interval", 600);
  public static final Setting<Double> HFILE_TTL =
      Setting.of("hbase.master.hfilecleaner.ttl", SITE, longMillis(0), 300.0);
  public static final Setting<Double> WAL_TTL =
      Setting.of("hbase.master.logcleaner.ttl", SITE, longMillis(0), 600.0);
  public static final Setting<Double> JANITOR_PERIOD =
      Setting.chore("hbase.catalogjanitor.interval", 300);
  public static final Setting<Double> SESSION_TIMEOUT =
      Setting.of("zookeeper.session.timeout", SITE, millis(0.001), 90.0);
  public static final Setting<Integer> WAL_SPLITTERS =
      Setting.of("hbase.regionserver.wal.max.splitters", SITE, count(1, 1000), 2);
  public static final Setting<Integer> OPEN_THREADS =
      Setting.of("hbase.regionserver.executor.openregion.threads", SITE, count(1, 1000), 3);
  public static final Setting<Boolean> COMPACT_AFTER_BULK_LOAD =
      Setting.of("hbase.compaction.after.bulkload.enable", TABLE, Choice.BOOLEAN, true);
  public static final Setting<Boolean> BALANCE_BY_TABLE =
      Setting.of("hbase.master.loadbalance.bytable", SITE, Choice.BOOLEAN, false);

  /** At table level it stands for the attribute NORMALIZATION_ENABLED. */
  public static final Setting<Boolean> NORMALIZE =
      Setting.of("hbase.table.normalization.enabled", TABLE, Choice.BOOLEAN, false);

  public static final Setting<Double> NORMALIZER_PERIOD =
      Setting.chore("hbase.normalizer.period", 300);
  public static final Setting<Boolean> NORMALIZER_SPLITS =
      Setting.of("hbase.normalizer.split.enabled", TABLE, Choice.BOOLEAN, true);
  public static final Setting<Boolean> NORMALIZER_MERGES =
      Setting.of("hbase.normalizer.merge.enabled", TABLE, Choice.BOOLEAN, true);
  public static final Setting<Integer> MERGE_MIN_REGIONS =
      Setting.of("hbase.normalizer.merge.min.region.count", TABLE, count(1), 3);
  public static final Setting<Integer> MERGE_MIN_AGE_DAYS =
      Setting.of("hbase.normalizer.merge.min_region_age.days", TABLE, count(0), 3);
  public static final Setting<Integer> MERGE_MIN_SIZE_MB =
      Setting.of("hbase.normalizer.merge.min_region_size.mb", TABLE, count(0), 1);
  public static final Setting<Integer> MERGE_MAX_REGIONS =
      Setting.of(
          "hbase.normalizer.merge.merge_request_max_number_of_regions", TABLE, count(2), 100);

  private MasterSettings() {}
}
