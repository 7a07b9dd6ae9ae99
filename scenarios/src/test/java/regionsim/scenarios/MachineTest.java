package regionsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.scenario.MachineMemory;

class MachineTest extends ScenarioFixture {
  private static final long GB = 1L << 30;
  private static final String BUCKET_CACHE =
      "hbase: {hbase.bucketcache.ioengine: %s, hbase.bucketcache.size: %s}\n";

  @Test
  void theDefaultMemoryLeavesTheSamePageCacheBesideAnyHeapAndBucketCache() {
    assertThat(read(SMALL).cluster().memory())
        .isEqualTo(new MachineMemory(48 * GB, 30 * GB, 30 * GB));
    assertThat(read(SMALL + BUCKET_CACHE.formatted("offheap", 8192)).cluster().memory())
        .isEqualTo(new MachineMemory(56 * GB, 30 * GB, 30 * GB));
  }

  @Test
  void onlyAnOffHeapBucketCacheTakesFromAStatedMemory() {
    String machine = SMALL + "cluster: {memory: 64GB}\n";
    assertThat(read(machine + BUCKET_CACHE.formatted("offheap", "8GB")).cluster().memory().free())
        .isEqualTo(38 * GB);
    assertThat(
            read(machine + BUCKET_CACHE.formatted("'file:/ssd/c'", "8GB"))
                .cluster()
                .memory()
                .free())
        .isEqualTo(46 * GB);
  }

  @Test
  void memoryThatCannotHoldWhatIsAskedIsRefused() {
    assertThat(error(SMALL + "cluster: {memory: 16GB}")).contains("s.yaml:4", "which take 16GB");
    assertThat(error(SMALL + "cluster: {page_cache: 31GB}")).contains("30GB", "raise memory");
    assertThat(error(SMALL + BUCKET_CACHE.formatted("offheap", 0.4))).contains("in megabytes");
    assertThat(error(SMALL + BUCKET_CACHE.formatted("heap", 1024))).contains("is not offheap");
  }

  @ParameterizedTest
  @ValueSource(strings = {"25Gbit/s", "25 Gb/s", "25Gbps", "25GbE", "25000Mbps"})
  void aLinkIsWrittenAsItIsSold(String speed) {
    assertThat(read(SMALL, "cluster.hardware.network=" + speed).cluster().hardware().network())
        .isEqualTo(25e9 / 8);
  }

  @Test
  void aLinkThatCouldBeInBitsOrBytesIsRefused() {
    assertThat(error(SMALL + "cluster: {hardware: {network: 10g}}")).contains("10Gbit/s");
  }
}
