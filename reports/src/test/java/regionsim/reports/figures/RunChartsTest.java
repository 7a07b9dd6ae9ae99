package regionsim.reports.figures;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import regionsim.keys.KeyRange;
import regionsim.keys.RowKey;
import regionsim.reports.Results;
import regionsim.reports.chart.CloseUpFigure;
import regionsim.reports.chart.Figure;
import regionsim.reports.chart.HeatFigure;
import regionsim.reports.chart.Panel;
import regionsim.reports.chart.Picture;
import regionsim.reports.chart.ServerFigure;
import regionsim.result.Cause;
import regionsim.result.FinalRegion;
import regionsim.result.HeatMap;
import regionsim.result.Link;
import regionsim.result.ServerMap;

class RunChartsTest {
  private final Results results = new Results();

  @Test
  void aCloseUpIsTrimmedToItsStoryAndTheCalmAroundIt() {
    results.duration = 200;
    results.spike(
        Cause.STORE_FILES,
        100,
        18,
        Link.at(Link.Kind.STORE_FILES, 90, 17, 16),
        new Link(Link.Kind.REFUSED, 100, 1.5, Double.NaN, Double.NaN));

    CloseUpFigure closeUp = (CloseUpFigure) picture("spike-store-files");

    // From 6 windows before the first step to 6 after the one in which the spike ends: 84 to 109.
    assertThat(closeUp.figure().duration()).isEqualTo(25);
    assertThat(closeUp.zero()).isEqualTo(16);
    assertThat(closeUp.steps())
        .extracting(CloseUpFigure.Step::from)
        .containsExactly(6.0, 16.0, 16.0);
    assertThat(closeUp.figure().panels().get(0).limits())
        .containsExactly(new Panel.Limit("Blocking count 16", 16, true));
  }

  @Test
  void onlyTheWorstCloseUpOfACauseHasFiles() {
    Link offline = new Link(Link.Kind.OFFLINE, 5, 1, Double.NaN, Double.NaN);
    results.spike(Cause.MOVE, 10, 1, offline).spike(Cause.MOVE, 20, 2, offline);

    assertThat(RunCharts.of(results.build()))
        .filteredOn(chart -> chart.name().startsWith("spike"))
        .extracting(chart -> chart.picture().title() + " " + chart.hasFiles())
        .containsExactly("Region move: 2 s at 0:00:20 true", "Region move: 1 s at 0:00:10 false");
  }

  @Test
  void theFirstScreenHasTheWorstReadBesideTheWrites() {
    results.read("quick", 0.01, 0).read("slow", 3, 0);

    assertThat(RunCharts.of(results.build()))
        .filteredOn(chart -> chart.topic() == Chart.Topic.LATENCY)
        .flatExtracting(chart -> ((Figure) chart.picture()).panels())
        .extracting(Panel::label)
        .containsExactly("Puts", "slow");
  }

  @Test
  void oneServerIsALine() {
    assertThat(((Figure) picture("servers")).panels().get(0).lines().get(0).values())
        .containsExactly(1000.0);
  }

  @Test
  void oneHotServerShowsAmongAThousand() {
    results.serverCells =
        new ArrayList<>(Collections.nCopies(1000, new ServerMap.Cell(true, 10, 0, 1, 1)));
    results.serverCells.set(510, new ServerMap.Cell(true, 900, 0, 1, 1));
    results.serverCells.set(511, new ServerMap.Cell(false, 0, 0, 0, 0));

    ServerFigure figure = (ServerFigure) picture("servers");

    assertThat(figure.rows()).hasSize(50).element(25).isEqualTo("rs501");
    assertThat(figure.tiles().get(0).map().columns().get(0))
        .filteredOn(cell -> cell.rate() != 10)
        .containsExactly(new HeatMap.Cell(0.5, 0.52, 900));
  }

  @Test
  void trafficIsStackedFromTheSourcesThatHadAny() {
    assertThat(((Figure) picture("traffic")).panels().get(1).lines())
        .extracting(line -> line.label() + " " + line.values().get(0) / (1 << 20))
        .containsExactly("Minor compactions 3.0", "Flushes 2.0", "WAL 1.0");
  }

  @Test
  void theHeatMapHasTheWarmUpAndKeysThatDiffer() {
    results.warmUp = 12;
    for (String key : List.of("", "device_00017", "device_00042")) {
      results.regions.add(
          new FinalRegion("t", new KeyRange(RowKey.utf8(key), RowKey.EMPTY), "rs1", 1, 1, 1, 1));
    }

    HeatFigure.Tile tile = ((HeatFigure) picture("heat-map")).tiles().get(0);

    assertThat(tile.warmUp()).isEqualTo(12);
    assertThat(tile.startKeys()).containsExactly("", "…17", "…42");
  }

  private Picture picture(String name) {
    return RunCharts.of(results.build()).stream()
        .filter(chart -> chart.name().equals(name))
        .findFirst()
        .orElseThrow()
        .picture();
  }
}
