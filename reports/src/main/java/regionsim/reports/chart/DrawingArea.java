package regionsim.reports.chart;

import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Stroke;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.block.FlowArrangement;
import org.jfree.chart.block.RectangleConstraint;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.title.PaintScaleLegend;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.VerticalAlignment;

/**
 * A rectangle of a picture, from whose edges strips are cut for headings, legends and plots.
 * JFreeChart itself can place only one plot, or several with nothing between them.
 */
record DrawingArea(Graphics2D graphics, Rectangle2D.Double free) {
  private static final double BASELINE = 13;
  private static final double WORD_GAP = 8;
  private static final Stroke GRID_LINE = new BasicStroke(0.8f);

  DrawingArea cutTop(double height) {
    DrawingArea strip = part(free.x, free.y, free.width, height);
    free.y += height;
    free.height -= height;
    return strip;
  }

  DrawingArea cutBottom(double height) {
    free.height -= height;
    return part(free.x, free.getMaxY(), free.width, height);
  }

  DrawingArea cutLeft(double width) {
    DrawingArea strip = part(free.x, free.y, width, free.height);
    free.x += width;
    free.width -= width;
    return strip;
  }

  /** One of {@code count} equal tiles, which fill the area in rows of at most {@code across}. */
  DrawingArea tile(int index, int count, int across) {
    int gap = 20;
    int row = index / across;
    double width = (free.width + gap) / Math.min(across, count);
    double height = free.height / Math.ceil((double) count / across);
    return part(free.x + index % across * width, free.y + row * height, width - gap, height);
  }

  /** Writes at the top left, and leaves free what lies to the right of the text. */
  DrawingArea text(String text, Font font, Colour colour) {
    FontMetrics metrics = graphics.getFontMetrics(font);
    String shown = Fonts.fitted(text, metrics, free.width);
    graphics.setFont(font);
    graphics.setPaint(colour.paint());
    graphics.drawString(shown, (float) free.x, (float) (free.y + BASELINE));
    cutLeft(metrics.stringWidth(shown) + WORD_GAP);
    return this;
  }

  DrawingArea heading(String text) {
    return text(text, Fonts.LABEL, Colour.INK);
  }

  DrawingArea note(String text) {
    return text(text, Fonts.SMALL, Colour.SLATE);
  }

  /** Draws the items from the top in as many rows as they need, and returns their height. */
  double legend(LegendItemCollection items) {
    FlowArrangement rows =
        new FlowArrangement(HorizontalAlignment.LEFT, VerticalAlignment.CENTER, 10, 0);
    LegendTitle legend = new LegendTitle(() -> items, rows, rows);
    legend.setItemFont(Fonts.SMALL);
    legend.setItemPaint(Colour.INK.paint());
    legend.setItemLabelPadding(new RectangleInsets(2, 4, 2, 2));
    legend.setPadding(RectangleInsets.ZERO_INSETS);
    cutLeft(WORD_GAP);
    double height =
        legend.arrange(graphics, RectangleConstraint.NONE.toFixedWidth(free.width)).height;
    legend.draw(graphics, cutTop(height).free);
    return height;
  }

  void legend(String label, Colour colour) {
    LegendItemCollection items = new LegendItemCollection();
    items.add(new LegendItem(label, colour.paint()));
    legend(items);
  }

  /** Draws the heat colours at the left, above ticks whose positions are steps of colour. */
  DrawingArea colourScale(double width, List<Scale.Tick> ticks) {
    ScaleAxis axis = new ScaleAxis(new Scale(0, HeatScale.STEPS, false, ticks), 0);
    PaintScaleLegend legend = new PaintScaleLegend(HeatScale.COLOURS, axis);
    legend.setSubdivisionCount(HeatScale.STEPS);
    legend.setStripWidth(12);
    legend.setStripOutlineVisible(false);
    legend.setBackgroundPaint(null);
    legend.setPadding(3, 0, 0, WORD_GAP);
    legend.draw(graphics, cutLeft(width).free);
    return this;
  }

  /**
   * Fills the area with a plot. The vertical axis has a fixed width, so that plots line up, and the
   * horizontal axis hangs below the area.
   */
  void plot(XYPlot plot, double axisWidth) {
    plot.setInsets(RectangleInsets.ZERO_INSETS);
    plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
    plot.setBackgroundPaint(null);
    plot.setOutlineVisible(false);
    plot.setDomainGridlineStroke(GRID_LINE);
    plot.setDomainGridlinePaint(Colour.GRID.paint());
    plot.setRangeGridlineStroke(GRID_LINE);
    plot.setRangeGridlinePaint(Colour.GRID.paint());
    AxisSpace left = new AxisSpace();
    left.setLeft(axisWidth);
    plot.setFixedRangeAxisSpace(left);
    plot.setFixedDomainAxisSpace(new AxisSpace());
    plot.draw(graphics, free, null, null, null);
  }

  private DrawingArea part(double x, double y, double width, double height) {
    return new DrawingArea(graphics, new Rectangle2D.Double(x, y, width, height));
  }
}
