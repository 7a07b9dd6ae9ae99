package regionsim.sizes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import regionsim.scenario.ValueSize;
import regionsim.scenario.Write;
import regionsim.settings.Settings;

class ValueSizesTest {
  private static PutSize put(ValueSize size) {
    return PutSize.of(
        Write.Kind.PUT, new Write.Cells("cf", 1, size), 16, 16L << 30, Settings.DEFAULTS);
  }

  @Test
  void aMixIsTheMeanOfItsCellsAndNotACellOfTheMeanSize() {
    PutSize mix =
        put(
            new ValueSize.Mix(
                List.of(new ValueSize.Mix.Part(1, 0.75), new ValueSize.Mix.Part(400_000, 0.25))));
    // With 40 bytes of key, the small cell is padded by 7, and the large one is too big for a
    // chunk.
    assertThat(mix.data()).isEqualTo(40 + 100_000.75);
    assertThat(mix.heap() - mix.data()).isCloseTo(72 + 0.75 * 7 + 0.25 * 16, within(0.02));
  }

  @Test
  void aRangeIsTheMeanOfEachSizeInIt() {
    List<PutSize> each =
        LongStream.rangeClosed(100, 4096).mapToObj(size -> put(new ValueSize.Fixed(size))).toList();
    PutSize sum = each.stream().reduce(PutSize.NONE, PutSize::plus);
    PutSize range = put(new ValueSize.Uniform(100, 4096));
    assertThat(range.data()).isEqualTo(sum.data() / each.size());
    assertThat(range.heap()).isCloseTo(sum.heap() / each.size(), within(0.1));
  }

  @Test
  void aLongTailHasItsPercentilesAndTheMeanOfItsDraws() {
    ValueSize size = new ValueSize.LogNormal(1000, 20_000, 50_000);
    assertThat(List.of(0.0, 0.5, 0.99, 0.9999))
        .map(size::quantile)
        .containsExactly(0L, 1000L, 20_000L, 50_000L);
    double drawn =
        IntStream.range(0, 100_000)
            .mapToLong(i -> size.quantile((i + 0.5) / 100_000))
            .average()
            .orElseThrow();
    assertThat(size.mean()).isGreaterThan(2000).isCloseTo(drawn, withinPercentage(0.01));
  }
}
