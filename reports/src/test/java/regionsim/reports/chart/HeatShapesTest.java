package regionsim.reports.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.util.List;
import org.junit.jupiter.api.Test;
import regionsim.result.HeatMap;
import regionsim.result.HeatMap.Cell;

class HeatShapesTest {
  /** One region, which splits half-way through; its upper daughter then takes all writes. */
  private final HeatMap map =
      new HeatMap(
          "t",
          5,
          List.of(
              List.of(new Cell(0, 1, 10)), List.of(new Cell(0, 0.5, 0), new Cell(0.5, 1, 1000))));

  @Test
  void cellsAndBoundariesLieWhereTheMapSays() {
    HeatShapes shapes =
        new HeatShapes(map, 10, HeatScale.of(List.of(map)), new Rectangle2D.Double(0, 0, 100, 100));

    assertThat(shapes.fills().keySet()).containsExactly(HeatScale.IDLE, 0, HeatScale.STEPS - 1);
    assertThat(shapes.fills().values().stream().map(shape -> shape.getBounds2D()))
        .containsExactly(
            new Rectangle2D.Double(50, 0, 50, 50),
            new Rectangle2D.Double(0, 0, 50, 100),
            new Rectangle2D.Double(50, 50, 50, 50));
    assertThat(shapes.boundaries().getBounds2D()).isEqualTo(new Rectangle2D.Double(50, 50, 50, 0));
  }

  @Test
  void oneScaleCoversAllMaps() {
    HeatMap hotter = new HeatMap("u", 10, List.of(List.of(new Cell(0, 1, 50_000))));

    assertThat(HeatScale.of(List.of(map, hotter))).isEqualTo(new HeatScale(50, 50_000));
    assertThat(HeatScale.of(List.of(hotter))).isEqualTo(new HeatScale(5000, 50_000));
  }
}
