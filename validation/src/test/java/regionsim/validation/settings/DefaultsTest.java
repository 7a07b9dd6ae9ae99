package regionsim.validation.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static regionsim.settings.Settings.DEFAULTS;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.client.RegionInfoBuilder;
import org.apache.hadoop.hbase.io.util.MemorySizeUtil;
import org.apache.hadoop.hbase.master.HMaster;
import org.apache.hadoop.hbase.master.MasterServices;
import org.apache.hadoop.hbase.master.balancer.StochasticLoadBalancer;
import org.apache.hadoop.hbase.master.cleaner.TimeToLiveHFileCleaner;
import org.apache.hadoop.hbase.master.janitor.CatalogJanitor;
import org.apache.hadoop.hbase.procedure2.RemoteProcedureDispatcher;
import org.apache.hadoop.hbase.regionserver.CompactSplit;
import org.apache.hadoop.hbase.regionserver.HRegion;
import org.apache.hadoop.hbase.regionserver.StoreConfigInformation;
import org.apache.hadoop.hbase.regionserver.compactions.CloseChecker;
import org.apache.hadoop.hbase.regionserver.compactions.CompactionConfiguration;
import org.apache.hadoop.hbase.regionserver.compactions.ExponentialCompactionWindowFactory;
import org.apache.hadoop.hbase.regionserver.throttle.CompactionThroughputControllerFactory;
import org.apache.hadoop.hbase.regionserver.throttle.FlushThroughputControllerFactory;
import org.apache.hadoop.hbase.regionserver.throttle.PressureAwareCompactionThroughputController;
import org.apache.hadoop.hbase.regionserver.throttle.PressureAwareFlushThroughputController;
import org.apache.hadoop.hbase.util.BloomFilterFactory;
import org.apache.hadoop.hbase.util.TableDescriptorChecker;
import org.junit.jupiter.api.Test;
import regionsim.settings.BalancerSettings;
import regionsim.settings.CompactionSettings;
import regionsim.settings.FlushSettings;
import regionsim.settings.MasterSettings;
import regionsim.settings.ModelledKeys;
import regionsim.settings.ReadSettings;
import regionsim.settings.Setting;
import regionsim.settings.Settings;
import regionsim.settings.SplitSettings;
import regionsim.settings.StartupChecks;

/** Holds the settings' defaults, old names and corrections against HBase's own classes. */
class DefaultsTest {
  /** Keeps each default that HBase's code asks for as the key's value. */
  private static final class Recording extends Configuration {
    Recording() {
      super(HBaseConfiguration.create());
    }

    @Override
    public int getInt(String key, int fallback) {
      setIfUnset(key, Integer.toString(fallback));
      return super.getInt(key, fallback);
    }

    @Override
    public long getLong(String key, long fallback) {
      setIfUnset(key, Long.toString(fallback));
      return super.getLong(key, fallback);
    }

    @Override
    public boolean getBoolean(String key, boolean fallback) {
      setIfUnset(key, Boolean.toString(fallback));
      return super.getBoolean(key, fallback);
    }

    @Override
    public float getFloat(String key, float fallback) {
      setIfUnset(key, Float.toString(fallback));
      return super.getFloat(key, fallback);
    }
  }

  @Test
  void defaultsAreThoseOfTheXmlOrElseOfTheCode() throws Exception {
    Configuration hbase = new Recording();
    new PressureAwareCompactionThroughputController().setConf(hbase);
    new PressureAwareFlushThroughputController().setConf(hbase);
    new CloseChecker(hbase, 0);
    StochasticLoadBalancer balancer = new StochasticLoadBalancer();
    balancer.setMasterServices(stub(MasterServices.class, "getConfiguration", hbase));
    balancer.onConfigurationChange(hbase);
    new ExponentialCompactionWindowFactory(compaction(hbase));
    BloomFilterFactory.getErrorRate(hbase);
    MemorySizeUtil.getGlobalMemStoreHeapPercent(hbase, false);
    Map.<Setting<?>, Object>of(
            BalancerSettings.PERIOD,
            HConstants.DEFAULT_HBASE_BALANCER_PERIOD,
            CompactionSettings.SMALL_THREADS,
            CompactSplit.SMALL_COMPACTION_THREADS_DEFAULT,
            CompactionSettings.LARGE_THREADS,
            CompactSplit.LARGE_COMPACTION_THREADS_DEFAULT,
            CompactionSettings.THROTTLED,
            CompactionThroughputControllerFactory.getThroughputControllerClass(hbase).getName(),
            FlushSettings.THROTTLED,
            FlushThroughputControllerFactory.getThroughputControllerClass(hbase).getName(),
            FlushSettings.PER_CHANGES,
            HRegion.DEFAULT_FLUSH_PER_CHANGES,
            FlushSettings.GLOBAL_LOWER_LIMIT,
            MemorySizeUtil.getGlobalMemStoreHeapLowerMark(hbase, true),
            SplitSettings.DISPATCH_DELAY,
            dispatchDelay())
        .forEach((setting, value) -> hbase.setIfUnset(setting.key(), value.toString()));
    Map.<Setting<?>, Object>of(
            MasterSettings.CLEANER_PERIOD, HMaster.DEFAULT_HBASE_MASTER_CLEANER_INTERVAL,
            MasterSettings.HFILE_TTL, TimeToLiveHFileCleaner.DEFAULT_TTL,
            MasterSettings.JANITOR_PERIOD, CatalogJanitor.DEFAULT_HBASE_CATALOGJANITOR_INTERVAL,
            MasterSettings.WAL_SPLITTERS, HConstants.DEFAULT_HBASE_SPLIT_WAL_MAX_SPLITTER,
            StartupChecks.TABLE_SANITY, TableDescriptorChecker.DEFAULT_TABLE_SANITY_CHECKS)
        .forEach((setting, value) -> hbase.setIfUnset(setting.key(), value.toString()));

    List<Setting<?>> known =
        ModelledKeys.all().stream().filter(s -> hbase.get(s.key()) != null).toList();

    assertThat(known).hasSizeGreaterThan(90);
    for (Setting<?> setting : known) {
      assertThat(DEFAULTS.print(setting))
          .as(setting.key())
          .isEqualTo(with(DEFAULTS, setting, hbase.get(setting.key())).print(setting));
    }
  }

