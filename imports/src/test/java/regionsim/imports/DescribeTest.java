package regionsim.imports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import regionsim.scenario.FamilySpec.BloomType;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.settings.CompactionSettings;
import regionsim.settings.FlushSettings;
import regionsim.settings.SplitSettings;

class DescribeTest extends ImportTestBase {
  @Test
  void linesBrokenByATerminalAreJoined() {
    Imported imported = imported(sample("describe-1.x.txt"));
    TableSpec table = scenario(imported).table("ship:scans");

    assertThat(table.settings().get(SplitSettings.MAX_FILE_SIZE)).isEqualTo(8_589_934_592L);
    assertThat(table.settings().get(FlushSettings.FLUSH_SIZE)).isEqualTo(67_108_864);
    assertThat(table.settings().get(SplitSettings.POLICY))
        .isEqualTo("ConstantSizeRegionSplitPolicy");
    assertThat(table.settings().get(CompactionSettings.MIN_FILES)).isEqualTo(6);
    assertThat(table.family("e").ttl()).isEqualTo(604_800);
    assertThat(table.family("e").settings().get(CompactionSettings.BLOCKING_FILES)).isEqualTo(60);
    assertThat(table.family("m").versions()).isEqualTo(3);
    assertThat(table.family("m").ttl()).isInfinite();
    assertThat(table.family("m").blocks().ratio()).isEmpty();
    assertThat(imported.yaml())
        .contains(
            "bloomfilter: " + BloomType.NONE,
            "compression: snappy",
            "data_block_encoding: fast_diff");
    assertThat(imported.guesses()).anyMatch(guess -> guess.contains("region count is unknown"));
    assertThat(run(scenario(imported, "duration=1h")).regions()).allMatch(r -> r.puts() > 0);
  }

  @Test
  void paddingNoBreakBlanksAndColoursChangeNothing() throws IOException {
    String whole = Files.readString(sample("describe-1.x.txt"));
    String pasted =
        whole
            .replace("\n", "  \n")
            .replace(", ", ",\u00A0")
            .replace("ENABLED", "\033[1mENABLED\033[0m");

    assertThat(imported(pasted).yaml()).isEqualTo(imported(whole).yaml());
  }

  @Test
  void metadataCountsAsConfiguration() {
    Imported imported = imported(sample("describe-2.x.txt"));
    Scenario scenario = scenario(imported, "duration=1h");
    TableSpec table = scenario.table("ship:parcels");

    assertThat(table.settings().get(SplitSettings.MAX_FILE_SIZE)).isEqualTo(21_474_836_480L);
    assertThat(table.settings().get(FlushSettings.FLUSH_SIZE)).isEqualTo(201_326_592);
    assertThat(table.settings().get(CompactionSettings.MAJOR_PERIOD)).isZero();
    assertThat(table.family("d").ttl()).isEqualTo(2_592_000);
    assertThat(table.family("d").settings().get(CompactionSettings.RATIO)).isEqualTo(1);
    assertThat(table.family("h").versions()).isEqualTo(Integer.MAX_VALUE);
    assertThat(table.family("h").ttl()).isEqualTo(131_400);
    assertThat(table.family("h").settings().get(CompactionSettings.BLOCKING_FILES)).isEqualTo(45);
    assertThat(scenario.table("labels").settings().get(SplitSettings.POLICY))
        .isEqualTo("DisabledRegionSplitPolicy");
    assertThat(imported.yaml())
        .contains("ASYNC_WAL", "blocksize: 16KB", "compression: zstd", "not modelled: IS_MOB");
    assertThat(run(scenario).regions()).allMatch(r -> (r.puts() > 0) != r.table().equals("labels"));
  }

  @Test
  void aScriptAddsItsSplitsAndAltersWhateverTheOrderOfFiles() {
    Path script =
        file(
            "script",
            "create 'ship:parcels', 'old', SPLITS => ['m']\n"
                + "alter 'ship:parcels', NAME => 'h', VERSIONS => 4");
    TableSpec table = scenario(imported(script, sample("describe-2.x.txt"))).table("ship:parcels");

    assertThat(splits(table)).containsExactly("m");
    assertThat(table.families()).map(f -> f.name() + f.versions()).containsExactly("d1", "h4");
  }

  @Test
  void theQuotasAfterADescriptionAreNamed() throws IOException {
    String plain = Files.readString(sample("describe-2.x.txt"));
    String throttled =
        plain.replaceFirst(
            "Quota is disabled",
            "\nQUOTAS\n TYPE => THROTTLE, THROTTLE_TYPE => REQUEST_NUMBER, LIMIT => 10req/sec\n1 row(s)");

    assertThat(imported(plain).warnings()).noneMatch(warning -> warning.contains("quotas"));
    assertThat(imported(throttled).warnings())
        .anyMatch(warning -> warning.endsWith(":12: ship:parcels: not modelled: quotas"));
  }

  @Test
  void aDescriptionThatIsCutShortIsRefused() throws IOException {
    String whole = Files.readString(sample("describe-2.x.txt"));

    assertRefused(whole.substring(0, whole.indexOf("BLOOMFILTER") + 16), "input:5: ", "whole");
    assertRefused(whole.replaceFirst("\\{NAME => 'h'.*", ""), "input:2: ", "cut short");
    assertRefused(whole.replace("Table labels is DISABLED", ""), "input:15: ", "first line");
  }
}
