package regionsim.reports.chart;

import static java.lang.Double.NaN;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.jfree.data.Range;
import org.junit.jupiter.api.Test;
import regionsim.reports.chart.Panel.Line;
import regionsim.reports.chart.Panel.Point;

class PointsTest {
  @Test
  void aFlatStretchKeepsOnlyItsEnds() {
    assertThat(corners(1.0, 1.0, 1.0, 9.0, 1.0))
        .containsExactly(
            new Point(0, 1),
            new Point(25, 1),
            new Point(35, 9),
            new Point(45, 1),
            new Point(50, 1));
  }

  @Test
  void aValueBetweenGapsSpansItsStep() {
    assertThat(corners(NaN, 4.0, NaN))
        .filteredOn(point -> !Double.isNaN(point.value()))
        .containsExactly(new Point(10, 4), new Point(20, 4));
  }

  @Test
  void whereMarkersCrowdTheHighestStays() {
    List<Point> points =
        List.of(new Point(1, 2), new Point(2, 7), new Point(3, 5), new Point(500, 1));
    assertThat(Points.uncrowded(points, 1000)).containsExactly(new Point(2, 7), new Point(500, 1));
  }

  @Test
  void neighbouringTintedStepsJoin() {
    assertThat(
            Points.spans(new Panel.Shade("", Colour.BLUSH, 10, List.of(true, true, false, true))))
        .containsExactly(new Range(0, 20), new Range(30, 40));
  }

  private static List<Point> corners(Double... values) {
    Line line = new Line("", Colour.BLUE, Panel.Weight.NORMAL, 10, List.of(values));
    return Points.corners(line, 10 * values.length);
  }
}
