package regionsim.validation.recordings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptor;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.junit.jupiter.api.Test;
import regionsim.Simulation;
import regionsim.result.Result;
import regionsim.scenario.Scenario;
import regionsim.scenarios.ScenarioFile;
import regionsim.settings.ModelledKeys;
import regionsim.settings.Setting;
import regionsim.settings.Settings;
import regionsim.validation.accuracy.Prediction;
import regionsim.validation.hbase.Descriptors;
import regionsim.validation.hbase.Loopback;
import regionsim.validation.hbase.RawSettings;
import regionsim.validation.load.UnsupportedFeatures;
import regionsim.validation.verify.MachineLimits;
import regionsim.validation.verify.VerifyReport;

/** What verify-on-hbase does before and after it starts a cluster. */
class VerifyOnHBaseTest {
  private static final Path READS = Path.of("recordings", "reads-over-files", "scenario.yaml");
  private static final MachineLimits LAPTOP = new MachineLimits(2, 8L << 30, 4L << 30);

  @Test
  void settingsReachHBaseInItsOwnUnitsAndNames() {
    Scenario scenario =
        read(
            "hbase.hstore.blockingWaitTime=1.5s",
            "hbase.balancer.period=0",
            "hbase.bucketcache.ioengine=offheap",
            "hbase.bucketcache.size=1GB",
            "hbase.hstore.compaction.ratio=1.25",
            "hbase.regionserver.compaction.enabled=false");
    assertThat(RawSettings.of(scenario.settings(), Settings.DEFAULTS))
        .containsEntry("hbase.hregion.memstore.flush.size", "2097152")
        .containsEntry("hbase.hstore.blockingWaitTime", "1500")
        .containsEntry("hbase.hstore.compaction.ratio", "1.25")
        .containsEntry("hbase.balancer.period", "0")
        .containsEntry("hbase.bucketcache.ioengine", "offheap")
        .containsEntry("hbase.bucketcache.size", "1024")
        .containsEntry("hbase.regionserver.compaction.enabled", "false")
        .containsEntry(
            "hbase.regionserver.region.split.policy",
            "org.apache.hadoop.hbase.regionserver.DisabledRegionSplitPolicy");
  }

  @Test
  void everyDefaultCanBePassedOnAndNamesOnlyWholeClasses() {
    for (Setting<?> setting : ModelledKeys.all()) {
      assertThat(RawSettings.of(withDefault(setting), Settings.DEFAULTS).get(setting.key()))
          .as(setting.key())
          .isNotNull()
          .doesNotMatch("[A-Z]\\w+(Policy|Engine|Controller|Balancer)");
    }
  }

  @Test
  void aFamilyCarriesItsOwnSettingsAndNotTheSites() {
    Scenario scenario =
        new ScenarioFile(Path.of("recordings", "date-tiered", "scenario.yaml"))
            .read(List.of("tables.metrics.families.cf.ttl=2m"))
            .scenario();
    TableDescriptor table = Descriptors.of(scenario.tables().get(0), scenario.settings());
    ColumnFamilyDescriptor family = table.getColumnFamilies()[0];
    assertThat(family.getTimeToLive()).isEqualTo(120);
    assertThat(family.getConfiguration())
        .containsEntry("hbase.hstore.compaction.date.tiered.base.window.millis", "8000")
        .doesNotContainKey("hbase.hregion.memstore.flush.size");
  }

  @Test
  void aFamilyCarriesItsCodecAndEncoding() {
    Scenario scenario =
        read(
            "tables.messages.families.cf.compression=gz",
            "tables.messages.families.cf.data_block_encoding=fast_diff");
    ColumnFamilyDescriptor family =
        Descriptors.of(scenario.tables().get(0), scenario.settings()).getColumnFamilies()[0];
    assertThat(family.getCompressionType()).hasToString("GZ");
    assertThat(family.getDataBlockEncoding()).hasToString("FAST_DIFF");
    // Random values would not shrink as the model takes them to.
    assertThat(UnsupportedFeatures.in(scenario))
        .singleElement()
        .asString()
        .contains("compression_sample");
  }

  @Test
  void whatCannotBeDrivenIsNamed() {
    assertThat(UnsupportedFeatures.in(read())).isEmpty();
    assertThat(
            UnsupportedFeatures.in(
                read(
                    "workloads.scan.by=id",
                    "workloads.ingest.clients=3",
                    "tables.messages.families.cf.compression_ratio=0.5")))
        .satisfiesExactly(
            first -> assertThat(first).isEqualTo("table messages: compression_ratio"),
            second -> assertThat(second).isEqualTo("workload ingest: clients"),
            third -> assertThat(third).startsWith("workload scan: a read that"));
    ScenarioFile trace = new ScenarioFile(Path.of("../docs/replay/trace.yaml"));
    assertThat(UnsupportedFeatures.in(trace.read(List.of()).scenario()))
        .contains("workload checkout: a trace");
  }

  @Test
  void whatIsTooBigIsNamed() {
    assertThat(LAPTOP.excesses(read())).isEmpty();
    assertThat(LAPTOP.excesses(read("cluster.servers=10", "cluster.heap=16GB", "duration=1d")))
        .map(reason -> reason.substring(0, reason.indexOf(':')))
        .containsExactly("cluster.servers", "cluster.heap", "duration and cluster.uptime");
    assertThat(LAPTOP.excesses(read("workloads.get.rate=5000/s")))
        .singleElement()
        .asString()
        .startsWith("requests in a second");
    Result predicted = Simulation.withoutEvents(read(), done -> {});
    assertThat(LAPTOP.excesses(predicted)).isEmpty();
    assertThat(new MachineLimits(2, 8L << 30, 100 << 20).excesses(predicted))
        .singleElement()
        .asString()
        .startsWith("files written");
  }

  @Test
  void aSocketBeyondLoopbackStopsTheRun() {
    String ours = "tcp LISTEN 0 50 127.0.0.1:4001 0.0.0.0:* users:((\"java\",pid=7,fd=9))";
    String open = "tcp LISTEN 0 50 0.0.0.0:4002 0.0.0.0:* users:((\"java\",pid=77,fd=9))";
    assertThatCode(() -> Loopback.require(List.of(ours, open), 7)).doesNotThrowAnyException();
    assertThatThrownBy(() -> Loopback.require(List.of(ours, open), 77))
        .hasMessageContaining("0.0.0.0:4002");
    assertThatThrownBy(() -> Loopback.require(List.of(), 7)).isInstanceOf(IOException.class);
  }

  @Test
  void thePageShowsTheErrorsAndKeepsNotesAsText() throws IOException {
    VerifyReport report =
        new VerifyReport(new Prediction(new ScenarioFile(READS)), READS.resolveSibling("run1"));
    assertThat(report.page(List.of("<script>")))
        .contains("files_per_get", "15,000", "Chart: Store files", "&lt;script&gt;")
        .doesNotContain("<script>");
  }

  private static <T> Settings withDefault(Setting<T> setting) {
    return Settings.DEFAULTS.with(setting, Settings.DEFAULTS.get(setting));
  }

  private static Scenario read(String... overrides) {
    return new ScenarioFile(READS).read(List.of(overrides)).scenario();
  }
}
