package regionsim.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import regionsim.result.Cause;
import regionsim.result.Link;
import regionsim.result.Upkeep;
import regionsim.studies.runs.SeedResults;

class TerminalSummaryTest {
  private final Results results = new Results();

  @Test
  void leadsWithTheVerdictThenTheWorstSpike() {
    results.spike(Cause.MOVE, 5, 0.6).spike(Cause.SPLIT, 30, 1.9);
    assertThat(summary())
        .startsWith("Kept up, with spikes.")
        .containsSubsequence(
            "at 0:00:30", "1.9 s", "while it split", "rs2, t, region 0042", "600 ms", "moved it")
        .contains("1 split, 1 move")
        .endsWith(Path.of("out", "report.html") + "\n");
  }

  @ParameterizedTest
  @EnumSource(Cause.class)
  void theWorstRunFitsOneScreen(Cause cause) {
    results.name = "long ".repeat(50);
    results.duration = 3e7;
    results.failed = 123_456;
    results.waiting = 1.23e9;
    results.slow = 2.34e9;
    results.stalls = 123_456;
    results.warmUp = 1e6;
    results.disk(1.23e7, Double.NaN);
    results.crashes.add(new Upkeep.Crash("rs1234", 2e7, 1234, 1e10, 90, 123, 45));
    results.majors.add(new Upkeep.RollingMajors("long ".repeat(9), 123, 45, 123_456, 1234, 1234));
    for (int i = 0; i < cause.ordinal(); i++) {
      results.read("long ".repeat(9) + i, 1234, 12);
    }
    for (int i = 0; i < 50; i++) {
      results.spike(cause, 2e7 + i * 1e4, 1234);
    }
    assertThat(summary().lines())
        .hasSizeLessThan(24)
        .allSatisfy(line -> assertThat(line).hasSizeLessThanOrEqualTo(80));
  }

  @Test
  void theWorstSpikeHasItsChainAndFindingsAreNamed() {
    results.spike(
        Cause.SPLIT, 30, 1.9, new Link(Link.Kind.OFFLINE, 30, 1.2, Double.NaN, Double.NaN));
    results.hottest = 0.9;
    assertThat(summary())
        .contains("region offline for 1.2 s → clients waited up to 1.9 s", "writes fall unevenly");
  }

  @Test
  void eachReadHasALine() {
    results.read("recent", 0.02, 0);

    assertThat(summary()).containsPattern("recent +20 ms +range scan +3 +600 +200 +75%");
  }

  @Test
  void aNameCannotSteerTheTerminal() {
    results.name = "订单\u001b[2J\n";
    assertThat(summary()).contains("订单?[2J?");
  }

  private String summary() {
    return TerminalSummary.of(SeedResults.of(results.build()), Path.of("out"));
  }
}
