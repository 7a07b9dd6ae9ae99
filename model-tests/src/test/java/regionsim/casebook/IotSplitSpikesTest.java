package regionsim.casebook;

import static org.assertj.core.api.Assertions.assertThat;
import static regionsim.casebook.Case.MB;

import java.util.List;
import org.junit.jupiter.api.Test;
import regionsim.model.Runs;
import regionsim.result.Cause;
import regionsim.result.Event;
import regionsim.result.Result;
import regionsim.studies.objectives.Check;

class IotSplitSpikesTest {
  private static final Case IOT = new Case("iot-split-spikes");

  @Test
  void oneRegionSpikesOnSplitsAndMovesAndTwoOnEachServerNever() {
    Result presplit = IOT.variant("10-regions");

    assertThat(IOT.base().spikes().countByCause()).containsOnlyKeys(Cause.SPLIT, Cause.MOVE);
    assertThat(presplit.spikes().countByCause()).isEmpty();
    assertThat(Check.allMet(presplit)).isTrue();
  }

  @Test
  void oneRegionOnEachServerStillSplitsOnce() {
    assertThat(IOT.variant("5-regions").summary().splits().count()).isEqualTo(5);
  }

  /** Before the balancer's first run, no daughter is alone on a server. */
  @Test
  void theSecondStepIs512MbOnlyWithThatMaxFilesize() {
    List<Double> usual = flushedAtSplits(IOT.base("duration=4m"));
    List<Double> quoted = flushedAtSplits(IOT.variant("max-512mb", "duration=4m"));

    // A threshold is passed by up to one flush of about 100MB, and the second has 12.5% jitter.
    assertThat(usual).hasSize(1);
    assertThat(usual.get(0)).isBetween(256 * MB, 360 * MB);
    assertThat(quoted).hasSize(3).startsWith(usual.get(0));
    assertThat(quoted.subList(1, 3))
        .allSatisfy(both -> assertThat(both / 2).isBetween(448 * MB, 680 * MB));
  }

  /** The size of the table's files at each split; nothing is overwritten. */
  private static List<Double> flushedAtSplits(Result result) {
    return Runs.events(result, Event.Kind.SPLIT).stream()
        .map(
            split ->
                Runs.events(result, Event.Kind.FLUSH).stream()
                    .filter(flush -> flush.time() < split.time())
                    .mapToDouble(Event::bytesOut)
                    .sum())
        .toList();
  }
}
