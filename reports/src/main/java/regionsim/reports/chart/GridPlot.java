package regionsim.reports.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Stroke;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.jfree.chart.annotations.XYLineAnnotation;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYBlockRenderer;
import org.jfree.data.xy.DefaultXYZDataset;

/** Draws a grid of shaded cells, and a line along the cliff between flagged ones and the others. */
final class GridPlot {
  private static final double AXIS_WIDTH = 110;
  private static final String FLAG = "× ";
  private static final Stroke CLIFF = new BasicStroke(4);

  private GridPlot() {}

  static void draw(GridFigure figure, DrawingArea area) {
    List<GridFigure.Cell> cells = figure.rows().stream().flatMap(List::stream).toList();
    area.cutTop(12);
    area.cutTop(22).heading(figure.down().name());
    DrawingArea foot = area.cutBottom(26);
    foot.cutLeft(AXIS_WIDTH);
    foot.note("Lower").colourScale(200, List.of()).note("Higher").cutLeft(40);
    if (cells.stream().anyMatch(GridFigure.Cell::flagged)) {
      foot.note(FLAG + figure.flag() + "; the blue line is the cliff");
    }
    area.cutBottom(46);
    area.plot(plot(figure, cells, area), AXIS_WIDTH);
  }

  private static XYPlot plot(GridFigure figure, List<GridFigure.Cell> cells, DrawingArea area) {
    DoubleSummaryStatistics range =
        Scale.positive(cells.stream().mapToDouble(GridFigure.Cell::value));
    // The scale spans at least a factor of four, so that a flat result looks flat.
    HeatScale scale = new HeatScale(range.getMin(), Math.max(range.getMax(), 4 * range.getMin()));
    int columns = figure.across().values().size();
    double[][] blocks = new double[3][cells.size()];
    XYPlot plot = emptyPlot(figure, blocks);
    FontMetrics font = area.graphics().getFontMetrics(Fonts.SMALL);
    double room = (area.free().width - AXIS_WIDTH) / columns - 4;
    for (int i = 0; i < cells.size(); i++) {
      GridFigure.Cell cell = cells.get(i);
      int x = i % columns;
      int y = i / columns;
      int step =
          Double.isNaN(cell.value()) ? HeatScale.IDLE : Math.max(0, scale.step(cell.value()));
      blocks[0][i] = x + 0.5;
      blocks[1][i] = y + 0.5;
      blocks[2][i] = step;
      String flag = cell.flagged() ? FLAG : "";
      String text = font.stringWidth(flag + cell.text()) < room ? flag + cell.text() : flag.strip();
      if (area.free().height / figure.rows().size() > 12 && !text.isEmpty()) {
        XYTextAnnotation label = new XYTextAnnotation(text, x + 0.5, y + 0.5);
        label.setFont(Fonts.SMALL);
        label.setPaint(step > 0.6 * HeatScale.STEPS ? Color.WHITE : Colour.INK.paint());
        plot.addAnnotation(label);
      }
      if (x > 0 && isCliff(cell, cells.get(i - 1))) {
        plot.addAnnotation(new XYLineAnnotation(x, y, x, y + 1, CLIFF, Colour.BLUE.paint()));
      }
      if (y > 0 && isCliff(cell, cells.get(i - columns))) {
        plot.addAnnotation(new XYLineAnnotation(x, y, x + 1, y, CLIFF, Colour.BLUE.paint()));
      }
    }
    return plot;
  }

  /** The plot reads each block's x, y and step of colour from the array when it is drawn. */
  private static XYPlot emptyPlot(GridFigure figure, double[][] blocks) {
    DefaultXYZDataset data = new DefaultXYZDataset();
    data.addSeries(0, blocks);
    XYBlockRenderer renderer = new XYBlockRenderer();
    renderer.setPaintScale(HeatScale.COLOURS);
    ScaleAxis across = ScaleAxis.ofNames(figure.across().values(), 0.5);
    across.setLabel(figure.across().name());
    across.setLabelFont(Fonts.LABEL);
    across.setLabelPaint(Colour.INK.paint());
    ScaleAxis down = ScaleAxis.ofNames(figure.down().values(), 0.5);
    down.setInverted(true);
    XYPlot plot = new XYPlot(data, across, down, renderer);
    for (int line = 1; line < Math.max(across.getUpperBound(), down.getUpperBound()); line++) {
      ValueMarker border = new ValueMarker(line, Color.WHITE, new BasicStroke(1));
      plot.addDomainMarker(border);
      plot.addRangeMarker(border);
    }
    return plot;
  }

  private static boolean isCliff(GridFigure.Cell one, GridFigure.Cell other) {
    return one.flagged() != other.flagged() && !Double.isNaN(one.value() + other.value());
  }
}
