package org.apache.hadoop.hbase.regionserver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.RegionInfoBuilder;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.util.EnvironmentEdgeManager;
import org.apache.hadoop.hbase.util.ManualEnvironmentEdge;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import regionsim.keys.RowKey;
import regionsim.policy.BusyRegion;
import regionsim.policy.Policies;
import regionsim.settings.FlushSettings;
import regionsim.settings.Setting;
import regionsim.settings.SplitSettings;

/** The split policies against HBase's own, over a region that reports what a test tells it to. */
class SplitOracleTest {
  private static final TableName NAME = TableName.valueOf("t");
  private static final long MB = 1 << 20;

  private final SplittableRandom random = new SplittableRandom(1);
  private TableDescriptor table =
      TableDescriptorBuilder.newBuilder(NAME)
          .setColumnFamily(ColumnFamilyDescriptorBuilder.of("f"))
          .build();
  private HRegion region;
  private HStore store;
  private int regions = 1;
  private long size = 1;
  private long refused;
  private long written;
  private byte[] middle;

  @BeforeEach
  void makeARegion(@TempDir Path folder) throws IOException {
    Configuration conf = new BothSettings().hbase;
    conf.setBoolean(FlushSettings.MSLAB.key(), false);
    region = new FakeRegion(new org.apache.hadoop.fs.Path(folder.toUri()), conf);
    store =
        new HStore(region, table.getColumnFamilies()[0], conf, false) {
          @Override
          public long getSize() {
            return size;
          }

          @Override
          public Optional<byte[]> getSplitPoint() {
            return Optional.of(middle);
          }
        };
  }

  @AfterEach
  void restoreTheClock() {
    EnvironmentEdgeManager.reset();
  }

  @Test
  void aRegionSplitsOneByteAboveTheThreshold() throws IOException {
    for (int trial = 0; trial < 1000; trial++) {
      BothSettings settings = withAnyPolicy();
      settings.maybe(random, FlushSettings.FLUSH_SIZE, random.nextInt(1, 512) * MB);
      settings.maybe(random, SplitSettings.MAX_FILE_SIZE, random.nextLong(2, 1 << 20) * MB);
      settings.maybe(random, SplitSettings.INITIAL_SIZE, random.nextLong(1, 1000 * MB));
      settings.maybe(random, SplitSettings.JITTER, random.nextInt(10) / 10.0);
      RegionSplitPolicy hbase = policy(settings);
      double max = settings.ours.get(SplitSettings.MAX_FILE_SIZE);
      double drawn =
          hbase instanceof ConstantSizeRegionSplitPolicy sized
              ? sized.getDesiredMaxFileSize()
              : max;
      assertThat(drawn).isCloseTo(max, within(max * settings.ours.get(SplitSettings.JITTER) / 2));
      for (int count : new int[] {0, 1, 2, 3, 4, random.nextInt(100), 100, 101}) {
        regions = count;
        double threshold = Policies.split(settings.ours).threshold(drawn, count);
        for (int above = 0; above <= 1; above++) {
          size = (long) Math.min(threshold, 1e15) + above;
          assertThat(hbase.shouldSplit())
              .as("%s, %d regions, %d bytes", settings.given(), count, size)
              .isEqualTo(size > threshold);
        }
      }
    }
  }

  @Test
  void pointsAreCutAsHbaseCutsThem() throws IOException {
    for (int trial = 0; trial < 1000; trial++) {
      BothSettings settings = withAnyPolicy();
      settings.maybe(random, SplitSettings.OLD_PREFIX_LENGTH, random.nextInt(6));
      settings.maybe(random, SplitSettings.POLICY_PREFIX_LENGTH, random.nextInt(6));
      settings.maybe(random, SplitSettings.POLICY_DELIMITER, word(2));
      settings.maybe(random, SplitSettings.RESTRICTION, anyName(SplitSettings.RESTRICTION));
      settings.maybe(random, SplitSettings.PREFIX_LENGTH, random.nextInt(6));
      settings.maybe(random, SplitSettings.DELIMITER, word(2));
      RegionSplitPolicy hbase = policy(settings);
      RegionSplitRestriction restriction = RegionSplitRestriction.create(table, settings.hbase);
      for (int i = 0; i < 20; i++) {
        RowKey key = RowKey.utf8(word(8));
        middle = key.toBytes();
        assertThat(Policies.policyRestriction(settings.ours).cut(key))
            .as("%s, %s", settings.given(), key)
            .isEqualTo(RowKey.of(hbase.getSplitPoint()));
        assertThat(Policies.restriction(settings.ours).cut(key))
            .as("%s, %s", settings.given(), key)
            .isEqualTo(RowKey.of(restriction.getRestrictedSplitPoint(middle)));
      }
    }
  }

