package regionsim.casebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import regionsim.model.Runs;
import regionsim.result.Cause;
import regionsim.result.Event;
import regionsim.result.Result;
import regionsim.studies.objectives.Check;

class MajorAtPeakTest {
  private static final Case MAJOR = new Case("major-at-peak");

  @Test
  void theSameWorkMissesTheObjectiveAt20AndMeetsItAtNight() {
    Result evening = MAJOR.base();
    Result night = MAJOR.variant("night-window");
    Check missed = Check.of(evening).get(0);
    Check met = Check.of(night).get(0);

    assertThat(missed.met()).isFalse();
    assertThat(missed.reading().at().orElseThrow() / 3600).isBetween(20.0, 21.5);
    assertThat(Case.operation(evening, "lookup").spikes().countByCause())
        .containsKey(Cause.MAJOR_COMPACTION);
    assertThat(met.met()).isTrue();
    assertThat(missed.measured()).isGreaterThan(1.5 * met.measured());
    assertThat(hoursOfMajors(night))
        .hasSize(120)
        .hasSameSizeAs(hoursOfMajors(evening))
        .isSubsetOf(2, 3);
  }

  @Test
  void automaticMajorsIgnoreOffPeakHoursButComeOneByOne() {
    Result result = MAJOR.variant("automatic");

    assertThat(hoursOfMajors(result).stream().distinct()).hasSizeGreaterThan(18);
    assertThat(Check.allMet(result)).isTrue();
  }

  /** The run starts at midnight. */
  private static List<Integer> hoursOfMajors(Result result) {
    return Runs.events(result, Event.Kind.MAJOR_COMPACTION).stream()
        .map(major -> (int) (major.time() / 3600) % 24)
        .toList();
  }
}
