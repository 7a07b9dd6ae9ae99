package regionsim.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static regionsim.settings.Settings.DEFAULTS;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
  @Test
  void derivedDefaultsFollowTheirSourceUnlessSet() {
    Settings settings =
        DEFAULTS
            .with(FlushSettings.FLUSH_SIZE, 4L << 20)
            .with(CompactionSettings.THROUGHPUT_LOWER, 1000L)
            .with(RpcSettings.HANDLERS, 7)
            .with(BalancerSettings.PERIOD, 10.0)
            .with(FlushSettings.WAKE_FREQUENCY, 2.0);

    assertThat(settings.get(SplitSettings.INITIAL_SIZE)).isEqualTo(8L << 20);
    assertThat(settings.get(CompactionSettings.CONTROL_INTERVAL)).isEqualTo(1000);
    assertThat(settings.get(RpcSettings.QUEUE_LENGTH)).isEqualTo(70);
    assertThat(settings.get(BalancerSettings.MAX_BALANCING)).isEqualTo(10);
    assertThat(settings.get(FlushSettings.CHECK_PERIOD)).isEqualTo(2);
    assertThat(settings.get(CompactionSettings.CHECK_PERIOD)).isEqualTo(2);
    assertThat(settings.with(RpcSettings.QUEUE_LENGTH, 5).get(RpcSettings.QUEUE_LENGTH))
        .isEqualTo(5);
    // hbase-default.xml pins this one, although the code would derive it.
    assertThat(settings.get(CompactionSettings.MIN_SIZE)).isEqualTo(128L << 20);
  }

  @Test
  void aChoreWithoutAPeriodNeverRuns() {
    assertThat(DEFAULTS.with(BalancerSettings.PERIOD, 0.0).get(BalancerSettings.PERIOD))
        .isEqualTo(Quantity.NEVER);
  }

  @ParameterizedTest
  @CsvSource({"2, 32", "8, 51", "16, 102"})
  void maxLogsHoldTwiceTheMemStoreLimit(long heapGb, int logs) {
    assertThat(WalSettings.maxLogs(DEFAULTS, heapGb << 30)).isEqualTo(logs);
    assertThat(WalSettings.maxLogs(DEFAULTS.with(WalSettings.MAX_LOGS, 4), heapGb << 30))
        .isEqualTo(4);
  }

  @ParameterizedTest
  @CsvSource({"2, 64", "8, 16", "20, 16"})
  void familiesShareTheFlushSizeDownToAFloor(int families, long boundMb) {
    assertThat(FlushSettings.familyLowerBound(DEFAULTS, families)).isEqualTo(boundMb << 20);
  }

  @Test
  void everyDefaultIsWithinItsOwnRange() {
    for (Setting<?> setting : ModelledKeys.all()) {
      assertThat(reprinted(setting)).as(setting.key()).isEqualTo(DEFAULTS.print(setting));
    }
    assertThat(StartupChecks.refusals(DEFAULTS)).isEmpty();
  }

  private static <T> String reprinted(Setting<T> setting) {
    return DEFAULTS.with(setting, setting.type().parse(DEFAULTS.print(setting))).print(setting);
  }
}
