package regionsim.reports.figures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.Test;
import regionsim.reports.Results;
import regionsim.reports.chart.Figure;
import regionsim.reports.chart.Panel;
import regionsim.reports.chart.Panel.Limit;
import regionsim.reports.chart.Panel.Marks;
import regionsim.reports.chart.Panel.Point;
import regionsim.result.Cause;
import regionsim.settings.FlushSettings;
import regionsim.settings.Settings;

class RunChartTest {
  private final Results results = new Results();

  @Test
  void everyCauseIsMarkedEvenBehindAWorseOne() {
    results.spike(Cause.SPLIT, 10, 2).spike(Cause.MOVE, 10.25, 1);
    assertThat(panel(RunChart.LATENCY, 0).marks())
        .extracting(Marks::label, Marks::points)
        .containsExactly(
            tuple("Region split (1)", List.of(new Point(10.5, 2))),
            tuple("Region move (1)", List.of(new Point(10.25, 1))));
  }

  @Test
  void noTwoCausesLookAlike() {
    for (Cause cause : Cause.values()) {
      results.spike(cause, cause.ordinal() * 3, 1);
    }
    assertThat(panel(RunChart.LATENCY, 0).marks())
        .extracting(Marks::colour, Marks::shape)
        .hasSize(Cause.values().length)
        .doesNotHaveDuplicates();
  }

  @Test
  void loadIsARateWhateverTheStep() {
    results.rows = 4;
    assertThat(panel(RunChart.LOAD, 0).lines().get(0).values()).containsOnly(1000.0);
  }

  @Test
  void limitsComeFromEachTablesSettings() {
    results.tables.add(
        Results.table("big", Settings.DEFAULTS.with(FlushSettings.FLUSH_SIZE, 256L << 20)));
    assertThat(panel(RunChart.MEMSTORE, 1).limits())
        .extracting(Limit::label)
        .containsExactly(
            "Flush size 128 MB (t)",
            "Flush size 256 MB (big)",
            "Block limit 512 MB (t)",
            "Block limit 1 GB (big)");
    assertThat(panel(RunChart.STORE_FILES, 0).limits())
        .containsExactly(new Limit("Blocking count 16", 16, true));
  }

  @Test
  void diskUseCountsEveryCopy() {
    assertThat(panel(RunChart.DISK, 0).lines())
        .extracting(line -> line.values().get(1))
        .containsExactly(3.0 * (1 << 20), 1.0 * (1 << 20));
  }

  @Test
  void capacityAndTheServersChartFollowTheServers() {
    assertThat(panel(RunChart.DISK, 0).limits()).hasSize(1);
    results.disk(Double.NaN, Double.NaN).servers = row -> row < 30 ? 3 : 2;
    double each = 7.68e12;
    assertThat(panel(RunChart.DISK, 0).lines().get(2).values())
        .startsWith(3 * each)
        .endsWith(2 * each);
    assertThat(panel(RunChart.REGIONS, 1).lines().get(0).values()).startsWith(3.0).endsWith(2.0);
  }

  @Test
  void theWarmUpIsTintedInEveryPanel() {
    assertThat(panel(RunChart.MEMSTORE, 1).shades()).isEmpty();
    results.warmUp = 12;
    assertThat(panel(RunChart.MEMSTORE, 1).shades())
        .extracting(Panel.Shade::step)
        .containsExactly(12.0);
  }

  private Panel panel(RunChart chart, int index) {
    return ((Figure) chart.of(results.build(), "").picture()).panels().get(index);
  }
}
