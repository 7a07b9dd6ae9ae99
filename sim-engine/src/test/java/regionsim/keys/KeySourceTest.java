package regionsim.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Cases that can be worked by hand, and resolution far beyond what a count could check. */
class KeySourceTest {
  private static final Steady MONTH = new Steady(500_000, 30 * 86_400);

  @Test
  void aSequenceRunsThroughARange() {
    RangeKeys keys = MONTH.source("{id|pad(14)}").in(range("00000000000100", "00000000000300"));

    assertThat(keys.share(98)).isZero();
    assertThat(keys.nextChange(0)).isEqualTo(99);
    assertThat(keys.share(99)).isEqualTo(1);
    assertThat(keys.nextChange(99)).isEqualTo(299);
    assertThat(keys.nextChange(299)).isInfinite();
    assertThat(keys.requests(new Span(199, 1e9))).isEqualTo(100);
    assertThat(keys.trim(MONTH.all())).isEqualTo(new Span(99, 299));
    assertThat(keys.trim(new Span(400, 500)).length()).isZero();
    assertThat(keys.quantile(MONTH.all(), 200, 1, 0.5)).hasToString("00000000000200");
  }

  @Test
  void anUnpaddedSequenceComesBackAtEachPowerOfTen() {
    RangeKeys keys = new Steady(1, 9999).source("{id}").in(range("5", "6"));
    assertThat(keys.requests(new Span(0, 9999))).isEqualTo(1 + 10 + 100 + 1000);
    assertThat(keys.nextChange(59)).isEqualTo(499);
  }

  @ParameterizedTest
  @CsvSource({"400, 1, 1", "5000, 1, 0.2", "5000, 3, 0.6", "1500, 1, 0.6667"})
  void writesOfOneMillisecondCollide(double rate, int versions, double kept) {
    Steady run = new Steady(rate, 100);
    double writes = run.all().length();
    assertThat(run.source("{time}").in(KeyRange.ALL).surviving(run.all(), writes, versions))
        .isCloseTo(kept * writes, withinPercentage(0.1));
  }

  @Test
  void collisionsFollowAChangingRate() {
    // A million requests at 500 a second all survive; of a million at 5000, one in five does.
    Arrivals steps =
        new Arrivals() {
          @Override
          public double dueBefore(double time) {
            return time < 2000 ? 500 * time : 1e6 + 5000 * (time - 2000);
          }

          @Override
          public double timeOf(double ordinal) {
            return ordinal < 1e6 ? ordinal / 500 : 2000 + (ordinal - 1e6) / 5000;
          }
        };
    RangeKeys keys = KeyTemplate.parse("{time}", Map.of()).source(steps, 0, 2200).in(KeyRange.ALL);
    assertThat(keys.surviving(new Span(0, 2e6), 2e6, 1)).isCloseTo(1.2e6, withinPercentage(1));
  }

  @Test
  void refusedWritesCannotCollide() {
    Steady run = new Steady(2000, 100);
    // Of two requests in a millisecond, each accepted half the time, one or more is 3 times in 4.
    assertThat(run.source("{time}").in(KeyRange.ALL).surviving(run.all(), 100_000, 1))
        .isCloseTo(75_000, withinPercentage(0.1));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 1000, Integer.MAX_VALUE})
  void rowsKeepTheirVersions(int versions) {
    RangeKeys keys = MONTH.source("{id|md5|take(2)}").in(KeyRange.ALL);
    assertThat(keys.surviving(new Span(0, 1e7), 1e7, versions))
        .isCloseTo(Math.min(1e7, 256.0 * versions), withinPercentage(0.1));
  }

  @Test
  void aHotRowIsExactAndCannotBeDivided() {
    RangeKeys keys = MONTH.source("{hot|pad(3)}").in(range("", "001"));
    double sum = IntStream.rangeClosed(1, 1000).mapToDouble(k -> Math.pow(k, -0.99)).sum();
    assertThat(keys.share(0)).isCloseTo(1 / sum, withinPercentage(0.01));
    assertThat(keys.quantile(MONTH.all(), 1e9, 1, 0)).hasToString("000");
    assertThat(keys.quantile(MONTH.all(), 1e9, 1, 1)).hasToString("000");
  }

  @Test
  void aFileDividesByRowsAndNotByLoad() {
    RangeKeys keys = MONTH.source("{hot|pad(3)}").in(KeyRange.ALL);
    assertThat(keys.quantile(MONTH.all(), 1e12, 1, 0.5005)).hasToString("500");
  }

  @Test
  void sampledValuesWeighAsOftenAsTheyAreListed() {
    Field file = new Field.Sampled(List.of("007", "b", "007", "c"));
    KeySource source = KeyTemplate.parse("{f}", Map.of("f", file)).source(MONTH, 0, 1);
    assertThat(source.in(range("007", "008")).share(0)).isEqualTo(0.5);
    assertThat(source.meanLength()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"{id|md5|take(8)}_{id|pad(14)}", "{account|md5|take(8)}{account}"})
  void aHashAddsNoSkew(String template) {
    KeySource source = MONTH.source(template);
    assertThat(source.moves()).isFalse();
    for (KeyRange range : Steady.ranges(SplitAlgorithm.HEX_STRING.split(10_000))) {
      assertThat(source.in(range).share(0) * 10_000).isCloseTo(1, within(0.02));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{id|md5|take(8)}_{id|pad(14)}",
        "{id|reverse}",
        "{id}",
        "{time|invert}_{few}",
        "{random(8)}_{time}_{id}",
        "{device|pad(8)}_{time}",
        "{user}{time}{id}",
        "{user|md5|take(4)}_{user|pad(8)}_{time}_{id|pad(12)}",
        "{user|crc16|mod(100)|pad(2)}_{time}_{user|pad(7)}"
      })
  void aRegionStillHalvesAfterManySplits(String template) {
    KeySource source = MONTH.source(template);
    Random random = new Random(1);
    KeyRange range = KeyRange.ALL;
    for (int splits = 0; splits < 20; splits++) {
      RangeKeys keys = source.in(range);
      RowKey middle = keys.quantile(MONTH.all(), keys.requests(MONTH.all()), 1, 0.5);
      assertThat(range.isDividedBy(middle)).isTrue();
      assertThat(rows(source.in(range.below(middle))) / rows(keys)).isCloseTo(0.5, within(0.05));
      range = random.nextBoolean() ? range.below(middle) : range.from(middle);
    }
  }

  private static double rows(RangeKeys keys) {
    return keys.surviving(MONTH.all(), keys.requests(MONTH.all()), 1);
  }

  private static KeyRange range(String start, String end) {
    return new KeyRange(RowKey.parse(start), RowKey.parse(end));
  }
}
