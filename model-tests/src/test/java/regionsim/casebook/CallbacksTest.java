package regionsim.casebook;

import static org.assertj.core.api.Assertions.assertThat;
import static regionsim.casebook.Case.read;

import org.junit.jupiter.api.Test;
import regionsim.result.Result;
import regionsim.studies.objectives.Check;

class CallbacksTest {
  private static final Case CALLBACKS = new Case("callbacks");
  private static final Result CRC = CALLBACKS.variant("crc16");

  @Test
  void rawNumbersReachOneRegionForEachPrefix() {
    Result raw = CALLBACKS.variant("raw-number");

    assertThat(raw.regions()).hasSize(256).filteredOn(region -> region.puts() > 0).hasSize(8);
    assertThat(Check.of(raw)).map(Check::met).containsExactly(false, true);
  }

  @Test
  void crc16SpreadsThePutsAndFindsARowWithOneGet() {
    double mean = CRC.summary().puts().done() / 256;

    assertThat(CRC.regions())
        .hasSize(256)
        .allSatisfy(region -> assertThat(region.puts()).isBetween(0.9 * mean, 1.1 * mean));
    assertThat(read(CRC, "status").fanOut()).isEqualTo(1);
    assertThat(Check.allMet(CRC)).isTrue();
  }

  @Test
  void aRandomSaltKeepsStaleRowsAndAsksEveryBucket() {
    Result blind = CALLBACKS.variant("random-salt");
    Result finding = CALLBACKS.variant("salt-find-first");

    assertThat(Check.of(blind)).map(Check::met).containsExactly(true, false);
    assertThat(blind.summary().storeBytes()).isGreaterThan(5 * CRC.summary().storeBytes());
    assertThat(read(blind, "status").fanOut()).isEqualTo(256);
    assertThat(read(finding, "find").fanOut()).isEqualTo(256);
    assertThat(finding.summary().putLatency().p999())
        .isGreaterThan(1.2 * CRC.summary().putLatency().p999());
  }
}