  @Test
  void aRegionIsBusyWhenHbaseFindsItSo() throws IOException {
    ManualEnvironmentEdge clock = new ManualEnvironmentEdge();
    EnvironmentEdgeManager.injectEdge(clock);
    int busy = 0;
    for (int trial = 0; trial < 500; trial++) {
      BothSettings settings = new BothSettings();
      settings.set(SplitSettings.POLICY, BusyRegionSplitPolicy.class.getName());
      settings.maybe(random, SplitSettings.BUSY_BLOCKED, random.nextInt(12) / 10.0);
      settings.maybe(random, SplitSettings.BUSY_MIN_AGE, random.nextInt(20) * 60_000);
      settings.maybe(random, SplitSettings.BUSY_WINDOW, random.nextInt(10) * 60_000);
      long seconds = 0;
      clock.setValue(0);
      RegionSplitPolicy hbase = policy(settings);
      BusyRegion ours = new BusyRegion(settings.ours, new BusyRegion.Counts(0, refused, written));
      for (int i = 0; i < 40; i++) {
        seconds += random.nextInt(8) * 30;
        refused += random.nextBoolean() ? 0 : random.nextInt(1_000_000);
        written += random.nextInt(8) == 0 ? 0 : random.nextInt(2_000_000);
        clock.setValue(seconds * 1000);
        boolean splits = ours.check(new BusyRegion.Counts(seconds, refused, written));
        assertThat(splits)
            .as("%s at %d s", settings.given(), seconds)
            .isEqualTo(hbase.shouldSplit());
        busy += splits ? 1 : 0;
      }
    }
    assertThat(busy).isBetween(2_000, 18_000);
  }

  private BothSettings withAnyPolicy() {
    BothSettings settings = new BothSettings();
    settings.maybe(
        random,
        SplitSettings.POLICY,
        HRegion.class.getPackageName() + "." + anyName(SplitSettings.POLICY));
    return settings;
  }

  private String anyName(Setting<?> setting) {
    List<String> names = setting.type().names();
    return names.get(random.nextInt(names.size()));
  }

  private String word(int longest) {
    return random
        .ints(random.nextInt(longest) + 1, 0, 4)
        .mapToObj(i -> "ab_é".substring(i, i + 1))
        .collect(Collectors.joining());
  }

  private RegionSplitPolicy policy(BothSettings settings) throws IOException {
    TableDescriptorBuilder builder = TableDescriptorBuilder.newBuilder(NAME);
    settings.given().forEach(builder::setValue);
    table = builder.build();
    return RegionSplitPolicy.create(region, settings.hbase);
  }

  private final class FakeRegion extends HRegion {
    private final RegionServerServices server =
        (RegionServerServices)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {RegionServerServices.class},
                (proxy, getRegions, arguments) -> Collections.nCopies(regions, this));

    FakeRegion(org.apache.hadoop.fs.Path folder, Configuration conf) throws IOException {
      super(
          new HRegionFileSystem(
              conf, FileSystem.getLocal(conf), folder, RegionInfoBuilder.newBuilder(NAME).build()),
          null,
          conf,
          table,
          null);
    }

    @Override
    public TableDescriptor getTableDescriptor() {
      return table;
    }

    @Override
    public List<HStore> getStores() {
      return List.of(store);
    }

    @Override
    public RegionServerServices getRegionServerServices() {
      return store == null ? null : server;
    }

    @Override
    public long getBlockedRequestsCount() {
      return refused;
    }

    @Override
    public long getWriteRequestsCount() {
      return written;
    }
  }
}
