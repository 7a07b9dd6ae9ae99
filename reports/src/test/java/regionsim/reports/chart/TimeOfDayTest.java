package regionsim.reports.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.OffsetDateTime;
import org.junit.jupiter.api.Test;

class TimeOfDayTest {
  private static final OffsetDateTime START = OffsetDateTime.parse("2027-01-04T19:30:00+08:00");

  @Test
  void marksRoundHoursInTheZoneOfTheStart() {
    TimeOfDay clock = new TimeOfDay(START, 7 * 86_400);
    assertThat(clock.startText()).isEqualTo("Mon 2027-01-04 19:30 UTC+08:00");
    assertThat(clock.hours())
        .hasSize(28)
        .startsWith(new Scale.Tick(4.5 * 3600, "00"), new Scale.Tick(10.5 * 3600, "06"));
  }

  @Test
  void marksNoHoursInAnHourOrAMonth() {
    assertThat(new TimeOfDay(START, 3600).hours()).isEmpty();
    assertThat(new TimeOfDay(START, 30 * 86_400).hours()).isEmpty();
  }
}
