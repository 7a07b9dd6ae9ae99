package regionsim.reports.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.reports.chart.Panel.Measure;

class ScaleTest {
  @ParameterizedTest
  @CsvSource({
    "1, 100 ms",
    "10, 1 s",
    "180, 20 s",
    "1800, 5 min",
    "86400, 2 h",
    "2592000, 5 d",
    "31536000, 60 d",
    "315360000, 1 y"
  })
  void timeTicksSuitTheDuration(double duration, String first) {
    assertThat(labels(Scale.time(duration))).startsWith("0", first).hasSizeBetween(5, 13);
  }

  @Test
  void latencyHasATickForEachDecade() {
    Scale scale = Scale.of(Measure.LATENCY, 0.001, 18, 8);
    assertThat(labels(scale)).containsExactly("1 ms", "10 ms", "100 ms", "1 s", "10 s");
    assertThat(scale.position(0.1)).isEqualTo(-1);
    assertThat(scale.upper()).isGreaterThan(scale.position(18));
  }

  @Test
  void sizesHaveBinaryTicks() {
    assertThat(labels(Scale.of(Measure.BYTES, 1, 1 << 30, 5)))
        .containsExactly("0", "256 MB", "512 MB", "768 MB", "1 GB");
  }

  @Test
  void countsHaveWholeTicks() {
    assertThat(labels(Scale.of(Measure.COUNT, 1, 2, 8))).containsExactly("0", "1", "2");
  }

  private static List<String> labels(Scale scale) {
    return scale.ticks().stream().map(Scale.Tick::label).toList();
  }
}
