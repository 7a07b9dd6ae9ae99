package regionsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.scenario.Rate;
import regionsim.scenario.ValueSize;

/** Rates that grow and burst, and values of many sizes. */
class ShapesTest extends ScenarioFixture {
  private ValueSize size(String text) {
    return read(SMALL, "workloads.w.cells.cf.size=" + text)
        .workloads()
        .get(0)
        .writes()
        .get(0)
        .cells()
        .get(0)
        .size();
  }

  @Test
  void aWeeklyCurveTakesWeekdaysBurstsAndGrowth() {
    String yaml =
        """
        start: 2027-01-04T01:00
        duration: 1d
        tables: {t: {}}
        workloads:
          w:
            put: t
            rate: {weekly: {"Tuesday 1:00": 5/s, mon: 1/s}}
            weekdays: {sun: 50%}
            bursts: [{every: 1h, for: 5m, rate: 9/s}, {daily: "03:00", for: 1h, factor: 2}]
            growth: 5%/month
        """;
    assertThat(read(yaml).workloads().get(0).rate())
        .isEqualTo(
            new Rate.Shaped(
                new Rate.Weekly(List.of(new Rate.Point(0, 1), new Rate.Point(90_000, 5))),
                List.of(1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.5),
                List.of(
                    new Rate.Burst(0, 3600, 300, 0, 9), new Rate.Burst(7200, 86_400, 3600, 2, 0)),
                Optional.of(new Rate.Growth(0.05, 730 * 3600))));
  }

  @Test
  void sizesMayVary() {
    assertThat(size("{uniform: [100B, 4KB]}")).isEqualTo(new ValueSize.Uniform(100, 4096));
    assertThat(size("{mix: {1KB: 1, 100B: 3}}"))
        .isEqualTo(
            new ValueSize.Mix(
                List.of(new ValueSize.Mix.Part(100, 0.75), new ValueSize.Mix.Part(1024, 0.25))));
    assertThat(size("{median: 1KB, p99: 2KB, max: 3KB}"))
        .isEqualTo(new ValueSize.LogNormal(1024, 2048, 3072));
    assertThat(size("{median: 1KB, p99: 2KB}").largest()).isBetween(4096L, 4300L);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
      growth=5% => such as 5%/month
      growth=5%/m => such as 5%/month
      growth=-100%/day => over a million times
      rate={daily: {'1:00': 1/s}, growth: 5%/month} => beside 'rate'
      rate={weekly: {'1:00': 1/s}} => not a day of the week
      weekdays={sat: 1, Saturday: 2} => given twice
      bursts={every: 1h, for: 1h, factor: 2} => shorter than 'every'
      bursts={every: 1h, for: 1m} => exactly one of 'rate' and 'factor'
      bursts=[{every: 1h, for: 1m, factor: 1e6}, {every: 2h, for: 1m, factor: 1e6}] => passes the limit
      cells.cf.size={uniform: [2KB, 1KB]} => the smallest and then the largest
      cells.cf.size={mix: {1KB: 999, 11MB: 1}} => keyvalue.maxsize
      cells.cf.size={median: 1KB, p99: 1MB} => a lower 'max'
      cells.cf.size={median: 1KB, p99: 1KB} => larger than the median
      """)
  void aMistakeIsNamed(String override, String cause) {
    assertThat(error(SMALL, "workloads.w." + override)).contains(cause);
  }
}
