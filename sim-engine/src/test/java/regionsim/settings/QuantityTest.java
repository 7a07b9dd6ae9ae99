package regionsim.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuantityTest {
  @ParameterizedTest
  @CsvSource({
    "128MB, 134217728",
    "128 MiB, 134217728",
    "128m, 134217728",
    "1.5KB, 1536",
    "200, 200",
    "1_000B, 1000",
    "1e3, 1000",
    "9223372036854775807, 9223372036854775807"
  })
  void sizesAreBinary(String text, long bytes) {
    assertThat(Quantity.size(0).parse(text)).isEqualTo(bytes);
  }

  @ParameterizedTest
  @CsvSource({
    "0.8ms, 0.0008",
    "100us, 0.0001",
    "90, 0.09",
    "2m, 120",
    "1h30m, 5400",
    "1h 30 min, 5400",
    "7 days, 604800",
    "0, 0"
  })
  void aBareTimeIsInHbasesUnit(String text, double seconds) {
    assertThat(Quantity.millis(0).parse(text)).isEqualTo(seconds);
  }

  @ParameterizedTest
  @CsvSource({"5000/s, 5000", "5k/s, 5000", "120 / min, 2", "3.6M/h, 1000", "0, 0"})
  void ratesArePerSecond(String text, double rate) {
    assertThat(Quantity.rate(1e9).parse(text)).isEqualTo(rate);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "30|has no unit",
        "1M|is not a time",
        "1h30|is not a time",
        "10MB|is not a time",
        "1,5s|separator",
        "NaN|is not a time",
        "1h-5m|is not a time",
        "-1s|at least 0",
        "2d|at most 1d",
        "1e99s|at most 1d"
      })
  void aWrongTimeSaysWhy(String text, String cause) {
    assertThatThrownBy(() -> Quantity.time(0, 86_400).parse(text)).hasMessageContaining(cause);
  }

  @Test
  void whatMayMeanBitsIsNoBandwidth() {
    assertThatThrownBy(() -> Quantity.bandwidth(1, 1e12).parse("10Gb/s"))
        .hasMessageContaining("100MB/s");
  }

  @Test
  void aCountIsWhole() {
    assertThatThrownBy(() -> Quantity.count(0).parse("2.5")).hasMessageContaining("whole number");
  }

  @Test
  void whatIsPrintedReadsBack() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 1000; i++) {
      long bytes = random.nextLong(5000) << random.nextInt(50);
      double seconds = random.nextInt(5000) * Math.pow(10, random.nextInt(6)) / 1000;
      assertThat(Quantity.size(0).parse(Quantity.size(0).print(bytes))).isEqualTo(bytes);
      assertThat(Quantity.millis(0).parse(Quantity.millis(0).print(seconds))).isEqualTo(seconds);
    }
  }
}
