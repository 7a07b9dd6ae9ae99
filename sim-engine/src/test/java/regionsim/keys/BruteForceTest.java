package regionsim.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The model against counts over every real key of a short run. */
class BruteForceTest {
  private static final int REQUESTS = 60_000;

  private double slack = 0.01;

  @ParameterizedTest(name = "{0} at {1}/s")
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          constant; 100
          {id}; 100
          {id|pad(12)}; 100
          row{id|invert}; 100
          {id|reverse}; 1000
          {id|pad(10)|reverse}; 1000
          {id|md5}; 1000
          {id|md5|take(2)}; 1000
          {id|md5|take(4)}; 1000
          {id|md5|take(8)}_{id|pad(10)}; 1000
          {id|crc16|mod(4)}_{id|pad(10)}; 1000
          {id|hashcode}; 1000
          {id|pad(12)|bytehash|abs|pad(10)}_{id}; 1000
          {time|hashcode|mask(0x7fffffff)}; 2
          {id|mod(4)}_{id}; 1000
          {id|mod(100)}; 1000
          {id|mod(5000)|pad(4)}; 100
          {id|mod(4)}_{time}; 10000
          {id|mod(16)|md5|take(4)}_{id}; 1000
          {id|hashcode|mod(31)|pad(2)}_{id}; 1000
          {time}; 400
          {time}; 5000
          {time|invert}; 1500
          {time|mod(8)}_{time}; 250
          {time|md5}; 5000
          {random(8)}_{time}; 20000
          {random(8)}_{id|md5}; 1000
          {time|take(7)}_{hot}; 20
          {time|take(7)|md5}; 1
          {time|div(60000)|md5|take(4)}_{few|pad(2)}; 10
          {time|date(HH)}_{device|pad(6)}; 0.2
          {time|date(ddMMyyyyHHmmss, Asia/Shanghai)}; 0.2
          {few|pad(8)}_{time}; 20000
          {hot|pad(3)}_{id|pad(10)}; 1000
          {hot}_{time}; 20000
          {hot|md5|take(12)}; 1000
          {device|pad(8)}_{time}; 1000
          {device}; 1000
          {device|take(2)}; 1000
          {account|md5|take(8)}{account}; 1000
          {account}; 1000
          {phone|reverse}_{time|date(yyyyMMdd)}; 1000
          {signed}; 1000
          {signed|bytes(8)|flip}; 1000
          {user}; 1000
          {user|pad(8)}; 1000
          {user|pad(8)}_{time|invert}; 50000
          {user|md5|take(2)}; 1000
          {user|md5|take(4)}_{user|pad(8)}; 1000
          {user|md5|take(4)}_{user|pad(8)}_{time}_{id|pad(12)}; 1000
          {user|crc16|mod(100)|pad(2)}_{time}_{user|pad(7)}; 10000
          user{scattered|bytes(8)|reverse|fnv|abs}; 1000
          {scattered|pad(7)}; 1000
          {spot|pad(7)}; 1000
          {city}|{few}; 1000
          {hot}{time}; 1000
          {uuid}; 1000
          {uuid|unhex}; 1000
          {flake|bytes(8)}; 20000
          {flake|mod(16)|pad(2)}{flake}; 20000
          {recent|md5}; 20
          {rest|salt(12)}{city}\\x00{id|bytes(8)|flip}; 1000
          {({city}{few})|salt(20)}{city}{time|div(1000)|floor(3600)|bytes(4)}{few|bytes(3)}; 5
          """)
  void agreesWithRealKeys(String text, double rate) {
    compare(text, rate);
  }

  @ParameterizedTest(name = "{0} at {1}/s")
  @CsvSource(
      delimiter = ';',
      value = {"{recent|pad(8)}; 100", "{({device}{time|take(9)})|md5}; 1000"})
  void comesCloseWhereFieldsAndClocksMix(String text, double rate) {
    slack = 0.08;
    compare(text, rate);
  }

  private void compare(String text, double rate) {
    Steady run = new Steady(rate, REQUESTS / rate);
    KeyTemplate template = KeyTemplate.parse(text, Steady.FIELDS);
    LongFunction<RowKey> real = template.keys(run, Steady.START, run.duration(), 1);
    List<RowKey> keys = LongStream.range(0, REQUESTS).mapToObj(real).toList();
    KeySource source = template.source(run, Steady.START, run.duration());
    assertThat(source.meanLength())
        .isCloseTo(keys.stream().mapToInt(RowKey::length).average().orElse(0), within(0.25));

    List<KeyRange> ranges = Steady.ranges(splits(keys));
    for (double ordinal : new double[] {0, 777, REQUESTS / 2.0, REQUESTS - 1, 2 * REQUESTS}) {
      assertThat(ranges.stream().mapToDouble(range -> source.in(range).share(ordinal)).sum())
          .isCloseTo(1, within(1e-9));
    }
    for (Span span : List.of(new Span(0, REQUESTS), new Span(20_000, 35_000))) {
      TreeMap<RowKey, Integer> writes = new TreeMap<>();
      keys.subList((int) span.from(), (int) span.to())
          .forEach(key -> writes.merge(key, 1, Integer::sum));
      check(source, KeyRange.ALL, span, writes);
      for (KeyRange range : ranges) {
        NavigableMap<RowKey, Integer> rest = writes.tailMap(range.start(), true);
        check(source, range, span, range.end().isEmpty() ? rest : rest.headMap(range.end(), false));
      }
    }
  }

  /** Whole keys and shortened ones, and HBase's pre-splits, which may miss the keys altogether. */
  private static List<RowKey> splits(List<RowKey> keys) {
    List<RowKey> splits = new ArrayList<>(SplitAlgorithm.HEX_STRING.split(3));
    for (int i = 1; i <= 3; i++) {
      RowKey key = keys.get(i * 15_131);
      splits.add(key);
      splits.add(
          RowKey.of(Arrays.copyOf(keys.get(i * 11_003).toBytes(), 1 + key.length() * i / 4)));
    }
    return splits;
  }

  private void check(
      KeySource source, KeyRange range, Span span, NavigableMap<RowKey, Integer> writes) {
    RangeKeys model = source.in(range);
    double requests = surviving(writes, Integer.MAX_VALUE);
    assertThat(model.requests(span))
        .as("requests in %s %s", range, span)
        .isCloseTo(requests, within(noise(requests)));
    for (int versions : new int[] {1, 3}) {
      double surviving = surviving(writes, versions);
      assertThat(model.surviving(span, requests, versions))
          .as("%d versions in %s %s", versions, range, span)
          .isCloseTo(surviving, within(noise(surviving)));
    }
    double rows = writes.size();
    for (double fraction : new double[] {0.1, 0.5, 0.8}) {
      RowKey key = model.quantile(span, requests, 1, fraction);
      assertThat(key.equals(range.start()) || range.isDividedBy(key)).isTrue();
      assertThat((double) writes.headMap(key).size())
          .as("rows below %s, at %s of %s %s", key, fraction, range, span)
          .isCloseTo(fraction * rows, within(noise(rows) / 2 + 1));
    }
  }

  private static double surviving(Map<RowKey, Integer> writes, int versions) {
    return writes.values().stream().mapToInt(count -> Math.min(count, versions)).sum();
  }

  /** Four standard deviations of a count, and the slack. */
  private double noise(double count) {
    return 4 * Math.sqrt(count + 1) + count * slack;
  }
}
