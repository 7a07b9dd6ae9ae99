package regionsim.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import regionsim.reports.compare.ComparisonText;
import regionsim.reports.data.SummaryJson;
import regionsim.reports.page.ReportPage;
import regionsim.result.Cause;
import regionsim.result.Upkeep;
import regionsim.scenario.Action;
import regionsim.scenario.Command;
import regionsim.settings.FlushSettings;
import regionsim.settings.Settings;
import regionsim.studies.compare.Design;
import regionsim.studies.compare.DesignComparison;
import regionsim.studies.runs.SeedResults;

/** What the reports say of disks, crashes, loads and actions. */
class UpkeepTest {
  private static final double NEVER = Double.NaN;

  private final Results results = new Results();

  private String summary() {
    return TerminalSummary.of(SeedResults.of(results.build()), Path.of("out"))
        .replaceAll("\\s+", " ");
  }

  private static ComparisonText decide(Results a, Results b) {
    return new ComparisonText(
        DesignComparison.of("c", List.of(new Design("a", a.build()), new Design("b", b.build()))));
  }

  @Test
  void theVerdictSaysWhenTheDisksFillOrWill() {
    assertThat(summary()).doesNotContain("fill");
    results.disk(NEVER, 30 * 86_400);
    assertThat(summary()).startsWith("Kept up.").contains("fill on 2027-02-03 (after 30 d)");
    results.disk(45, NEVER);
    assertThat(summary()).startsWith("Disks full. The disks filled on 2027-01-04 (after 45 s)");
  }

  @Test
  void bulkLoadsAloneAreALoadThatMayOutrunCompaction() {
    results.rate = 0;
    results.bulkLoadedFiles = 60;
    assertThat(summary())
        .startsWith("Kept up. Bulk loads added 60 MB in 60 files.")
        .doesNotContain("Puts");
    results.files = row -> row;
    assertThat(summary()).startsWith("Fell behind.").contains("ended with 59 files");
  }

  @Test
  void aCrashIsAnOutageAndNotALackOfCapacity() {
    results.spike(Cause.CRASH, 5, 100);
    assertThat(summary()).startsWith("Outage. A server crashed at 0:00:05.");
    results.spike(Cause.CPU, 20, 200);
    assertThat(summary()).startsWith("Fell behind.");
  }

  @Test
  void crashesAndWindowsAreReported() throws IOException {
    results.crashes.add(new Upkeep.Crash("rs2", 10, 7, 2048, 2, 3, 4));
    results.majors.add(new Upkeep.RollingMajors("t", 4, 1, 30, 2, 0));
    assertThat(summary())
        .contains(
            "rs2 at 0:00:10 left 7 regions offline for 9 s",
            "30 regions in 4 windows; 1 too short, by up to 2 regions");
    results.crashes.add(new Upkeep.Crash("rs3", 55, 1, 0, 2, NEVER, NEVER));
    assertThat(summary())
        .contains("the worst of 2: rs3 at 0:00:55 left 1 region offline to the end");
    ByteArrayOutputStream json = new ByteArrayOutputStream();
    SummaryJson.write(SeedResults.of(results.build()), json);
    assertThat(json.toString(StandardCharsets.UTF_8))
        .contains("\"outage_s\": 9", "\"outage_s\": null", "\"most_regions_left\": 2");
  }

  @Test
  void thePageNamesTheWarmUpAndOnlyWhatAnActionChanges() throws IOException {
    Settings first = Settings.DEFAULTS.with(FlushSettings.FLUSH_SIZE, 256L << 20);
    Settings second = first.with(FlushSettings.BLOCK_MULTIPLIER, 8);
    double once = Double.POSITIVE_INFINITY;
    results.warmUp = 10;
    results.actions.add(new Action(new Command.Reconfigure(second, results.tables), 30, once));
    results.actions.add(new Action(new Command.Reconfigure(first, results.tables), 20, once));
    results.actions.add(new Action(new Command.Drain(2), 40, once));
    assertThat(
            ReportPage.of(
                SeedResults.of(results.build()), Results.PROVENANCE, List.of(), List.of()))
        .contains("(10 s of warm-up)", "docs/accuracy.md")
        .containsSubsequence(
            "at 0:00:20: set hbase.hregion.memstore.flush.size to 256MB<",
            "at 0:00:30: set hbase.hregion.memstore.block.multiplier to 8<",
            "at 0:00:40: drain and stop rs3");
  }

  @Test
  void aFullDiskRulesADesignOutAndAQuickerLoadWins() {
    Results other = new Results();
    other.p99 = 0.1;
    results.loads.add(new Upkeep.Load("w", 1000, 500, OptionalDouble.empty()));
    other.loads.add(new Upkeep.Load("w", 1000, 1000, OptionalDouble.of(50)));
    assertThat(decide(results, other).reason())
        .contains("time to load the rows: 50 s, against 120 s for a");
    assertThat(decide(results, other.disk(5, NEVER)).reason()).contains("b (disks full)");
  }
}
