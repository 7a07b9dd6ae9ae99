package regionsim.reports.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;

/** Draws a picture's title on a 16:9 page, and leaves the rest to the plots of its kind. */
final class PictureLayout {
  static final int WIDTH = 960;
  static final int HEIGHT = 540;

  private PictureLayout() {}

  static void draw(Picture picture, Graphics2D graphics) {
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    // JFreeChart restores this hint after drawing a grid, which Batik refuses unless it was set.
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.setPaint(Color.WHITE);
    graphics.fillRect(0, 0, WIDTH, HEIGHT);
    DrawingArea area =
        new DrawingArea(graphics, new Rectangle2D.Double(16, 18, WIDTH - 48, HEIGHT - 18));
    area.cutTop(19).text(picture.title(), Fonts.TITLE, Colour.INK);
    area.cutTop(17).note(picture.subtitle());
    if (picture instanceof HeatFigure maps) {
      HeatPlot.draw(maps, area);
    } else if (picture instanceof ServerFigure servers) {
      HeatPlot.draw(servers, area);
    } else if (picture instanceof CurveFigure curves) {
      CurvePlot.draw(curves, area);
    } else if (picture instanceof GridFigure grid) {
      GridPlot.draw(grid, area);
    } else if (picture instanceof CloseUpFigure closeUp) {
      PanelStack.draw(closeUp, area);
    } else {
      PanelStack.draw((Figure) picture, area);
    }
  }
}
