package regionsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.scenario.Scenario;
import regionsim.scenarios.SettingsListing.Line;
import regionsim.settings.CompactionSettings;
import regionsim.settings.FlushSettings;
import regionsim.settings.Settings;
import regionsim.settings.SplitSettings;

class HbaseBlockTest extends ScenarioFixture {
  private static final String LEVELS =
      """
      duration: 1h
      hbase:
        hbase.hstore.blockingStoreFiles: 20
        hbase.hstore.blockingWaitTime: 20000
        hbase.regionserver.region.split.policy: org.apache.hadoop.hbase.regionserver.DisabledRegionSplitPolicy
      tables:
        t:
          rowkey: '{time}'
          hbase:
            hbase.hstore.blockingStoreFiles: 30
            hbase.hregion.memstore.flush.size: 64MB
            hbase.hstore.blockingWaitTime: 1s
          families:
            a: {hbase: {hbase.hstore.blockingStoreFiles: 40, hbase.hregion.memstore.flush.size: 1GB}}
            b:
      workloads: {w: {put: t, rate: 1/s, cells: {a: {size: 1}}}}
      """;

  @Test
  void aFamilyWinsOverItsTableAndThatOverTheSite() {
    Scenario scenario = read(LEVELS);

    assertThat(scenario.settings().get(CompactionSettings.BLOCKING_FILES)).isEqualTo(20);
    assertThat(scenario.settings().get(SplitSettings.POLICY))
        .isEqualTo("DisabledRegionSplitPolicy");
    assertThat(scenario.tables().get(0).families())
        .map(family -> family.settings().get(CompactionSettings.BLOCKING_FILES))
        .containsExactly(40, 30);
  }

  @Test
  void aKeyBelowTheLevelAtWhichHbaseReadsItIsIgnoredAloud() {
    LoadedScenario loaded = load(LEVELS);
    Settings family = loaded.scenario().tables().get(0).families().get(0).settings();

    assertThat(family.get(FlushSettings.BLOCKING_WAIT)).isEqualTo(20);
    assertThat(family.get(FlushSettings.FLUSH_SIZE)).isEqualTo(64L << 20);
    assertThat(loaded.warnings())
        .satisfiesExactly(
            warning -> assertThat(warning).contains("s.yaml:12: ").endsWith("read at site level"),
            warning ->
                assertThat(warning)
                    .contains("s.yaml:14: ")
                    .endsWith("read at site or table level"));
  }

  @Test
  void theListingGivesWhatEachLevelChangesAndWhy() {
    List<SettingsListing> listings = load(LEVELS, "hbase.hstore.flusher.count=3").settings();

    assertThat(listings)
        .map(SettingsListing::title)
        .containsExactly("site", "table t", "table t, family a");
    assertThat(listings.get(0).lines())
        .contains(
            new Line("hbase.hstore.flusher.count", "3", "--set hbase.hstore.flusher.count"),
            new Line("hbase.hstore.compaction.min", "3", "default"),
            new Line("hbase.regionserver.maxlogs", "102", "from a heap of 16GB"));
    assertThat(listings.get(1).lines())
        .containsExactly(
            new Line("hbase.hregion.memstore.flush.size", "64MB", folder + "/s.yaml:11"),
            new Line("hbase.hstore.blockingStoreFiles", "30", folder + "/s.yaml:10"),
            new Line(
                "hbase.increasing.policy.initial.size",
                "128MB",
                "from hbase.hregion.memstore.flush.size"),
            new Line(
                "hbase.hregion.percolumnfamilyflush.size.lower.bound",
                "32MB",
                "from the flush size and 2 families"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      hbase.regionserver.max.logs: 32 | did you mean 'hbase.regionserver.maxlogs'?
      hbase.hstore.blockingStorefiles: 32 | did you mean 'hbase.hstore.blockingStoreFiles'?
      hbase.offpeak.start.hours: 1 | did you mean 'hbase.offpeak.start.hour'?
      MEMSTORE_FLUSHSIZE: 1GB | did you mean 'hbase.hregion.memstore.flush.size'?
      hbase.client.meta.cache.period: 1 | HBase has no such key
      hregion: {max: {filesize: 1GB}} | in full on one line
      hbase.hregion.max.filesize: 10s | is not a size
      hbase.regionserver.region.split.policy: ConstantSizeSplitPolicy | did you mean 'ConstantSizeRegionSplitPolicy'?
      hbase.regionserver.global.memstore.size: 0.5 | hfile.block.cache.size (0.4)
      hbase.hregion.memstore.flush.size: 128KB | unless hbase.table.sanity.checks is false
      hbase.hregion.memstore.mslab.max.allocation: 4MB | hbase.hregion.memstore.mslab.chunksize (2MB)
      hbase.hstore.defaultengine.compactionpolicy.class: FIFOCompactionPolicy | has a ttl
      hbase.hstore.defaultengine.compactionpolicy.class: DateTieredCompactionPolicy | set only hbase.hstore.engine.class
      hbase.regionserver.thread.compaction.small: 0 | at least 1
      """)
  void whatHbaseWouldNotTakeIsAnError(String entry, String cause) {
    assertThat(error(SMALL + "hbase: {" + entry + "}")).startsWith("s.yaml:4: ").contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      hbase.regionserver.thread.split: 2 | a real key, but not modelled
      hbase.hstore.engine.class: StripeStoreEngine | not modelled; the run uses DefaultStoreEngine
      hbase.hregion.percolumnfamilyflush.size.lower.bound: 1MB | read at table level
      """)
  void whatTheRunLeavesOutIsNoted(String entry, String note) {
    assertThat(load(SMALL + "hbase: {" + entry + "}").notes())
        .singleElement()
        .asString()
        .contains(note);
  }

  @Test
  void aValueThatHbaseCorrectsIsPointedOut() {
    assertThat(load(SMALL, "hbase.regionserver.global.memstore.size=40").warnings())
        .singleElement()
        .asString()
        .contains("HBase uses 0.4 in place of 40");
  }

  @Test
  void tinySizesPassWithHbasesOwnSwitch() {
    assertThat(
            read(
                    SMALL,
                    "hbase.hregion.memstore.flush.size=128KB",
                    "hbase.table.sanity.checks=false")
                .settings()
                .get(FlushSettings.FLUSH_SIZE))
        .isEqualTo(128 << 10);
  }
}