  private static Object dispatchDelay() throws ReflectiveOperationException {
    var field = RemoteProcedureDispatcher.class.getDeclaredField("DEFAULT_DISPATCH_DELAY");
    field.setAccessible(true);
    return field.get(null);
  }

  @Test
  void oldNamesAndValuesOutOfRangeMeanWhatTheyMeanToHbase() throws Exception {
    SplittableRandom random = new SplittableRandom(1);
    Configuration defaults = HBaseConfiguration.create();
    for (int trial = 0; trial < 300; trial++) {
      Configuration hbase = new Configuration(defaults);
      Settings ours = DEFAULTS;
      for (Setting<?> setting :
          List.of(
              FlushSettings.GLOBAL_SIZE,
              FlushSettings.UPPER_LIMIT,
              FlushSettings.GLOBAL_LOWER_LIMIT,
              FlushSettings.LOWER_LIMIT,
              ReadSettings.BLOCK_CACHE,
              CompactionSettings.RATIO,
              CompactionSettings.MIN_FILES,
              CompactionSettings.THRESHOLD)) {
        if (random.nextBoolean()) {
          boolean isCount = DEFAULTS.get(setting) instanceof Integer;
          int most = setting == ReadSettings.BLOCK_CACHE ? 60 : 120;
          String text = isCount ? "" + random.nextInt(8) : "" + random.nextInt(1, most) / 100.0;
          hbase.set(setting.key(), text);
          ours = with(ours, setting, text);
        }
      }

      assertThat(ours.get(FlushSettings.GLOBAL_SIZE))
          .isCloseTo(MemorySizeUtil.getGlobalMemStoreHeapPercent(hbase, false), within(1e-6));
      assertThat(ours.get(FlushSettings.GLOBAL_LOWER_LIMIT))
          .isCloseTo(MemorySizeUtil.getGlobalMemStoreHeapLowerMark(hbase, true), within(1e-6));
      assertThat(ours.get(CompactionSettings.MIN_FILES))
          .isEqualTo(compaction(hbase).getMinFilesToCompact());
      assertThat(ours.get(CompactionSettings.RATIO))
          .isEqualTo(compaction(hbase).getCompactionRatio());
      assertThat(StartupChecks.refusals(ours).isEmpty()).isEqualTo(starts(hbase));
    }
  }

  @Test
  void everyClassNameIsOneOfHbases() {
    List<String> classes =
        ModelledKeys.all().stream()
            .flatMap(s -> s.type().names().stream())
            .filter(name -> name.matches(".*(Policy|Controller|Engine)"))
            // Only HBase 1.2 has a class of this name.
            .filter(name -> !name.equals("NoLimitCompactionThroughputController"))
            .toList();

    assertThat(classes)
        .isNotEmpty()
        .allMatch(
            name ->
                Stream.of("", "compactions/", "throttle/")
                    .anyMatch(
                        folder -> HRegion.class.getResource(folder + name + ".class") != null));
  }

  private static <T> Settings with(Settings settings, Setting<T> setting, String text) {
    return settings.with(setting, setting.type().parse(text));
  }

  private static boolean starts(Configuration hbase) {
    try {
      MemorySizeUtil.validateRegionServerHeapMemoryAllocation(hbase);
      return true;
    } catch (RuntimeException refused) {
      return false;
    }
  }

  /** An object that answers one method; the others give null or zero. */
  private static <T> T stub(Class<T> type, String answered, Object answer) {
    InvocationHandler handler =
        (proxy, method, args) ->
            method.getName().equals(answered)
                ? answer
                : method.getReturnType() == long.class ? (Object) 0L : null;
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private static CompactionConfiguration compaction(Configuration hbase) throws Exception {
    Class<StoreConfigInformation> type = StoreConfigInformation.class;
    Object store = stub(type, "getRegionInfo", RegionInfoBuilder.FIRST_META_REGIONINFO);
    Constructor<CompactionConfiguration> constructor =
        CompactionConfiguration.class.getDeclaredConstructor(Configuration.class, type);
    constructor.setAccessible(true);
    return constructor.newInstance(hbase, store);
  }
}
