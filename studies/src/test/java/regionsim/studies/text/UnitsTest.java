package regionsim.studies.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnitsTest {
  @ParameterizedTest
  @CsvSource({
    "0, 0 s",
    "0.000857, 0.857 ms",
    "0.9996, 1 s",
    "18.227, 18.2 s",
    "60, 1 min",
    "90, 90 s",
    "1800, 30 min",
    "3600, 1 h",
    "86400, 24 h",
    "31536000, 365 d",
    "NaN, none"
  })
  void durations(double seconds, String text) {
    assertThat(Units.duration(seconds)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({"0, 0 B", "1536, 1.5 KB", "1048575, 1 MB", "134217728, 128 MB"})
  void sizesAreBinary(double bytes, String text) {
    assertThat(Units.bytes(bytes)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({"1, 1 put", "36000, '36,000 puts'", "999999999, 1 billion puts"})
  void counts(double count, String text) {
    assertThat(Units.count(count, "put")).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({"125.9, 0:02:05", "309725, 3d 14:02:05"})
  void moments(double seconds, String text) {
    assertThat(Units.moment(seconds)).isEqualTo(text);
  }
}
