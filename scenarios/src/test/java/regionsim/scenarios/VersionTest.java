package regionsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import regionsim.settings.CompactionSettings;
import regionsim.settings.FlushSettings;
import regionsim.settings.HBaseVersion;
import regionsim.settings.SplitSettings;

class VersionTest extends ScenarioFixture {
  private static String of(String version, String rest) {
    return SMALL + "hbase_version: " + version + "\n" + rest;
  }

  @Test
  void theDefaultNeedsNoNote() {
    assertThat(read(SMALL).settings().version()).isEqualTo(HBaseVersion.V2_6);
    assertThat(load(of("2.6.4-hadoop3", "")).notes()).isEmpty();
  }

  @Test
  void theVersionReachesEveryFamilyAndSaysThatItWasOnlyRead() {
    LoadedScenario loaded = load(of("1.4.13-amzn-0", ""));

    assertThat(
            loaded
                .scenario()
                .tables()
                .get(0)
                .families()
                .get(0)
                .settings()
                .get(CompactionSettings.BLOCKING_FILES))
        .isEqualTo(10);
    assertThat(loaded.notes())
        .satisfiesExactly(
            note -> assertThat(note).contains("what a vendor has changed"),
            note -> assertThat(note).contains("source of 1.4.14", "not measured"));
  }

  @Test
  void aKeyThatTheVersionLacksIsIgnoredUntilTheUpgrade() {
    String yaml = of("2.1", "hbase: {hbase.hregion.split.overallfiles: true}");

    assertThat(read(yaml).settings().get(SplitSettings.OVERALL_FILES)).isFalse();
    assertThat(load(yaml).notes()).anyMatch(note -> note.contains("HBase 2.1 ignores this key"));
    assertThat(read(yaml, "hbase_version=2.5").settings().get(SplitSettings.OVERALL_FILES))
        .isTrue();
  }

  @Test
  void versionOneHasItsOwnNamesAndLevels() {
    String yaml =
        of(
            "1.2",
            """
        hbase:
          hbase.hregion.percolumnfamilyflush.size.lower.bound: 40MB
          hbase.regionserver.flush.policy: org.apache.hadoop.hbase.regionserver.FlushLargeStoresPolicy
          hbase.regionserver.thread.merge: 2
        """);

    assertThat(FlushSettings.familyLowerBound(read(yaml).tables().get(0).settings(), 2))
        .isEqualTo(40 << 20);
    assertThat(load(yaml).notes())
        .anyMatch(note -> note.contains("thread.merge: a real key, but not modelled"));
  }

  @Test
  void aDifferenceThatIsNotModelledIsNamedWhereItMatters() {
    String wide = "workloads.w.cells.cf.count=200";

    assertThat(load(of("2.2", ""), wide).notes())
        .anyMatch(note -> note.contains("10 puts at once"));
    assertThat(load(of("2.2", "")).notes()).hasSize(1);
    assertThat(load(of("2.5", ""), wide).notes()).hasSize(1);
  }

  @Test
  void whatAVersionLacksIsRefused() {
    assertThat(error(of("1.1", ""))).contains("s.yaml:4", "the nearest is 1.2");
    assertThat(error(of("1.2", "hbase: {hbase.hstore.engine.class: DateTieredStoreEngine}")))
        .contains("s.yaml:5", "HBase 1.2 has no DateTieredStoreEngine");
  }
}
