package regionsim.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.scenario.Rate;
import regionsim.workload.RateCurve;

/** The model of fields that gain values, against their real keys. */
class GrowingFieldTest {
  private static final long START = 1_799_020_800_000L;
  private static final double DURATION = 10_000;
  private static final int REQUESTS = 120_000;
  private static final Map<String, Field> FIELDS =
      Map.of(
          "dev", new Field.Growing(new Field.Uniform(0, 9999), 0, 1e-4),
          "user", new Field.Growing(new Field.Zipf(5000, 0.7), 2, 0),
          "shop", new Field.Growing(new Field.Uniform(1, 20), 0.002, 0));

  /** Ten requests a second, from 2,000 seconds before the run. */
  private static final Arrivals ARRIVALS =
      RateCurve.of(Rate.constant(10), 0, DURATION).later(-2000);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{dev|pad(6)}",
        "{dev}",
        "{dev|md5}",
        "{dev|bytes(4)}{time}",
        "{time|div(1000000)}{dev|pad(6)}",
        "{dev|div(10)|pad(6)}",
        "{dev|mod(500)}",
        "{user|pad(6)}",
        "{shop|pad(2)}{user|md5}"
      })
  void sharesRowsAndMidpointsAreThoseOfTheRealKeys(String text) {
    KeyTemplate template = KeyTemplate.parse(text, FIELDS);
    LongFunction<RowKey> real = template.keys(ARRIVALS, START, DURATION, 1);
    List<RowKey> keys = LongStream.range(0, REQUESTS).mapToObj(real).toList();
    TreeSet<RowKey> rows = new TreeSet<>(keys);
    KeySource source = template.source(ARRIVALS, START, DURATION);
    Span all = new Span(0, REQUESTS);
    assertThat(source.in(KeyRange.ALL).surviving(all, REQUESTS, 1))
        .isCloseTo(rows.size(), withinPercentage(3));

    RowKey middle = source.in(KeyRange.ALL).quantile(all, REQUESTS, 1, 0.5);
    assertThat(rows.headSet(middle).size() / (double) rows.size()).isCloseTo(0.5, within(0.04));
    RangeKeys upper = source.in(KeyRange.ALL.from(middle));
    for (int from = 0; from < REQUESTS; from += 20_000) {
      long above =
          keys.subList(from, from + 20_000).stream()
              .filter(key -> key.compareTo(middle) >= 0)
              .count();
      assertThat(upper.requests(new Span(from, from + 20_000)))
          .isCloseTo((double) above, within(600.0));
    }
  }
}
