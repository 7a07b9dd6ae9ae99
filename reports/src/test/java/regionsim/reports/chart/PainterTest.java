package regionsim.reports.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import regionsim.result.HeatMap;
import regionsim.studies.runs.Sample;

class PainterTest {
  private static final String LONG = "org.apache.hadoop.hbase.regionserver.SteppingSplitPolicy";

  @Test
  void aCurveHasAGapWhereThereIsNoValue() throws IOException {
    List<Sample> samples =
        Stream.of(0.0, Double.NaN, Double.POSITIVE_INFINITY)
            .map(value -> new Sample(List.of(value)))
            .toList();
    CurveFigure.Curve curve =
        new CurveFigure.Curve("put p99", Panel.Measure.LATENCY, samples, 0.05);
    List<Boolean> flagged = List.of(false, false, true);

    assertThat(
            svg(
                new CurveFigure(
                    "", "", "load", List.of("1", "2", "4"), flagged, "Misses", List.of(curve))))
        .contains("put p99", "Misses")
        .doesNotContain("NaN", "∞");
  }

  @Test
  void aGridWithoutValuesShortensItsNames() throws IOException {
    GridFigure.Side side = new GridFigure.Side("policy", List.of(LONG + 1, LONG + 2, LONG + 3));
    List<GridFigure.Cell> row =
        Collections.nCopies(3, new GridFigure.Cell(Double.NaN, "none", false));

    assertThat(svg(new GridFigure("", "", side, side, List.of(row, row, row), "Misses")))
        .contains(">none<", ">org.apache", "...<")
        .doesNotContain(LONG, "NaN");
  }

  @Test
  void aHeatMapNamesItsWarmUpAndOnlyTheKeysThatFit() throws IOException {
    HeatMap map = new HeatMap("t", 60, List.of(List.of(new HeatMap.Cell(0, 1, 10))));
    List<String> keys = IntStream.range(0, 1000).mapToObj(i -> "key" + i).toList();
    HeatFigure.Tile tile = new HeatFigure.Tile("t", map, keys, 20);

    String svg = svg(new HeatFigure("", "", 60, HeatScale.of(List.of(map)), List.of(tile)));

    assertThat(svg).contains("Warm-up", ">key0<");
    assertThat(svg.split(">key", -1)).hasSizeBetween(10, 30);
  }

  private static String svg(Picture picture) throws IOException {
    assertThat(Painter.png(picture)).isNotEmpty();
    return new String(Painter.svg(picture), StandardCharsets.UTF_8);
  }
}
