package regionsim.benchmarks.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class TargetReportTest {
  private final StringWriter text = new StringWriter();
  private final TargetReport report = new TargetReport(new PrintWriter(text));

  @Test
  void aTargetThatIsJustMetHolds() {
    report.atMost("time", 10, 10, "s");
    report.atLeast("rate", 1_234_567, 1e6, "/s");

    assertThat(report.conclude()).isTrue();
    assertThat(text.toString())
        .containsIgnoringWhitespaces("rate 1,230,000 /s at least 1,000,000 /s holds");
  }

  @Test
  void missesAreRepeatedAtTheEnd() {
    report.atMost("time", 10.5, 10, "s");
    report.atMost("memory", 300, 1000, "MB");
    report.atLeast("speed", Double.NaN, 1.7, "x");

    assertThat(report.conclude()).isFalse();
    assertThat(text.toString())
        .containsIgnoringWhitespaces(
            "1 of 3 targets hold time 10.5 s at most 10 s MISSES speed NaN x at least 1.7 x MISSES");
  }
}
