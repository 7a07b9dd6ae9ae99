package regionsim.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.scenario.Rate;
import regionsim.workload.RateCurve;

/** The model's count of one writer's rows, against its real keys. */
class DistinctRowsTest {
  private static final long START = 1_799_020_800_000L;
  private static final double DURATION = 86_400;
  private static final Map<String, Field> FIELDS =
      Map.of(
          "id",
          new Field.Sequence(1),
          "few",
          new Field.Uniform(0, 99),
          "a",
          new Field.Uniform(0, 499),
          "b",
          new Field.Uniform(0, 399),
          "user",
          new Field.Uniform(0, 199_999),
          "many",
          new Field.Uniform(0, 999_999_999),
          "new",
          new Field.Latest(1000, 0.5, 0.99),
          "late",
          new Field.Sequence(170_000),
          "hot",
          new Field.Zipf(10_000_000_000L, 0.99));

  /** Under a request a second at night, and eight by day. */
  private static final Arrivals DAY =
      RateCurve.of(
          new Rate.Steps(List.of(new Rate.Point(0, 0.4), new Rate.Point(DURATION / 2, 8))),
          0,
          DURATION);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{id|murmur3|abs|mod(100000)|md5}",
        "{many|murmur3|abs|mod(100000)|md5}",
        "user{hot|bytes(8)|reverse|fnv|abs|mod(100000)|bytes(8)|reverse|fnv|abs}",
        "{hot|mod(70000)}",
        "{({id|murmur3|abs|mod(500)}_{few})|md5}",
        "{({many|murmur3|abs|mod(20)}_{time|div(60000)})|md5}",
        "{({a}_{b})|murmur3|abs|mod(200000)}",
        "{({hot}_{few|mod(2)})|murmur3|abs|mod(1000000)}",
        "{({few}_{time|div(3600000)})|md5|take(3)}",
        "{many|mod(50000)|md5|take(2)}{many|mod(50000)}",
        "{many|mod(300)|md5|take(1)}{many|mod(300)}",
        "{many|div(1000000)}_{many|div(10000)}",
        "{user|md5|take(2)}{user|mod(1000)}",
        "{id|mod(16)}_{id|mod(1000)}",
        "{id|md5|take(1)}{id|mod(1000)}",
        "{a}_{time|div(600000)}",
        "{few}_{time|div(3600000)}_{random(20)}",
        "{many|pad(9)|skip(4)}",
        "{id|pad(9)|skip(5)}",
        "{new|mod(10000)|pad(4)}",
        "{new|murmur3|abs|mod(20000)|md5}",
        "{new|div(10)}",
        "{time|date(mm)}_{new|pad(8)}",
        "{late|mod(250000)|pad(6)}",
        "{time|div(1000)|mod(50000)|pad(5)}",
        "{({many|pad(9)}{id})|take(5)|md5}",
        "{({id|pad(9)}{many|pad(9)})|skip(13)|md5}",
      })
  void theRowsAreThoseOfTheRealKeys(String text) {
    KeyTemplate template = KeyTemplate.parse(text, FIELDS);
    LongFunction<RowKey> keys = template.keys(DAY, START, DURATION, 1);
    KeySource source = template.source(DAY, START, DURATION);
    Set<RowKey> rows = new HashSet<>();
    long sent = 0;
    for (long count : new long[] {40_000, (long) DAY.dueBefore(DURATION)}) {
      while (sent < count) {
        rows.add(keys.apply(sent++));
      }
      Span span = new Span(0, (double) count);
      RowKey split = source.in(KeyRange.ALL).quantile(span, span.length(), 1, 0.3);
      double modelled =
          Stream.of(KeyRange.ALL.below(split), KeyRange.ALL.from(split))
              .map(source::in)
              .mapToDouble(range -> range.surviving(span, range.requests(span), 1))
              .sum();
      assertThat(modelled)
          .as("%s after %d", text, count)
          .isCloseTo(rows.size(), withinPercentage(6));
    }
  }
}
