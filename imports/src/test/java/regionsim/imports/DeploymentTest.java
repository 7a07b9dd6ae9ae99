package regionsim.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.result.FinalRegion;
import regionsim.scenario.Scenario;
import regionsim.settings.CompactionSettings;
import regionsim.settings.FlushSettings;
import regionsim.settings.HBaseVersion;
import regionsim.settings.ReadSettings;
import regionsim.settings.Settings;
import regionsim.settings.SplitSettings;

/** Blueprints, hbase-env.sh, and the version that any file gives. */
class DeploymentTest extends ImportTestBase {
  private static final Path BLUEPRINT = sample("ambari-blueprint.json");
  private static final long GB = 1L << 30;

  @Test
  void aBlueprintGivesTheKeysOfHBaseAndNotOfAmbarisOwnStore() {
    Imported imported = imported(BLUEPRINT);
    Scenario scenario = scenario(imported);
    Settings site = scenario.settings();

    assertThat(site.get(FlushSettings.FLUSH_SIZE)).isEqualTo(201326592);
    assertThat(site.get(SplitSettings.MAX_FILE_SIZE)).isEqualTo(16106127360L);
    assertThat(site.get(CompactionSettings.BLOCKING_FILES)).isEqualTo(40);
    assertThat(site.get(FlushSettings.GLOBAL_SIZE)).isEqualTo(0.35);
    assertThat(site.get(CompactionSettings.MAJOR_JITTER)).isEqualTo(0.5);
    assertThat(scenario.cluster().heap()).isEqualTo(24 * GB);
    assertThat(scenario.cluster().servers()).isEqualTo(7);
    assertThat(site.version()).isEqualTo(HBaseVersion.V1_2);
    assertThat(imported.warnings()).anyMatch(line -> line.contains("HDP 2.6 is of HBase 1.1"));
  }

  @Test
  void theRegionServersGroupAndAnEditedScriptWin() {
    String blueprint =
        """
        {"configurations": [
          {"hbase-site": {"hbase.hstore.blockingStoreFiles": "40"}},
          {"hbase-env": {"hbase_regionserver_heapsize": "8192",
            "content": "export HBASE_REGIONSERVER_OPTS=\\"-Xmx%s\\"\\n"}}],
         "host_groups": [{"cardinality": "1+", "components": [{"name": "HBASE_REGIONSERVER"}],
           "configurations": [{"hbase-site": {"hbase.hstore.blockingStoreFiles": "50"}}]}]}
        """;

    assertThat(imported(blueprint.formatted("{{regionserver_heapsize}}")).yaml())
        .contains("blockingStoreFiles: 50", "heap: 8GB", "servers: 3  # GUESS");
    assertThat(imported(blueprint.formatted("12g")).yaml()).contains("heap: 12GB");
  }

