package org.apache.hadoop.hbase.regionserver;

import static regionsim.settings.CompactionSettings.BLOCKING_FILES;
import static regionsim.settings.CompactionSettings.MAJOR_JITTER;
import static regionsim.settings.CompactionSettings.MAJOR_PERIOD;
import static regionsim.settings.CompactionSettings.MAX_FILES;
import static regionsim.settings.CompactionSettings.MAX_SIZE;
import static regionsim.settings.CompactionSettings.MIN_FILES;
import static regionsim.settings.CompactionSettings.MIN_SIZE;
import static regionsim.settings.CompactionSettings.OFF_PEAK_MAX_SIZE;
import static regionsim.settings.CompactionSettings.OFF_PEAK_RATIO;
import static regionsim.settings.CompactionSettings.RATIO;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.client.RegionInfoBuilder;
import org.apache.hadoop.hbase.regionserver.compactions.RatioBasedCompactionPolicy;
import regionsim.policy.StoreState;
import regionsim.settings.DateTieredSettings;
import regionsim.settings.Quantity;

/** A family with random settings, and random stores of it. Round sizes and times bring on ties. */
final class RandomFamily implements StoreConfigInformation {
  private static final long MB = 1 << 20;
  private static final long HOUR = 3_600_000;

  final BothSettings settings = new BothSettings();

  private final SplittableRandom random;
  private final long ttl;
  private final long earliestNow;

  RandomFamily(SplittableRandom random) {
    this.random = random;
    ttl = random.nextBoolean() ? Long.MAX_VALUE : random.nextInt(1, 300) * HOUR;
    settings.maybe(random, BLOCKING_FILES, random.nextInt(1, 25));
    settings.maybe(random, MIN_FILES, random.nextInt(7));
    settings.maybe(random, MAX_FILES, random.nextInt(1, 15));
    settings.maybe(random, MIN_SIZE, random.nextInt(30) * 10 * MB);
    settings.maybe(random, MAX_SIZE, random.nextInt(300) * 10 * MB);
    settings.maybe(random, OFF_PEAK_MAX_SIZE, random.nextInt(600) * 10 * MB);
    settings.maybe(random, RATIO, random.nextInt(25) / 10.0);
    settings.maybe(random, OFF_PEAK_RATIO, random.nextInt(70) / 10.0);
    settings.maybe(random, MAJOR_PERIOD, random.nextInt(20) * 12 * HOUR);
    settings.maybe(random, MAJOR_JITTER, random.nextInt(8) / 10.0);
    settings.maybe(random, DateTieredSettings.BASE_WINDOW, random.nextInt(1, 25) * HOUR);
    settings.maybe(random, DateTieredSettings.WINDOWS_PER_TIER, random.nextInt(1, 6));
    settings.maybe(random, DateTieredSettings.MAX_AGE, random.nextInt(300) * HOUR);
    settings.maybe(random, DateTieredSettings.MAX_TIER_AGE, random.nextInt(300) * HOUR);
    settings.maybe(random, DateTieredSettings.SINGLE_OUTPUT, random.nextBoolean());
    boolean ratioBased = random.nextInt(3) == 0;
    if (ratioBased) {
      settings.set(DateTieredSettings.WINDOW_POLICY, RatioBasedCompactionPolicy.class.getName());
    }
    // HBase's RatioBased fails on a minimum of one file.
    settings.maybe(
        random, DateTieredSettings.INCOMING_MIN_FILES, random.nextInt(ratioBased ? 2 : 1, 7));
    // For an empty file HBase lists every window since 1970, which is quick only if they widen.
    boolean widen =
        settings.ours.get(DateTieredSettings.MAX_TIER_AGE) == Quantity.NEVER
            && settings.ours.get(DateTieredSettings.WINDOWS_PER_TIER) > 1;
    earliestNow = (widen ? 500_000 : 1_000) * HOUR;
  }

  double ttlSeconds() {
    return ttl == Long.MAX_VALUE ? Double.POSITIVE_INFINITY : ttl / 1000.0;
  }

  StoreState<FakeFile> store() {
    long now = earliestNow + hours(500);
    List<FakeFile> files = new ArrayList<>();
    int count = random.nextInt(random.nextBoolean() ? 6 : 24);
    int step = 1 << random.nextInt(6);
    boolean afterMajor = random.nextInt(6) == 0;
    double references = random.nextInt(8) == 0 ? 0.3 : 0;
    double compacting = random.nextInt(4) == 0 ? 0.2 : 0;
    long time = now - (random.nextBoolean() ? 0 : hours(200));
    for (int i = 0; i < count; i++) {
      FakeFile file = new FakeFile(Long.toHexString(random.nextLong()));
      file.length = random.nextInt(1, 2 << random.nextInt(8)) * 10 * MB + noise();
      file.modified = time;
      file.maxTimestamp = time - (random.nextInt(10) == 0 ? hours(30) : 0);
      file.minTimestamp = file.maxTimestamp - (afterMajor ? noise() : hours(step));
      file.majorResult = afterMajor || random.nextInt(5) == 0;
      file.reference = random.nextDouble() < references;
      file.compacting = random.nextDouble() < compacting;
      if (random.nextInt(100) == 0) {
        file.makeEmpty();
      }
      files.add(0, file);
      time -= hours(step);
    }
    int busy = (int) files.stream().filter(FakeFile::isCompacting).count();
    return new StoreState<>(files, busy, random.nextInt(6) == 0, now);
  }

  private long hours(int most) {
    return random.nextInt(most + 1) * HOUR + noise();
  }

  private int noise() {
    return random.nextInt(4) / 3;
  }

  @Override
  public long getMemStoreFlushSize() {
    return 128 * MB;
  }

  @Override
  public long getStoreFileTtl() {
    return ttl;
  }

  @Override
  public long getCompactionCheckMultiplier() {
    return 1;
  }

  @Override
  public long getBlockingFileCount() {
    return settings.ours.get(BLOCKING_FILES);
  }

  @Override
  public RegionInfo getRegionInfo() {
    return RegionInfoBuilder.FIRST_META_REGIONINFO;
  }

  @Override
  public String getColumnFamilyName() {
    return "f";
  }
}
