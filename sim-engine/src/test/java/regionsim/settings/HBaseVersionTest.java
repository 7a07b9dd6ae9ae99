package regionsim.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HBaseVersionTest {
  private static final long MB = 1 << 20;

  @Test
  void eachVersionHasTheKeysAndDefaultsOfItsJars() throws IOException {
    List<String[]> rows =
        Files.readAllLines(Path.of("src/test/resources/defaults-by-version.csv")).stream()
            .filter(line -> !line.startsWith("#"))
            .map(line -> line.split(",", -1))
            .toList();
    assertThat(rows.get(0))
        .endsWith(
            Stream.of(HBaseVersion.values()).map(HBaseVersion::release).toArray(String[]::new));
    List<String> wrong = new ArrayList<>();
    for (String[] row : rows.subList(1, rows.size())) {
      Setting<?> setting = ModelledKeys.find(row[0]).orElseThrow();
      String cell = "";
      for (HBaseVersion version : HBaseVersion.values()) {
        String own = row[Arrays.asList(rows.get(0)).indexOf(version.release())];
        cell = own.isEmpty() ? cell : own;
        if (!agrees(Settings.of(version), setting, cell)) {
          wrong.add(setting + " is " + cell + " in " + version);
        }
      }
    }
    assertThat(rows).hasSizeGreaterThan(120);
    assertThat(wrong).isEmpty();
  }

  private static <T> boolean agrees(Settings settings, Setting<T> setting, String cell) {
    if (cell.equals("-")) {
      return !settings.reads(setting, Level.SITE);
    }
    if (!settings.knows(setting)) {
      // Where hbase-default.xml sets a key's new name, its old one is as good as absent.
      return setting.isOldName();
    }
    // HBase's own default of -1 stands for the balancer's period.
    return cell.equals("?")
        || (setting.equals(BalancerSettings.MAX_BALANCING) && cell.equals("-1"))
        || settings
            .with(setting, setting.type().parse(cell))
            .get(setting)
            .equals(settings.get(setting));
  }

  @Test
  void inVersionOneTheCompactionSizesFollowTheFlushSize() {
    Settings settings = Settings.of(HBaseVersion.V1_4).with(FlushSettings.FLUSH_SIZE, 256 * MB);

    assertThat(settings.get(CompactionSettings.MIN_SIZE)).isEqualTo(256 * MB);
    assertThat(settings.get(CompactionSettings.THROTTLE_POINT)).isEqualTo(2 * 10 * 256 * MB);
    assertThat(FlushSettings.familyLowerBound(settings, 2)).isEqualTo(16 * MB);
    assertThat(RpcSettings.retries(settings)).isEqualTo(34);
  }

  @ParameterizedTest
  @CsvSource({"1.4, 108", "1.5, 54", "2.0, 102"})
  void theWalsOfA16GbHeapFollowTheRollSize(String version, int files) {
    assertThat(WalSettings.maxLogs(Settings.of(HBaseVersion.parse(version)), 16L << 30))
        .isEqualTo(files);
  }

  @ParameterizedTest
  @CsvSource({
    "1.2.0-cdh5.16.2, 1.2",
    "2.0.2.3.1.4.0-315, 2.0",
    "2.1.0-cdh6.3.2, 2.1",
    "2.2.3.7.1.7.0-551, 2.2.3",
    "2.2.0, 2.2.3",
    "2.2.4, 2.2",
    "2.2, 2.2",
    "2.4.17-amzn-3, 2.4",
    "2.6.4-hadoop3, 2.6",
    "3.0.0-beta-1, 3.0",
    "1.4.x, 1.4"
  })
  void aReleaseBelongsToItsLine(String release, String line) {
    assertThat(HBaseVersion.parse(release)).hasToString(line);
  }

  @ParameterizedTest
  @CsvSource({
    "1.1.2.2.6.5.0-292, nearest is 1.2",
    "2.10, nearest is 2.6",
    "4.0, nearest is 3.0",
    "2, such as 2.4",
    "latest, such as 2.4"
  })
  void otherTextIsRefused(String text, String advice) {
    assertThatThrownBy(() -> HBaseVersion.parse(text)).hasMessageContaining(advice);
  }
}
