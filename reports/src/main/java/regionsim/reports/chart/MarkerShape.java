package regionsim.reports.chart;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import org.jfree.chart.util.ShapeUtils;

/** A marker's shape, which still tells kinds apart in grey print. */
public enum MarkerShape {
  UP,
  DOWN,
  DIAMOND,
  SQUARE,
  CIRCLE,
  CROSS,
  PLUS;

  Shape outline() {
    return switch (this) {
      case UP -> ShapeUtils.createUpTriangle(5);
      case DOWN -> ShapeUtils.createDownTriangle(5);
      case DIAMOND -> ShapeUtils.createDiamond(5.5f);
      case SQUARE -> new Rectangle2D.Double(-4, -4, 8, 8);
      case CIRCLE -> new Ellipse2D.Double(-4, -4, 8, 8);
      case CROSS -> ShapeUtils.createDiagonalCross(3.5f, 1.2f);
      case PLUS -> ShapeUtils.createRegularCross(5.5f, 1.8f);
    };
  }
}
