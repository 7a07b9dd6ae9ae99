package regionsim.model;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static regionsim.model.Small.run;

import org.junit.jupiter.api.Test;
import regionsim.scenario.LimitExceededException;

class AbsurdWorkTest {
  @Test
  void existingDataOfTooManyRegionsIsRefusedBeforeAnyIsPlanned() {
    assertThatThrownBy(() -> run("tables.t.existing={size: 1000PB}"))
        .isInstanceOf(LimitExceededException.class)
        .hasMessageContaining("over 1,000,000 regions");
  }

  @Test
  void aChoreEveryMillisecondForYearsIsRefused() {
    assertThatThrownBy(
            () ->
                run(
                    "duration=50y",
                    "tables.t.splits={algorithm: HexStringSplit, regions: 100}",
                    "hbase.regionserver.compaction.check.period=1ms",
                    "hbase.server.compactchecker.interval.multiplier=1"))
        .isInstanceOf(LimitExceededException.class)
        .hasMessageContaining("limit of 10,000,000,000 steps");
  }
}
