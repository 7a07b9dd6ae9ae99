package regionsim.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What has to hold for any template, at a rate that pauses and then stops. */
class RandomTemplatesTest {
  private static final List<String> FILTERS =
      List.of(
          ("mod(7) mod(100000) mask(255) div(1000) floor(60) abs invert bytes(2) bytes(8) date(HHmm)"
                  + " pad(6) rpad(9) take(3) take(9) reverse hex unhex flip number md5 md5raw"
                  + " murmur3 crc16 fnv hashcode salt(4)")
              .split(" "));

  private static final Arrivals PAUSING =
      new Arrivals() {
        @Override
        public double dueBefore(double time) {
          return 50 * Math.min(time, 1000) + 3000 * Math.max(0, Math.min(time, 3000) - 2000);
        }

        @Override
        public double timeOf(double ordinal) {
          if (ordinal >= dueBefore(3000)) {
            return Double.POSITIVE_INFINITY;
          }
          return ordinal < 50_000 ? ordinal / 50 : 2000 + (ordinal - 50_000) / 3000;
        }
      };

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("templates", 60));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void splittingConservesRequests(int seed) {
    Random random = new Random(seed);
    KeyTemplate template = template(random);
    KeySource source = template.source(PAUSING, Steady.START, 4000);
    Span all = new Span(0, PAUSING.dueBefore(4000));
    List<RowKey> splits = new ArrayList<>();
    splits.add(template.keys(PAUSING, Steady.START, 4000, seed).apply(60_000));
    for (int i = 0; i < 3; i++) {
      splits.add(source.in(KeyRange.ALL).quantile(all, all.length(), 1, random.nextDouble()));
    }
    double share = 0;
    double requests = 0;
    for (KeyRange range : Steady.ranges(splits)) {
      RangeKeys keys = source.in(range);
      double own = keys.requests(all);
      share += keys.share(70_000);
      requests += own;
      assertThat(keys.requests(keys.trim(all))).as(template.text()).isCloseTo(own, within(1e-3));
      assertThat(keys.surviving(all, own, 2))
          .as(template.text())
          .isBetween(Math.min(own, 1) / 2, own);
    }
    assertThat(share).as(template.text()).isCloseTo(1, within(1e-9));
    assertThat(requests).as(template.text()).isCloseTo(all.length(), within(1e-3));
    assertThat(template.parts(PAUSING, Steady.START, 4000))
        .as(template.text())
        .allMatch(part -> part.distinct() > 0.5);
  }

  private static KeyTemplate template(Random random) {
    List<String> sources = new ArrayList<>(Steady.FIELDS.keySet().stream().sorted().toList());
    sources.addAll(List.of("time", "time", "id", "random(5)", "rest|crc32", "({few}{city})|md5"));
    while (true) {
      StringBuilder text = new StringBuilder();
      for (int part = random.nextInt(3); part >= 0; part--) {
        text.append('{').append(sources.get(random.nextInt(sources.size())));
        for (int filter = random.nextInt(4); filter > 0; filter--) {
          text.append('|').append(FILTERS.get(random.nextInt(FILTERS.size())));
        }
        text.append(random.nextBoolean() ? "}_" : "}");
      }
      try {
        return KeyTemplate.parse(text.toString(), Steady.FIELDS);
      } catch (IllegalArgumentException e) {
        assertThat(e).hasMessageStartingWith("in {");
      }
    }
  }
}
