package regionsim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
  @TempDir Path folder;

  private Path scenario(String more) throws IOException {
    return Files.writeString(
        folder.resolve("s.yaml"),
        """
        duration: 1m
        tables: {t: {rowkey: '{time}'}}
        workloads: {w: {put: t, rate: 10/s, cells: {cf: {size: 1KB}}}}
        """
            + more);
  }

  @Test
  void helpAndVersionGoToStandardOutput() {
    assertThat(Outcome.of("--help").out()).contains("run", "settings", "examples");
    assertThat(Outcome.of("run", "--help").out()).contains("--out", "--seed", "--set", "--events");
    assertThat(Outcome.of("--version").out()).startsWith("regionsim ");
    assertThat(Outcome.of("--help").status()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "|Usage: regionsim",
        "setings|regionsim settings",
        "run|SCENARIO",
        "run a.yaml --seed x|--seed",
        "run a.yaml --sed 1|--seed",
        "run nowhere.yaml|nowhere.yaml: no such file",
        "settings --set seed=1|need a SCENARIO"
      })
  void misuseIsExplainedOnStandardError(String line, String message) {
    Outcome outcome = Outcome.of(line == null ? new Object[0] : line.split(" "));

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).contains(message).doesNotContain("Exception");
  }

  @Test
  void badInputWritesNothing() throws IOException {
    Path file = scenario("sede: 2\ncluster: {heap: 8 GHz}");

    Outcome outcome = Outcome.of("run", file, "--out", folder.resolve("out"));

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err().lines())
        .satisfiesExactly(
            line -> assertThat(line).startsWith(file + ":4: "),
            line -> assertThat(line).startsWith(file + ":5: "));
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void anOutputFolderThatCannotBeMadeIsBadUsage() throws IOException {
    Outcome outcome = Outcome.of("run", scenario(""), "--out", scenario(""));

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("s.yaml").hasLineCount(1);
  }

  @Test
  void settingsPrintsValuesWithOriginsAndWarnsApart() throws IOException {
    Path file =
        scenario(
            "hbase: {hbase.regionserver.thread.split: 5}\nvariants: {v: {hbase: {hbase.client.pause: 2000}}}");

    Outcome outcome = Outcome.of("settings", file, "--variant", "v", "--set", "cluster.heap=8GB");

    assertThat(outcome.status()).isZero();
    assertThat(outcome.out())
        .containsPattern("client.pause +2s +.*s.yaml:5")
        .containsPattern("maxlogs +51 +from a heap of 8GB");
    assertThat(outcome.err()).startsWith("warning: ").contains("not modelled").hasLineCount(1);
    assertThat(Outcome.of("settings").out()).containsPattern("flush.size +128MB +default");
  }

  @ParameterizedTest
  @CsvSource({
    "orders, orders",
    "../../etc/x, etc-x",
    "'..', scenario",
    "'-rf 订单 v1.2', rf-订单-v1.2"
  })
  void theDefaultFolderStaysInsideRegionsimOut(String name, String expected) {
    assertThat(Destination.folderName(name)).isEqualTo(expected);
  }
}
