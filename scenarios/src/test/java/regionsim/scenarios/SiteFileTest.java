package regionsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.settings.CompactionSettings;
import regionsim.settings.FlushSettings;
import regionsim.settings.RpcSettings;
import regionsim.settings.Settings;
import regionsim.settings.SplitSettings;
import regionsim.settings.WalSettings;

class SiteFileTest extends ScenarioFixture {
  private static final String SAMPLE =
      "hbase_site=" + Path.of("src/test/resources/site/hbase-site.xml").toAbsolutePath();
  private static final String WITH_SITE = SMALL + "hbase_site: site.xml\n";

  private static String site(String body) {
    return "<configuration xmlns:xi='http://www.w3.org/2001/XInclude'>\n"
        + body
        + "\n</configuration>";
  }

  private static String property(String key, String value) {
    return "<property><name>" + key + "</name><value>" + value + "</value></property>";
  }

  @Test
  void aFileEditedForYearsReadsAsHbaseReadsIt() {
    Settings site = read(SMALL, SAMPLE).settings();

    assertThat(site.get(FlushSettings.FLUSH_SIZE)).isEqualTo(268_435_456);
    assertThat(site.get(FlushSettings.BLOCK_MULTIPLIER)).isEqualTo(6);
    assertThat(site.get(SplitSettings.MAX_FILE_SIZE)).isEqualTo(21_474_836_480L);
    assertThat(site.get(RpcSettings.HANDLERS)).isEqualTo(120);
    assertThat(site.get(FlushSettings.FLUSHERS)).isEqualTo(4);
    assertThat(site.get(FlushSettings.GLOBAL_SIZE)).isEqualTo(0.45);
    assertThat(site.get(FlushSettings.GLOBAL_LOWER_LIMIT)).isCloseTo(0.8, within(1e-9));
    assertThat(site.get(CompactionSettings.MIN_FILES)).isEqualTo(5);
    assertThat(site.get(FlushSettings.BLOCKING_WAIT)).isEqualTo(90);
    assertThat(site.get(CompactionSettings.MAJOR_PERIOD)).isZero();
    assertThat(site.get(CompactionSettings.BLOCKING_FILES)).isEqualTo(16);
    assertThat(site.isSet(WalSettings.MAX_LOGS)).isFalse();
  }

  @Test
  void misspeltAndUnmodelledKeysAreNamedAndTheRestStaysInTheFile() {
    LoadedScenario loaded = load(SMALL, SAMPLE);

    assertThat(loaded.warnings())
        .satisfiesExactly(
            w -> assertThat(w).contains("hbase-site.xml:56: ", "'hbase.hstore.blockingStoreFiles'"),
            w -> assertThat(w).contains("hbase-site.xml:60: ", "'hbase.regionserver.maxlogs'"),
            w ->
                assertThat(w)
                    .contains("site-tuning.xml:7: hbase.regionserver.thread.split", "not modelled"),
            w ->
                assertThat(w)
                    .contains("site-tuning.xml:8: hbase.hstore.compaction.kv.max", "not modelled"));
    assertThat(loaded.toString()).doesNotContain("parcels", "zk1");
  }

  @Test
  void theBlockWinsEvenOverAValueThatWouldBeRefused() {
    write(
        "site.xml",
        site(
            property(SplitSettings.POLICY.key(), "com.example.OwnPolicy")
                + property(RpcSettings.HANDLERS.key(), "0x10")));

    Settings site = read(WITH_SITE, SplitSettings.POLICY + "=DisabledRegionSplitPolicy").settings();

    assertThat(site.get(SplitSettings.POLICY)).isEqualTo("DisabledRegionSplitPolicy");
    assertThat(site.get(RpcSettings.HANDLERS)).isEqualTo(16);
  }

  /** The first pass vouches for the files that Hadoop reads only while the two agree on this. */
  @Test
  void aNestedIncludeIsRelativeToTheOutermostFile() {
    write("site.xml", site("<xi:include href='sub/middle.xml'/>"));
    write("sub/middle.xml", site("<xi:include href='inner.xml'/>"));
    write("inner.xml", site(property(RpcSettings.HANDLERS.key(), "11")));
    write("sub/inner.xml", site(property(RpcSettings.HANDLERS.key(), "22")));

    assertThat(read(WITH_SITE).settings().get(RpcSettings.HANDLERS)).isEqualTo(11);
  }

  @Test
  void nothingIsLoadedByAddress() {
    String address = write("other.xml", site("")).toUri().toString();

    write("site.xml", site("<xi:include href='" + address + "'/>"));
    assertThat(error(WITH_SITE)).contains("site.xml:2: only local files are included");
    write("site.xml", "<!DOCTYPE configuration SYSTEM '" + address + "'>" + site(""));
    assertThat(error(WITH_SITE)).contains("site.xml:1: a DOCTYPE");
    write(
        "site.xml",
        "<!DOCTYPE configuration [<!ENTITY e SYSTEM '" + address + "'>]>" + site("&e;"));
    assertThat(error(WITH_SITE)).contains("site.xml:1: a DOCTYPE");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "256MB|without a unit",
        "${nowhere}|define the variable",
        "${java.specification.version}|define the variable",
        "-1|at least 1KB"
      })
  void aValueThatHbaseCannotReadIsAnError(String value, String cause) {
    write("site.xml", site(property(FlushSettings.FLUSH_SIZE.key(), value)));

    assertThat(error(WITH_SITE))
        .startsWith("site.xml:2: hbase.hregion.memstore.flush.size: ")
        .contains(cause);
  }

  @Test
  void aBrokenFileIsNamed() {
    assertThat(error(WITH_SITE)).isEqualTo("s.yaml:4: hbase_site: site.xml: no such file");
    write("site.xml", site("<property>"));
    assertThat(error(WITH_SITE)).contains("site.xml:3: not valid XML");
    write("site.xml", "<project/>");
    assertThat(error(WITH_SITE)).contains("is not a site file");
    write("site.xml", site("<xi:include href='site.xml'/>"));
    assertThat(error(WITH_SITE)).contains("include itself");
    write("site.xml", site("<xi:include href='gone.xml'/>"));
    assertThat(error(WITH_SITE)).contains("gone.xml");
  }
}