  @Test
  void serversWithoutADumpAreCopies() {
    Scenario scenario =
        scenario(imported(BLUEPRINT, sample("jmx-2.6-first.json"), sample("jmx-2.6-last.json")));

    assertThat(scenario.cluster().heap()).isEqualTo(2 * GB);
    assertThat(scenario.tables().get(0).splits()).hasSize(7 * 4 - 1);
    assertThat(
            run(
                    scenario(
                        imported(
                            BLUEPRINT, sample("jmx-2.6-first.json"), sample("jmx-2.6-last.json")),
                        "duration=10s"))
                .regions()
                .stream()
                .mapToDouble(FinalRegion::puts)
                .sum())
        .isCloseTo(10 * 7 * 2422, within(100.0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          export HBASE_HEAPSIZE=8G | 8
          export HBASE_HEAPSIZE=4096 # megabytes | 4
          HBASE_HEAPSIZE=8G; export HBASE_HEAPSIZE | 8
          export HBASE_HEAPSIZE=${HBASE_HEAPSIZE:-6g} | 6
          export HBASE_REGIONSERVER_OPTS="-Xms1g -Xmx20g"<nl>export HBASE_HEAPSIZE=8G | 20
          export HBASE_MASTER_OPTS=-Xmx2g<nl>export HBASE_OPTS='-Xmx10240m' | 10
          H=31g<nl>export HBASE_REGIONSERVER_OPTS="$HBASE_REGIONSERVER_OPTS \\<nl>  -Xmx$H" | 31
          HBASE_REGIONSERVER_OPTS=-Xmx2g<nl>HBASE_REGIONSERVER_OPTS="$HBASE_REGIONSERVER_OPTS -Xmx3g" | 3
          HBASE_REGIONSERVER_OPTS=-Xmx2g<nl>HBASE_REGIONSERVER_OPTS=-ea<nl>HBASE_HEAPSIZE=5g | 5
          export HBASE_HEAPSIZE=7G<nl># export HBASE_HEAPSIZE=1G | 7
          """)
  void theHeapIsTheOneThatTheJvmWouldTake(String env, long gigabytes) {
    assertThat(scenario(imported(env.replace("<nl>", "\n"))).cluster().heap())
        .isEqualTo(gigabytes * GB);
  }

  @Test
  void aHeapThatIsNotCertainIsSaidToBeSo() {
    assertThat(imported("export HBASE_HEAPSIZE=$(cat size)\n").toString())
        .contains("input:1", "cannot be worked out", "heap: 16GB  # GUESS");
    assertThat(imported("A=1\nif big; then\n  HBASE_HEAPSIZE=9g\nfi\n").warnings())
        .singleElement()
        .asString()
        .contains("input:3", "under a condition");
  }

  @Test
  void theBucketCacheIsKeptAndHeldAgainstTheMemoryOffTheHeap() {
    Path site = sample("bucket-cache-site.xml");
    Imported fits = imported(site, file("env", "export HBASE_OFFHEAPSIZE=104G"));

    assertThat(ReadSettings.offHeap(scenario(fits).settings())).isEqualTo(100 * GB);
    assertThat(fits.warnings()).isEmpty();
    assertThat(imported(site, file("env", "HBASE_OPTS=-XX:MaxDirectMemorySize=8g")).warnings())
        .singleElement()
        .asString()
        .contains("BucketCache of 100GB in 8GB");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Version 1.2.0-cdh5.16.2, rUnknown, Mon Jun  3 03:50:03 PDT 2019 | 1.2.0-cdh5.16.2  # from the shell
          2.4.17, r7fd096f39b4284da9a71da3ce67c48d259ffa79a, Fri Mar 31 | 2.4.17  # from the shell
          0 row(s) in 1.2000 seconds | 1.4  # GUESS: the wording is that of HBase 1
          Took 1.2000 seconds | 2.6  # GUESS: no file gives the version
          """)
  void aPasteGivesTheVersion(String line, String version) {
    assertThat(imported("hbase(main):001:0> create 't', 'f'\n" + line).yaml())
        .contains("hbase_version: " + version);
  }

  @Test
  void aDumpsClassPathWinsOverAStatus() {
    Dump dump =
        new Dump("a", 9)
            .set(
                "java.lang:type=Runtime",
                "ClassPath",
                "/conf:/lib/hbase-server-2.0.2.3.1.4.0-315.jar");
    Imported imported =
        imported(sample("status-region-metrics.txt"), file("a.json", dump.toString()));

    assertThat(imported.yaml()).contains("hbase_version: 2.0.2.3.1.4.0-315");
    assertThat(imported.warnings()).anyMatch(line -> line.contains("the status is of HBase 2.6.4"));
  }

  @Test
  void aLogGivesTheVersionAndTheKeysOfDumpedRegions() {
    String low = "f".repeat(32);
    String high = "a".repeat(32);
    String log =
        """
        2026-03-09 19:00:00,000 INFO  [main] util.VersionInfo: HBase 1.2.0-cdh5.16.2
        2026-03-09 19:00:01,000 INFO  [t] regionserver.RSRpcServices: Open t,,1.%s.
        2026-03-09 19:00:01,000 INFO  [t] regionserver.RSRpcServices: Open t,m,1.%s.
        """
            .formatted(low, high);
    Dump dump =
        new Dump("a", 9)
            .region("t", low, "storeFileSize=5242880")
            .region("t", high, "storeFileSize=0");

    assertThat(imported(file("rs.log", log), file("a.json", dump.toString())).yaml())
        .contains("hbase_version: 1.2.0-cdh5.16.2", "start: '', size: 5MB", "start: 'm', size: 0MB")
        .doesNotContain("no start keys");
    assertRefused(log, "add a describe", "regionsim logs");
  }
}
