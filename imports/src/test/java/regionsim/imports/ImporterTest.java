package regionsim.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.scenarios.tree.BadInputException;
import regionsim.settings.FlushSettings;

class ImporterTest extends ImportTestBase {
  private static final List<String> TEXTS =
      List.of(
          "create-tables.hbase",
          "describe-1.x.txt",
          "describe-2.x.txt",
          "status-detailed.txt",
          "ycsb-workload.properties");

  @Test
  void aSiteFileKeepsWhatIsModelledUnderCurrentNames() {
    Imported imported = imported(SITE);

    assertThat(imported.yaml().lines().map(line -> line.replaceFirst("  #.*", "")))
        .containsSequence(
            "hbase:",
            "  hbase.hregion.memstore.flush.size: 256MB",
            "  hbase.hregion.memstore.block.multiplier: 6",
            "  hbase.hregion.max.filesize: 20GB",
            "  hbase.regionserver.global.memstore.size: 0.45",
            "  hbase.regionserver.global.memstore.size.lower.limit: 0.8",
            "  hfile.block.cache.size: 0.3",
            "  hbase.hstore.compaction.min: 5",
            "  hbase.regionserver.handler.count: 120",
            "  hbase.hstore.flusher.count: 4",
            "  hbase.hregion.majorcompaction: 0",
            "  hbase.offpeak.start.hour: 23",
            "  hbase.offpeak.end.hour: 5",
            "");
    assertThat(imported.toString()).doesNotContain("example.net", "hdfs");
    assertThat(run(scenario(imported, "duration=1h")).regions()).allMatch(r -> r.puts() > 0);
  }

  @Test
  void filesMergeByTable() {
    List<Path> files = List.of(sample("status-detailed.txt"), SITE, sample("create-tables.hbase"));
    Scenario scenario = scenario(Importer.read(files, List.of("ship:salted")));

    assertThat(scenario.tables()).hasSize(1);
    TableSpec table = scenario.table("ship:salted");
    assertThat(splits(table)).containsExactly("\\x01", "@,7", "\\xC0");
    assertThat(table.family("s").ttl()).isEqualTo(129_600);
    assertThat(table.settings().get(FlushSettings.BLOCK_MULTIPLIER)).isEqualTo(6);
  }

  @ParameterizedTest
  @CsvSource({
    "prometheus-counter.json, docs/replay.md",
    "grafana-rate.csv, docs/replay.md",
    "kv-trace.csv, docs/replay.md"
  })
  void otherFilesAreToldWhatIsAccepted(String name, String advice) {
    assertThatThrownBy(() -> imported(sample(name)))
        .hasMessageContainingAll(name, advice, "hbase-site.xml", "describe", "YCSB");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void filesSavedOnWindowsReadTheSame(String encoding) throws IOException {
    Files.copy(sample("splits.txt"), folder.resolve("splits.txt"));
    for (String name : TEXTS) {
      String text = "\uFEFF" + Files.readString(sample(name)).replace("\n", "\r\n");
      Path saved = Files.writeString(folder.resolve(name), text, Charset.forName(encoding));

      assertThat(imported(saved).yaml()).isEqualTo(imported(sample(name)).yaml());
    }
  }

  @Test
  void namesAndKeysStayInsideTheirScalarsAndComments() {
    String longKey = "k".repeat(2000);
    Path script =
        file(
            "a\nseed: 9",
            """
            create 'null', "it's #{'#'} {x}, \\u2028\\"", {NAME => '~', STORAGE_POLICY => "a\\nseed: 9"},
              SPLITS => ["' # \\n- {a}", '~', '%s']
            """
                .replace("%s", longKey));
    Scenario scenario = scenario(imported(script));

    assertThat(scenario.seed()).isEqualTo(1);
    assertThat(scenario.table("null").families())
        .map(FamilySpec::name)
        .containsExactly("it's # {x}, \u2028\"", "~");
    assertThat(splits(scenario.table("null"))).containsExactly("' # \\x0A- {a}", longKey, "~");
  }

  @Test
  void aDamagedFileIsRefusedCleanlyOrGivesAScenarioThatLoads() throws IOException {
    Files.copy(sample("splits.txt"), folder.resolve("splits.txt"));
    Random random = new Random(Long.getLong("seed", 1));
    int loaded = 0;
    for (int i = 0; i < Integer.getInteger("mutations", 500); i++) {
      String text = damaged(Files.readString(sample(TEXTS.get(i % TEXTS.size()))), random);
      Imported imported;
      try {
        imported = imported(text);
      } catch (BadInputException refusal) {
        assertThat(refusal).hasMessageStartingWith(folder.toString());
        continue;
      }
      assertThat(scenario(imported).tables()).as(text).isNotEmpty();
      loaded++;
    }
    assertThat(loaded).isGreaterThan(50);
  }

  private static String damaged(String whole, Random random) {
    List<String> pieces =
        List.of(
            "'",
            "\"",
            "\\",
            "\n",
            "{",
            "}",
            "[",
            "]",
            "(",
            ")",
            ",",
            "#{",
            "=>",
            "-",
            "0",
            "..",
            "99999999999999",
            "1e99",
            "\\x",
            "%",
            ".map",
            " nil",
            "\u2028",
            "\0",
            "=",
            ":",
            " ");
    StringBuilder text = new StringBuilder(whole);
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      int at = random.nextInt(text.length());
      int from = random.nextInt(whole.length() - 20);
      String piece =
          random.nextBoolean()
              ? pieces.get(random.nextInt(pieces.size()))
              : whole.substring(from, from + random.nextInt(20));
      text.replace(at, at + random.nextInt(2) * random.nextInt(12), piece);
    }
    return text.toString();
  }

  @Test
  void hdfsReplicationIsToldItsKeyInAScenario() {
    String site = "<configuration><property name='dfs.replication' value='2'/></configuration>";

    assertThat(imported(site).warnings())
        .anyMatch(line -> line.contains("cluster.hardware.replication"));
  }
}
