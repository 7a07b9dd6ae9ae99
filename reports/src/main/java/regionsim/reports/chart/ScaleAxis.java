package regionsim.reports.chart;

import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.Range;

/**
 * An axis with a {@link Scale}'s ticks, as JFreeChart's own know neither days nor binary sizes.
 * Where their labels would touch, it shows only every second, every third, and so on.
 */
@SuppressWarnings("serial")
final class ScaleAxis extends NumberAxis {
  private static final double GAP = 8;

  /** A name is shortened to this width before its neighbours are left out. */
  private static final double SHORTEST_NAME = 48;

  private final Scale scale;
  private boolean hasNames;

  /** The margin is a share of the scale. It keeps a marker at either end from being cut. */
  ScaleAxis(Scale scale, double margin) {
    this.scale = scale;
    setRange(Range.expand(new Range(scale.lower(), scale.upper()), margin, margin));
    setLabelFont(Fonts.SMALL);
    setLabelPaint(Colour.SLATE.paint());
    setTickLabelFont(Fonts.SMALL);
    setTickLabelPaint(Colour.SLATE.paint());
    setTickMarksVisible(false);
    setAxisLineVisible(false);
  }

  /** An axis with one unit for each name, which stands {@code offset} into its unit. */
  static ScaleAxis ofNames(List<String> names, double offset) {
    List<Scale.Tick> ticks = new ArrayList<>();
    names.forEach(name -> ticks.add(new Scale.Tick(ticks.size() + offset, name)));
    ScaleAxis axis = new ScaleAxis(new Scale(0, Math.max(1, names.size()), false, ticks), 0);
    axis.hasNames = true;
    return axis;
  }

  @Override
  public List<NumberTick> refreshTicks(
      Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
    FontMetrics font = graphics.getFontMetrics(Fonts.SMALL);
    List<Scale.Tick> all = scale.ticks();
    double spacing = getRange().getLength();
    double widest = 0;
    boolean across = RectangleEdge.isTopOrBottom(edge);
    for (int i = 1; i < all.size(); i++) {
      spacing = Math.min(spacing, all.get(i).position() - all.get(i - 1).position());
      widest = across ? Math.max(widest, font.stringWidth(all.get(i).label())) : 0;
    }
    spacing = lengthToJava2D(spacing, area, edge);

    double width = hasNames ? Math.min(widest, SHORTEST_NAME) : widest;
    int stride = (int) Math.ceil((across ? width + GAP : font.getHeight()) / spacing);
    double room =
        across ? stride * spacing : ((XYPlot) getPlot()).getFixedRangeAxisSpace().getLeft();
    TextAnchor anchor = across ? TextAnchor.TOP_CENTER : TextAnchor.CENTER_RIGHT;
    List<NumberTick> ticks = new ArrayList<>();
    for (int i = 0; i < all.size(); i += stride) {
      String label = all.get(i).label();
      String shown = hasNames ? Fonts.fitted(label, font, room - GAP / 2) : label;
      ticks.add(new NumberTick(all.get(i).position(), shown, anchor, anchor, 0));
    }
    return ticks;
  }
}
