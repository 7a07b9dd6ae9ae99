package regionsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.settings.ModelledKeys;
import regionsim.settings.Setting;
import regionsim.settings.Settings;

/** The schema accepts what the reader accepts, and catches the usual slips. */
class SchemaTest extends ScenarioFixture {
  private static final Pattern YAML_BLOCK = Pattern.compile("(?s)```yaml\n(.*?)```");

  static List<Path> files(String ending, String... roots) throws IOException {
    List<Path> found = new ArrayList<>();
    for (String root : roots) {
      try (Stream<Path> paths = Files.walk(Path.of(root))) {
        paths.filter(path -> path.toString().endsWith(ending)).sorted().forEach(found::add);
      }
    }
    return found;
  }

  @Test
  void everyScenarioOfTheProjectIsValid() throws IOException {
    List<Path> files =
        files(
            ".yaml", "examples", "../benchmarks/scenarios", "../validation/recordings", "../docs");

    assertThat(files).hasSizeGreaterThan(30);
    for (Path file : files) {
      assertThat(ScenarioSchema.WHOLE.faults(Files.readString(file))).as("%s", file).isEmpty();
    }
  }

  /** The pages show fragments, and alternatives under one key, so each key is taken by itself. */
  @Test
  void theManualsFragmentsAreValid() throws IOException {
    int checked = 0;
    for (Path page : files(".md", "../docs", "../README.md")) {
      for (String block :
          YAML_BLOCK.matcher(Files.readString(page)).results().map(m -> m.group(1)).toList()) {
        for (String piece : block.split("(?m)^(?=\\w+:)")) {
          Optional<String> part =
              Stream.of("scenario", "table", "workload")
                  .filter(
                      name ->
                          ScenarioSchema.DEFINITIONS
                              .get(name)
                              .get("properties")
                              .has(piece.split(":")[0]))
                  .findFirst();
          if (part.isPresent()) {
            assertThat(ScenarioSchema.of(part.get()).faults(piece))
                .as("%s: %s", page, piece)
                .isEmpty();
            checked++;
          }
        }
      }
    }
    assertThat(checked).isGreaterThan(30);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cluster: {servers: '1_0', heap: 16 gb, uptime: 0, hardware: NVMe}",
        "cluster: {hardware: {disk: 1GiB / sec, put: 800µs, cores: 1e1}}",
        "warm_up: 0.1h 30 seconds",
        "name: 2027",
        "load: 50%",
        "objectives: no stalls",
        "objectives: [put p99: 50ms]",
        "actions: [{at: 1s, balancer: OFF}, {daily: 0:30, split: t, key: 007}]",
        "hbase: {hbase.master.port: 1, hbase.table.sanity.checks: 'FALSE', hbase.hregion.majorcompaction: never}",
        "hbase: {hbase.regionserver.flush.policy: org.apache.hadoop.hbase.regionserver.FlushAllStoresPolicy}",
        "variants: {a: null, b: {tables: {t: {rowkey: null}}, cluster: null, workloads: {w: {rate: 0}}}}"
      })
  void looseSpellingsThatTheReaderTakesAreValid(String line) {
    read(SMALL + line);

    assertThat(ScenarioSchema.WHOLE.faults(SMALL + line)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sead: 1",
        "warm_up: 10",
        "cluster: {heap: lots}",
        "cluster: {hardware: sdd}",
        "fields: {id: guid}",
        "hbase: {hbase.regionserver.region.split.policy: Stepping}",
        "variants: {a: {workloads: {w: {rate: 5000}}}}",
        "variants: {a: {tables: {t: {rowkey: {time}}}}}"
      })
  void slipsAreCaught(String line) {
    assertThat(ScenarioSchema.WHOLE.faults(SMALL + line)).isNotEmpty();
  }

  @Test
  void itHasTheModelledKeysWithTheirDefaultsAndChoices() {
    JsonNode keys = ScenarioSchema.DEFINITIONS.at("/hbase/properties");
    ScenarioSchema block = ScenarioSchema.of("hbase");

    assertThat(keys.fieldNames())
        .toIterable()
        .containsExactlyInAnyOrderElementsOf(
            ModelledKeys.all().stream().map(Setting::key).toList());
    for (Setting<?> setting : ModelledKeys.all()) {
      JsonNode key = keys.get(setting.key());
      String usual = Settings.DEFAULTS.print(setting);
      if (key.has("default")) {
        assertThat(key.get("default").asText()).as(setting.key()).isEqualTo(usual);
        assertThat(key.get("description").asText()).contains("Default: " + usual);
      }
      for (String value :
          Stream.concat(Stream.of(usual), setting.type().names().stream()).toList()) {
        assertThat(block.faults(setting.key() + ": " + value)).isEmpty();
      }
      for (JsonNode offered : key.at("/anyOf/0/enum")) {
        assertThat(offered.isNull() || setting.type().names().contains(offered.asText()))
            .as("%s", offered)
            .isTrue();
      }
    }
  }
}
